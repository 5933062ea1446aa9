"""How a War looks, and its keys."""
