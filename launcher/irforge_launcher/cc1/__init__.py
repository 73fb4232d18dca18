"""What clang's own jobs, its `-cc1` and `-cc1as` lines, mean. The farm reads them with this too."""
