"""What happens at one instant of the clock: armour checks, then points and recoveries, then passing out and waking."""

from msgspec.structs import replace

from engines.core.asks import call_for
from engines.core.model import Ask
from engines.exalted import fatigue, pools
from engines.exalted.condition import moved, settle
from engines.exalted.model import DayPlay, Exalt

CHECK = "Armour check"


def call_for_pool(play: DayPlay, who: Exalt, what: str, base: int, difficulty: int | None) -> None:
    """A pool of 0 is neither rolled nor asked for."""
    clock = play.state.clock
    ask = Ask(who.id, what, who.pool(base, clock), difficulty, manner=pools.working(who, base, clock))
    if ask.dice:
        call_for(play, ask)
    else:
        play.game.settle(play, who, ask, "")


def begin_instant(play: DayPlay, who: Exalt) -> None:
    if fatigue.check_due(who):
        difficulty = fatigue.difficulty(who, play.rule("armor_difficulty"))
        call_for_pool(play, play.put(who, chafing=0), CHECK, who.limit, difficulty)


def settle_check(play: DayPlay, who: Exalt, ask: Ask, rolled: pools.Rolled) -> None:
    working = f"{ask.manner} vs {ask.difficulty} {rolled}"
    if rolled.successes >= (ask.difficulty or 1):
        play.log(who, "bears up", working, routine="armour checks passed", kind="routine")
    else:
        worse = play.put(who, armor_fatigue=who.armor_fatigue + 1)
        play.log(
            who,
            "tires in armour",
            f"{working}, {moved(who, worse)}",
            "warn",
            routine="armour checks failed",
            kind="tired",
        )


def finish_instant(play: DayPlay, who: Exalt) -> None:
    now = fatigue.tally(who)
    if now.penalty > who.penalty:
        play.log(who, "tires", moved(who, now), "warn", routine="activity points gained", kind="tired")
    elif now.penalty < who.penalty:
        play.log(who, "recovers", moved(who, now), "good", routine="recoveries")
    if now is not who or not now.conscious or now.penalty >= now.limit:
        settle(play, now)


def time_begins(play: DayPlay) -> None:
    """Outside a fight, Willpower's one action lasts until time passes."""
    for who in play.everyone:
        if who.pushing and not who.fighting:
            play.put(replace(who, pushing=False))
