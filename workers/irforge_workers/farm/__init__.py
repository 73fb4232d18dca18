"""The queue and the cache in Redis. The API uses `dispatcher`; `worker` runs the jobs."""
