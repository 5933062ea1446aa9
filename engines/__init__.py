"""The rules: pure functions from a state and a command to a new state and its events."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engines.core.game import AnyGame

GAMES = {"elohim": "Allies of Majesty", "exalted": "Exalted 2E", "obscured": "Obscured"}


def load(name: str) -> "AnyGame":
    """The game of that name. Only the one in play is imported."""
    game: AnyGame = import_module(f"engines.{name}.game").GAME
    return game
