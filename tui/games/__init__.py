"""One view a game: its columns, turn view, timeline and keys."""

from importlib import import_module

from engines import GAMES
from engines.core.refusal import Refusal, unknown
from saves.paths import config_path
from tui.keys import Keymap
from tui.views.game_view import AnyView


def load(name: str) -> AnyView:
    view: AnyView = import_module(f"tui.games.{name}.view").VIEW
    return view


def keymap(view: AnyView, rebound: dict[str, str]) -> Keymap:
    """A name that only another game has is passed over. A fault names the config file."""
    try:
        keys = Keymap(view.keys, rebound)
        if strange := [name for name in rebound if name not in keys.by_name]:
            known = {name for game in GAMES for name in Keymap(load(game).keys).by_name}
            for name in strange:
                if name not in known:
                    raise unknown("key is named", name, known, "The page of commands and keys lists the names.")
    except Refusal as refusal:
        raise Refusal(f"{config_path()}: {refusal}") from None
    return keys
