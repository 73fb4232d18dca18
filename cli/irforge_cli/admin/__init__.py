"""The commands that look after a farm: its keys, its status and its health."""
