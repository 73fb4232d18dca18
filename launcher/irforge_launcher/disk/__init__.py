"""The client's files: which of them to send, and whether a farm's log is true of them."""
