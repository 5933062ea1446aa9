"""The game clock."""

from engines.core import tags
from engines.core.command import Table, needed
from engines.core.fields import Field
from engines.core.kinds import DAY, DURATION, HOUR, number, spell_duration
from engines.core.model import Character, day_of, hour_of
from engines.core.play import AnyPlay
from engines.core.refusal import counted, listed

commands = Table("Time")


@commands("Let time pass", needed("duration", DURATION), when="peace")
def wait(play: AnyPlay, duration: int) -> None:
    _pass(play, duration, f"Time passes, {spell_duration(duration)}")


@commands("The party, or those named, sleep (8h)", Field("duration", DURATION), to="anyone", when="peace")
def sleep(play: AnyPlay, targets: list[Character], duration: int = 8 * HOUR) -> None:
    sleepers = listed(who.name for who in targets) or "the party"
    _pass(play, duration, f"Sleep for {sleepers}, {spell_duration(duration)}")


@commands("Let ordinary days pass", needed("count", number(1, 3650)), when="peace")
def days(play: AnyPlay, count: int) -> None:
    _pass(play, count * DAY, f"Time passes, {counted(count, 'day')}")


def _pass(play: AnyPlay, seconds: int, text: str) -> None:
    then = play.state.time + seconds
    play.log(None, text, f"until day {day_of(then)}, {hour_of(then)}", "turn")
    move(play, seconds)
    play.game.time_passed(play, seconds)


def move(play: AnyPlay, seconds: int) -> None:
    """Moves the clock, stopping wherever a condition ends."""
    until = play.state.clock + seconds
    while play.state.clock < until:
        play.change(clock=min(until, tags.next_ending(play.state) or until))
        tags.clock_moved(play)
