"""C and C++ input: the toolchain's clang turns it into unoptimized bitcode."""
