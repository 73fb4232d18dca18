"""What diagnostics, remarks and listings call a request's own text, which has no file name."""

SOURCE_NAME = "<source>"
