"""Redis itself: the connection, scripts, the names of keys, and what reaches its disk."""
