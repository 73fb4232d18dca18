"""The bridge to LLVM, the Python view of IR, and the passes written on it."""
