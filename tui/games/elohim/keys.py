"""The keys of a War."""

from engines.core.play import Play
from engines.elohim import numbers as n
from engines.elohim.choices import droppable
from engines.elohim.game import GAME
from engines.elohim.model import POOLS, Elohim, WarState
from engines.elohim.turn import can_reopen
from tui.keys import Amount, Binding, Choice, Option, Words, command, numbered
from tui.views.game_view import as_logged

SONGS = [Option(str(songs), label, str(songs)) for songs, label in enumerate(("stop", "a Song", "Songs", "Songs"))]
TOKENS = [Option("e", "Exertion −3", "exertion"), Option("f", "Falter −3", "falter"), Option("a", "AP +2", "ap")]


def _uses(state: WarState, actors: list[Elohim]) -> list[Option]:
    """Those of a token that would do something."""
    who = actors[0]
    gains = (who.exertion, (can_reopen(Play(GAME, state), who) or who).falter, n.TOKEN_AP)
    return [use for use, gain in zip(TOKENS, gains, strict=True) if gain]


KEYS = (
    command("strike", "s", "Strike"),
    command("maneuver", "v", "Maneuver"),
    command("effect", "e", "Effect"),
    Binding("named_effect", "E", "named Effect", "effect", Words("its name", is_name=True)),
    command("immediate", "I", "Immediate"),
    command("target", "t", "Target"),
    command("move", "m", "Move"),
    command("spend", "p", "spend AP"),
    command("rest", "r", "Rest"),
    command("finish", "R", "Rest+next"),
    command("ready", "b", "Ready"),
    command("carry", "B", "Carry"),
    command("stance", "S", "Stance"),
    command("sing", "g", "Sing", Choice(lambda state, actors: SONGS)),
    command("drop", "D", "drop", Choice(lambda state, actors: numbered(droppable(Play(GAME, state), actors[0])[::-1]))),
    command("token", "T", "token", Choice(_uses, lambda play, actors: as_logged(play))),
    command("damage", "d", "damage", Amount(POOLS)),
    command("heal", "h", "heal", Amount(POOLS)),
    command("exert", "x", "exert", Amount()),
    command("falter", "l", "Falter", Amount()),
)
