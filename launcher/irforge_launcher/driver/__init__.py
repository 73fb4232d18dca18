"""What the local clang is asked: who it is, what it would run, and which files it reads."""
