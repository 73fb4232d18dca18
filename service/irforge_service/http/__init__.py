"""What the routes share: bodies, errors, waiting, events, metrics and the OpenAPI document."""
