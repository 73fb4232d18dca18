"""`irforge bisect`."""
