"""The `irforge` command."""
