"""How a hunt looks in Obscured, and its keys."""
