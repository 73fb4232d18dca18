"""`irforge compile`."""
