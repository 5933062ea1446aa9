"""When someone will pass out if nothing changes, and how long they need to recover. It steps the engine's own rules."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engines.core.command import Table
from engines.core.kinds import DAY, HOUR, spell_duration
from engines.exalted import fatigue, pools
from engines.exalted.model import DayPlay, DayState, Exalt

HORIZON = 5 * DAY


class House(NamedTuple):
    awake_hours: int
    collapse: str
    armor_difficulty: str


class Forecast(NamedTuple):
    steps: tuple[tuple[int, float], ...]  # each second from now at which they may pass out, and the chance by then
    certain: bool  # by the last of those

    def chance_by(self, seconds: int) -> float:
        return max([chance for at, chance in self.steps if at <= seconds], default=0.0)


def _next_instant(who: Exalt, house: House) -> tuple[int, Exalt] | None:
    if not (dues := fatigue.dues(who, house.awake_hours, 0)):
        return None
    seconds = min(dues)[0]
    return seconds, fatigue.elapse(who, house.awake_hours, seconds)


@lru_cache(maxsize=64)
def _forecast(who: Exalt, house: House) -> Forecast:
    """Failed checks change nothing but armour fatigue, so one timeline serves, with a chance for each count of them."""
    failed, now, out, steps = [1.0], 0, 0.0, []
    odds: dict[tuple[int, bool], tuple[float, float]] = {}  # of a check: by penalty, and whether it is ignored
    while any(failed) and (instant := _next_instant(who, house)) and now + instant[0] <= HORIZON:
        now, who = now + instant[0], instant[1]
        before = who.penalty
        if checked := fatigue.check_due(who):
            who = replace(who, chafing=0)
            after, first = [0.0] * (len(failed) + 1), (who.penalty, now < who.channelled_until)
            for count, chance in enumerate(failed):
                if (key := (first[0] + count, first[1])) not in odds:
                    difficulty = fatigue.difficulty(who, house.armor_difficulty)
                    odds[key] = pools.odds(_with(who, count).pool(who.limit, now), difficulty, who.extra)
                passes, fails = odds[key]
                after[count] += chance * passes
                after[count + 1] += chance * fails
            failed = after
        who = fatigue.tally(who)
        lost = 0.0
        while (
            (checked or who.penalty > before)
            and failed
            and fatigue.collapses(_with(who, len(failed) - 1), house.collapse)
        ):
            lost += failed.pop()
        if lost:
            steps.append((now, out := out + lost))
    return Forecast(tuple(steps), not any(failed))


def _with(who: Exalt, failures: int) -> Exalt:
    return replace(who, armor_fatigue=who.armor_fatigue + failures)


def house_of(state: DayState) -> House:
    from engines.exalted.game import GAME

    return House(*(GAME.rule(state, name) for name in House._fields))


def of(state: DayState, who: Exalt) -> Forecast:
    """The clock tires no foe, and the unconscious have no further to fall."""
    if who.side != "party" or not who.up:
        return Forecast((), False)
    channelled = max(who.channelled_until - state.clock, 0)
    return _forecast(replace(who, channelled_until=channelled, pushing=False), house_of(state))


@lru_cache(maxsize=64)
def recovery(who: Exalt) -> int:
    """Seconds asleep, out of armour, until they have no fatigue and all their grace."""
    who, house, total = replace(who, sleeping="ungeared", conscious=True, chafing=0), House(0, "", ""), 0
    while instant := _next_instant(who, house):
        total, who = total + instant[0], fatigue.tally(instant[1])
    return total


def on_brink(state: DayState, who: Exalt) -> bool:
    """One point short, or further if a check and an hour's effort can fall due together and be enough."""
    house = house_of(state)
    if not who.up or who.penalty + 2 < who.limit:
        return False
    if fatigue.collapses(replace(who, activity_fatigue=who.activity_fatigue + 1), house.collapse):
        return True
    instant = _next_instant(who, house)
    worst = instant and fatigue.tally(_with(instant[1], fatigue.check_due(instant[1])))
    return bool(worst and fatigue.collapses(worst, house.collapse)) or (
        bool(who.armor_value) and fatigue.collapses(_with(who, 1), house.collapse)
    )


def summary(state: DayState, who: Exalt) -> str:
    found = of(state, who)
    if not found.steps:
        return "unconscious" if not who.up else "will not pass out" if who.side == "party" else "the clock tires no foe"
    earliest, latest = (spell_duration(found.steps[end][0], brief=True) for end in (0, -1))
    if not found.certain:
        return f"may pass out from {earliest}"
    return f"out in {earliest}" if earliest == latest else f"out in {earliest} to {latest}"


commands = Table("The forecast")


@commands("When they will pass out if nothing changes, and how long a full recovery takes", to="anyone")
def forecast(play: DayPlay, targets: list[Exalt]) -> None:
    for who in targets or play.party:
        found = of(play.state, who)
        hours = sorted({-(-at // HOUR) for at, _ in found.steps})
        chances = ", ".join(f"{hour}h {percent(found.chance_by(hour * HOUR))}" for hour in hours)
        needs = (
            f"full recovery takes {spell_duration(recovery(who))} asleep, out of armour" if recovery(who) else "fresh"
        )
        play.answer.append(f"{who.name}  {summary(play.state, who)}{f' (by {chances})' * bool(hours)}; {needs}")
    play.answer = play.answer or ["There is no party yet."]


def percent(chance: float) -> str:
    """Never 0% for what may happen, nor 100% for what may not."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"
