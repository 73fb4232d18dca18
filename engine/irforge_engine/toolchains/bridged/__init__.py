"""The toolchain on an installed LLVM. It imports only once the bridge has been loaded."""
