"""How a hunt looks in Obscured, and its keys."""

from tui.games.obscured.view import VIEW

__all__ = ["VIEW"]
