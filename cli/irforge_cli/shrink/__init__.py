"""`irforge shrink`."""
