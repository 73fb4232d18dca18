"""`irforge worker`: Celery workers, and a task for each kind of work."""
