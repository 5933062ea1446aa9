"""The scene, in the games that have one: its words for the header and the roster, and its keys."""

from engines.core.game import AnyGame
from engines.core.model import AnyState, Character
from tui.keys import Binding, Choice, Option
from tui.views.rows import Row, joined

TONES = dict.fromkeys(("mild", "neutral", "normal", "cold", "shade"), "accent") | {"resting": "good", "asleep": "good"}


def scene_key(name: str, key: str, label: str, *options: tuple[str, str, str]) -> Binding:
    offered = [Option(*option) for option in options]
    return Binding(
        name, key, label, "scene", Choice(lambda state, whose: offered, capitals=True), f"Change the {label}"
    )


def _word(name: str, value: object) -> Row:
    if isinstance(value, str):
        return ((value, TONES.get(value, "warn")),)
    return ((f"not {name}", "accent"),) if not value else ((name if value is True else f"{name} {value}", "warn"),)


def words(game: AnyGame, state: AnyState) -> Row:
    return joined((_word(name, value) for name, value in game.scene_of(state).items() if value), (" · ", "dim"))


def own_words(game: AnyGame, state: AnyState, who: Character) -> list[Row]:
    """Where one of the party differs from the rest."""
    usual = game.scene_of(state) if who.side == "party" else {}
    return [_word(name, getattr(who, name)) for name, value in usual.items() if getattr(who, name) != value]
