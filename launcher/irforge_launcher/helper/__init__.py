"""The resident helper. It keeps digests, plans and connections from one compile to the next."""
