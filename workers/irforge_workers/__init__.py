"""The queue, the cache, the sandbox and the toolchains."""
