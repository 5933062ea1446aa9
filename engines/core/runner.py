"""The way into an engine: a state and a line in, a finished Play or a Refusal out."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from engines.core import asks, fight, passage
from engines.core.game import AnyGame, Game
from engines.core.language import parse
from engines.core.model import AnyState, C, F, State
from engines.core.orders import carry_out
from engines.core.play import AnyPlay, Play, Undecided

MOST_ROUTINE_LINES, LAST_ROUTINE_LINES = 100, 12


def perform(
    game: Game[C, F],
    state: State[C, F],
    command: str | Callable[[Play[C, F]], None],
    preview: bool = False,
    go_on: bool = True,
    progress: Callable[[float], None] | None = None,
) -> Play[C, F]:
    """Plays one command, and then all that it set going. A preview is the same call, but stops at the first roll."""
    play = Play(game, state, preview, progress)
    try:
        carry_out(play, parse(game, command)) if isinstance(command, str) else command(play)
        if go_on:
            _go_on(play)
    except Undecided as why:
        play.undecided = str(why)
    if len(play.routine) > MOST_ROUTINE_LINES:
        _count_routine(play)
    return play


def _go_on(play: AnyPlay) -> None:
    """Rolls, then time, then the next turn, until there is none of those or the table must roll."""
    while asks.roll_due(play):
        if play.state.passage:
            passage.run(play)
        elif play.state.fight and not play.fight.turn and fight.anyone_can_act(play):
            play.game.advance(play)
        else:
            return


def _count_routine(play: AnyPlay) -> None:
    """Keeps the log of a long wait readable: all but the last few routine lines become one for each character."""
    places = list(play.routine)[:-LAST_ROUTINE_LINES]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    samples = {}
    for place in places:
        event = samples[play.events[place].who] = play.events[place]
        counts[event.who][play.routine[place]] += 1
    tired = {play.events[place].who for place in places if play.events[place].kind == "tired"}
    summaries = [
        replace(
            samples[name],
            time=play.events[places[-1]].time,
            text="meanwhile",
            kind="tired" if name in tired else "",
            detail=", ".join(f"{what} ×{count}" for what, count in count.items()),
            tone="plain",
        )
        for name, count in counts.items()
    ]
    dropped, last = set(places), places[-1]
    kept = [event for place, event in enumerate(play.events[:last]) if place not in dropped]
    play.events = [*kept, *summaries, *play.events[last + 1 :]]


def report(game: AnyGame, state: AnyState) -> dict[str, Any]:
    """STATE, as scripts read it."""
    characters = [
        {"name": who.name, "side": who.side, "tags": [tag.name for tag in who.tags]}
        | {"hidden": who.hidden, "fighting": who.fighting}
        | {name: getattr(who, name) for name in game.fields}
        | game.report_on(state, who)
        for who in state.characters.values()
    ]
    turn = state.acting.name if state.acting else None
    shared: dict[str, Any] = {"game": game.name, "clock": state.clock, "turn": turn, "ask": None}
    for ask in state.asks[:1]:
        asked = {"who": state.characters[ask.who].name, "dice": ask.dice, "difficulty": ask.difficulty}
        shared["ask"] = asked | {"what": ask.what}
    return shared | game.report(state) | {"characters": characters}
