"""Reading and comparing optimization remarks, for both `irforge remarks` and the service."""
