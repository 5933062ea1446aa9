"""Pure functions from what is seen, and a size, to rows of styled text."""
