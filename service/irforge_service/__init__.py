"""The HTTP API. It validates, hashes and queues; it never loads LLVM."""
