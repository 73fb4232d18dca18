"""What clients import: `irforge.models`, `irforge.errors` and `irforge.client`."""
