"""Who may call the API, as which tenant, and how often. `gate` puts the parts together."""
