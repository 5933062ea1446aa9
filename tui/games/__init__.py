"""One view a game: its columns, turn view, timeline and keys."""

from importlib import import_module

from tui.views.game_view import AnyView


def load(name: str) -> AnyView:
    view: AnyView = import_module(f"tui.games.{name}").VIEW
    return view
