"""Outputs cleaned for reading, each line linked to the line of the source that it came from."""
