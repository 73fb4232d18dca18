"""Tenants, and what is theirs beside jobs: API keys, share links and rate limits."""
