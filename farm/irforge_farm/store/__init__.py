"""The store: immutable blobs named by tenant and digest, and the cached results among them."""
