"""Compiler Explorer's API, in the terms of our own requests and listings."""
