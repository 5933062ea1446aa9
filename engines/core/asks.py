"""Rolls that the rules call for: made by the app, or waited for when the table uses its own dice."""

from engines.core.command import Table
from engines.core.fields import Field
from engines.core.kinds import Kind, one_of
from engines.core.model import Ask
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal

WHOSE_DICE = Field(
    "dice",
    one_of("app", "players", "table"),
    "Who rolls: the app, the players for the party, or the table for all",
    "app",
)
TAKEN_MEANWHILE = ("result", "stop", "undo", "redo", "roll", "note", "help")

commands = Table("Rolls at the table")


def call_for(play: AnyPlay, ask: Ask) -> None:
    """The roll is made, or asked for, before anything else goes on."""
    play.change(asks=(*play.state.asks, ask))


def roll_due(play: AnyPlay) -> bool:
    """Makes the rolls that are the app's to make. False if one is left for the table."""
    whose = play.rule("dice")
    while play.state.asks:
        party = play.state.characters[play.state.asks[0].who].side == "party"
        if not play.rolling_all and (whose == "table" or (whose == "players" and party)):
            return False
        _settle(play, "")
    return True


def _settle(play: AnyPlay, typed: str) -> None:
    ask, *rest = play.state.asks
    play.change(asks=tuple(rest))
    play.game.settle(play, play.state.characters[ask.who], ask, typed)


@commands(
    "Answer the roll being waited for. Alone, the app rolls it; `all`, the rest of this command's too",
    Field("answer", Kind("N|all", "a result", str.casefold, ("all",))),
    players=True,
)
def result(play: AnyPlay, answer: str = "") -> None:
    if not play.state.asks:
        raise Refusal("No roll is being waited for. `rule dice=table` has Winded ask for them.", "no roll is due")
    play.rolling_all = answer == "all"
    play.rolled.add(play.state.asks[0].who)
    _settle(play, "" if play.rolling_all else answer)
