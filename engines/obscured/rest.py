"""Sleep, the full rest, and other recovery."""

import re

from msgspec.structs import replace

from engines.core import clock
from engines.core.command import Table, needed
from engines.core.fields import Field
from engines.core.kinds import DURATION, HOUR, TEXT, YES_NO, either, number, one_of, spell_duration
from engines.core.model import Passage, Sleeper
from engines.core.names import find
from engines.core.refusal import Refusal
from engines.obscured import numbers as n
from engines.obscured.fatigue import gained, is_spared, recovered, store
from engines.obscured.harm import hunters_among
from engines.obscured.model import POINTS, BrokenSleep, Hunter, HuntPlay

commands = Table("Rest and recovery")


@commands(
    "Sleep (8h). `resume` adds it to one cut short; gear=amy,jo and watch=amy:2h,jo:1h go Hunter by Hunter",
    Field("duration", DURATION),
    clock.GEARED,
    Field("resume", one_of("resume")),
    fields=(
        Field("slept", either(DURATION, number(0, 0, "0"))),
        Field("safe", YES_NO),
        Field("gear", replace(TEXT, label="WHO,…")),
        Field("watch", replace(TEXT, label="WHO:DURATION,…")),
        clock.CAREFUL,
    ),
    to="anyone",
    when="peace",
)
def sleep(
    play: HuntPlay,
    targets: list[Hunter],
    duration: int = n.FULL_REST,
    geared: str = "",
    resume: str = "",
    slept: int | None = None,
    safe: bool = True,
    gear: str = "",
    watch: str = "",
    careful: bool = False,
) -> None:
    sleeping = [who for who in clock.sleepers_among(play, targets) if not who.dead]
    in_gear = {find(play.state, name).id for name in _items(gear)}
    watches = dict(_watch(play, item) for item in _items(watch))
    usual = 0 if slept is None else duration - slept
    if not all(0 <= seconds <= duration for seconds in (usual, *watches.values())):
        raise Refusal(f"Time slept or on watch is part of the rest, so it takes up to {spell_duration(duration)}.")
    if resume and not any(_resumable(who, play.state.clock) for who in sleeping):
        raise Refusal("No safe sleep was cut short in the last day, so there is none to resume. Leave out resume.")
    if targets and not sleeping:
        raise Refusal("The dead do not sleep. Name someone else, or nobody for the whole party.")
    sleepers = [
        Sleeper(who.id, bool(geared) or who.id in in_gear, safe, int(watches.get(who.id, usual)), bool(resume))
        for who in sleeping
    ]
    clock.begin_sleep(play, duration, sleepers, careful)


def _items(text: str) -> list[str]:
    """Names with commas between them. With an @ before each, a name may hold a comma too."""
    return list(filter(None, re.split(r"^@|,@" if text.startswith("@") else ",", text)))


def _watch(play: HuntPlay, item: str) -> tuple[str, int]:
    name, _, hours = item.rpartition(":")
    if not name:
        raise Refusal("watch takes names with durations, such as watch=amy:2h,jo:1h.")
    return find(play.state, name).id, DURATION.read(hours, "watch")


def wake(play: HuntPlay, who: Hunter, sleeper: Sleeper, sleep: Passage) -> None:
    who = play.put(who, sleeping="no")
    if who.dead:
        return
    earlier = _resumable(who, play.state.clock - sleep.done) if sleeper.resumes else None
    earlier = earlier or BrokenSleep(0, 0, False, 0)
    rested, slept = earlier.rested + sleep.done, earlier.slept + sleep.done - sleeper.watch
    geared = earlier.geared or sleeper.geared
    faults = (
        (sleep.left, "it was cut short"),
        (rested < n.FULL_REST, f"{spell_duration(rested)} of the {spell_duration(n.FULL_REST)} needed"),
        (slept < who.sleep_hours * HOUR, f"{spell_duration(max(slept, 0))} asleep of the {who.sleep_hours}h needed"),
        (not sleeper.safe, "the place was not safe"),
    )
    if why := next((why for fault, why in faults if fault), ""):
        short = sleeper.safe and (sleep.left or rested < n.FULL_REST)
        who = play.put(who, broken=BrokenSleep(rested, slept, geared, play.state.clock) if short else None)
        play.log(who, "gets no full rest", why, "warn", routine="poor rests")
    else:
        _full_rest(play, who, geared and not who.rests_geared)


def _resumable(who: Hunter, clock: int) -> BrokenSleep | None:
    return who.broken if who.broken and clock - who.broken.ended <= n.RESUMED_WITHIN else None


def _full_rest(play: HuntPlay, who: Hunter, geared: bool) -> None:
    if geared:
        who = gained(who, int(not who.fatigue and not is_spared(who)))
    else:
        who = recovered(replace(who, fatigue=who.fatigue - who.overload, overload=0), n.REST_REMOVES)
    who = replace(who, sleepless=0, broken=None)
    if not who.dead:
        who = replace(who, hp=who.hp_limit if play.rule("rest_heals") else who.hp, charges_spent=0)
    if geared:
        store(play, who, "rests in gear", "no Fatigue removed", "warn", "rests in gear")
    else:
        store(play, who, "has a full rest", tone="good", routine="full rests")


@commands(
    "Remove Fatigue by care or an ability, stopping at any floor that it states. `all` is Downtime Recovery",
    needed("points", either(number(1, 99), one_of("all"))),
    fields=(Field("floor", POINTS),),
    to="targets",
)
def recover(play: HuntPlay, targets: list[Hunter], points: int | str, floor: int = 0) -> None:
    for who in hunters_among(play, targets):
        removed = min(points if isinstance(points, int) else who.fatigue, max(who.fatigue - floor, 0))
        why = f"not below {floor}" if floor else "" if removed else "no Fatigue to remove"
        store(play, recovered(who, removed), "recovers", why, "good")
