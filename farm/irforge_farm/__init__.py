"""What the API and the workers share: jobs, the store and accounts, kept in Redis."""
