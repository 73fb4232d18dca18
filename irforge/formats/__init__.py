"""Formats that the API and the engine share. Jobs load them, so none may import pydantic."""
