"""Remarks made ready for a reader, and how those of two compiles differ."""
