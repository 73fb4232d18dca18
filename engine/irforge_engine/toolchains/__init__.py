"""The compilers that run inside a job process."""
