"""Players by SSH. `host` runs in the dashboard; the rest runs in a child that holds no secret."""
