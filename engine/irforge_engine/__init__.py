"""The compiler in its sandbox, with no queue or service around it."""
