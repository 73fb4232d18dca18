"""The queue and the cache."""
