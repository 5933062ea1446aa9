"""The commands that move the game clock, and what falls due on it."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from engines.core import passage
from engines.core.command import Table, needed
from engines.core.fields import Field
from engines.core.kinds import DAY, DURATION, HOUR, MINUTE, YES_NO, Kind, number, one_of, spell_duration
from engines.core.model import AnyState, C, Character, Passage, Sleeper, day_of, hour_of
from engines.core.play import AnyPlay, Play
from engines.core.refusal import Refusal
from engines.core.wording import counted, listed

if TYPE_CHECKING:
    from engines.core.game import AnyGame

MOST_PARTY_DAYS = 40_000  # in one command: the party's size times the days
CAREFUL = Field("careful", YES_NO, "Pause a step short of trouble, as the dashboard does")
GEARED = Field("geared", one_of("geared"))
DAYLIGHT = (
    Field("dawn", number(0, 23), "The hour of dawn", 6),
    Field("dusk", number(0, 23), "The hour of dusk", 18),
)


def _time_of_day(word: str) -> int:
    if not (found := re.fullmatch(r"([01]?\d|2[0-3])(?:[:.]([0-5]\d))?(am|pm)?", word.casefold())):
        raise ValueError
    hour = int(found[1])
    if found[3]:
        hour = range(1, 13).index(hour) + 1
        hour = hour % 12 + 12 * (found[3] == "pm")
    return hour * HOUR + int(found[2] or 0) * MINUTE


TIME_OF_DAY = Kind("HH:MM", "a time of day such as 09:30 or 6pm", _time_of_day)

commands = Table("Time")


@commands("Let time pass", needed("duration", DURATION), fields=(CAREFUL,), when="peace")
def wait(play: AnyPlay, duration: int, careful: bool = False) -> None:
    if keeps_awake(play.game, play.state, duration):
        advice = f"`days {days_in(duration)}` includes the nights"
        play.log(None, "Nobody sleeps during a wait", advice, "warn", secret=True)
    pause = play.game.pause_in(play.state) if careful else None
    new = Passage(int(duration), careful=careful, pause_at=pause and play.state.clock + pause)
    _begin(play, f"Time passes, {spell_duration(duration)}", new)


def keeps_awake(game: "AnyGame", state: AnyState, duration: int) -> bool:
    """Whether a wait is longer than a waking day, and someone would tire for want of sleep."""
    party = (who for who in state.characters.values() if who.side == "party")
    return duration > passage.WAKING and any(game.needs_sleep(state, who, duration) for who in party)


def days_in(duration: int) -> int:
    return max(round(duration / DAY), 1)


@commands("Let time pass until the next thing falls due", fields=(CAREFUL,), when="peace")
def skip(play: AnyPlay, careful: bool = False) -> None:
    wait(play, coming(play.game, play.state)[0].seconds, careful)


@commands(
    "The party, or those named, sleep (8h), out of their gear unless `geared`",
    Field("duration", DURATION),
    GEARED,
    fields=(CAREFUL,),
    to="anyone",
    when="peace",
)
def sleep(
    play: AnyPlay, targets: list[Character], duration: int = passage.NIGHT, geared: str = "", careful: bool = False
) -> None:
    begin_sleep(play, duration, [Sleeper(who.id, bool(geared)) for who in sleepers_among(play, targets)], careful)


def sleepers_among(play: Play[C, Any], targets: list[C]) -> list[C]:
    """Those named, or else all, of the party. The clock does nothing to foes."""
    sleepers = [who for who in targets or play.party if who.side == "party"]
    if targets and not sleepers:
        raise Refusal("Only the party sleeps by the clock. Name one of them, or nobody for them all.")
    return sleepers


def begin_sleep(play: AnyPlay, duration: int, sleepers: Iterable[Sleeper], careful: bool) -> None:
    sleeping = tuple(sleepers)
    names = (
        "" if len(sleeping) == len(play.party) else listed(play.state.characters[each.who].name for each in sleeping)
    )
    unseen = sleeping and all(play.state.characters[each.who].hidden for each in sleeping)
    text = f"{'Time passes' if unseen else 'Sleep'}, {spell_duration(duration)}"
    _begin(play, text, Passage(int(duration), 0, sleeping, careful=careful), names)


@commands(
    "Let ordinary days pass: 16h awake, then 8h asleep",
    needed("count", number(1, 3650)),
    fields=(CAREFUL,),
    when="peace",
)
def days(play: AnyPlay, count: int, careful: bool = False) -> None:
    _begin(play, f"Time passes, {counted(count, 'day')}", Passage(passage.WAKING, 0, (), 2 * count - 1, careful))


@commands("End a wait, once the rolls now due are answered")
def stop(play: AnyPlay) -> None:
    if not play.state.passage or play.state.fight:
        raise Refusal("No wait is under way. `undo` takes back the last command.", "no wait is under way")
    play.log(None, "Time will stop after these rolls", secret=True)
    play.change(passage=replace(play.state.passage, stopping=True))


@commands("Go on with a wait, a sleep or days that stopped early", fields=(CAREFUL,), when="peace")
def continue_(play: AnyPlay, careful: bool = False) -> None:
    if not (paused := play.state.paused):
        raise Refusal("No time is left over. `wait` lets more pass.", "no time is left over")
    party = {who.id for who in play.party}
    sleepers = [each for each in paused.sleepers if each.who in party]
    if paused.done:
        sleepers = [replace(each, watch=0, resumes=True) for each in sleepers]
    rest = replace(paused, done=0, sleepers=tuple(sleepers), careful=careful)
    _begin(play, f"Time goes on, {spell_duration(passage.time_left(rest))}", rest)


def _begin(play: AnyPlay, text: str, new: Passage, aside: str = "") -> None:
    seconds = passage.time_left(new)
    if len(play.party) * seconds > MOST_PARTY_DAYS * DAY:
        raise Refusal(f"A party of this size can pass {MOST_PARTY_DAYS // len(play.party)} days at a time.")
    then = play.state.time + seconds
    play.log(None, text, f"until day {day_of(then)}, {hour_of(then)}", "turn", aside=aside)
    passage.begin(play, new)


@commands("Set the time of day. No time passes", needed("at", TIME_OF_DAY), fields=(Field("day", number(1, 99999)),))
def time(play: AnyPlay, at: int, day: int = 0) -> None:
    was = play.state.time
    now = ((day or day_of(was)) - 1) * DAY + at
    play.change(began=now - play.state.clock)
    play.log(None, f"It is day {day_of(now)}, {hour_of(now)}", f"was day {day_of(was)}, {hour_of(was)}")


class Due(NamedTuple):
    seconds: int  # from now
    what: str
    who: str = ""


def coming(game: "AnyGame", state: AnyState) -> list[Due]:
    """The next of each thing that falls due, soonest first."""
    found = [
        Due((game.rule(state, turn.name) * HOUR - state.time - 1) % DAY + 1, turn.name.title()) for turn in DAYLIGHT
    ]
    for who in state.characters.values():
        if who.side == "party":
            found += [Due(seconds, what, who.name) for seconds, what in game.dues(state, who)]
        found += [Due(tag.until - state.clock, f"{tag.name} ends", who.name) for tag in who.tags if tag.until]
    return sorted(found, key=lambda due: due[:2])


def is_night(game: "AnyGame", state: AnyState) -> bool:
    dawn, dusk = (game.rule(state, turn.name) * HOUR for turn in DAYLIGHT)
    return bool((state.time - dusk) % DAY < (dawn - dusk) % DAY)
