"""Gaining Fatigue, its dangers, and the log of every value that it moves."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engines.core.model import EventKind, Tone
from engines.core.wording import signed
from engines.obscured import numbers as n
from engines.obscured.model import Hunter, HuntPlay

SHORT = tuple(each[:3].title() for each in n.ATTRIBUTES)
FURTHEST = 60  # points: past this, no sheet has anything left to lose


def gained(who: Hunter, points: int, overload: int = 0) -> Hunter:
    """Them after one gain, of which some may be overload."""
    now = replace(who, fatigue=who.fatigue + points, overload=who.overload + overload)
    if points and (who.incapacitated or not now.hp_limit):
        now = replace(now, dead=True)
    return replace(now, hp=min(now.hp, now.hp_limit))


def recovered(who: Hunter, points: int) -> Hunter:
    """Ordinary Fatigue goes first, and then overload."""
    total = max(who.fatigue - points, 0)
    return replace(who, fatigue=total, overload=min(who.overload, total))


def is_spared(who: Hunter) -> bool:
    """From Fatigue by effort, load or gear."""
    return who.downed or who.incapacitated


def bear_load(play: HuntPlay, who: Hunter) -> None:
    """Raises overload to what their load calls for. Putting weight down removes none."""
    more = max(who.load - who.capacity, 0) // n.POUNDS_PER_OVERLOAD - who.overload
    if more > 0 and who.side == "party" and not who.dead and not is_spared(who):
        store(play, gained(who, more, more), "is overloaded", f"{who.load} of {who.capacity} lb", "warn", "overloads")


class Margin(NamedTuple):
    safe: int  # the points that they can still take
    then: str  # what one more does: "incapacitated" or "dead"


@lru_cache(maxsize=1024)
def margin(who: Hunter) -> Margin | None:
    if who.side != "party" or who.dead:
        return None
    for points in range(1, FURTHEST):
        after = gained(who, points)
        if after.dead or after.incapacitated:
            return Margin(points - 1, "dead" if after.dead else "incapacitated")
    return None


def _figures(who: Hunter, least_dice: int) -> dict[str, object]:
    return {
        "Fatigue": who.fatigue,
        "overload": who.overload,
        "max HP": who.hp_limit,
        "HP": who.hp,
        "HT": who.hit_threshold,
        "CT": who.ct,
        "Pace": signed(who.pace_bonus),
        "ability dice": who.ability_dice(least_dice),
        "charges spent": who.charges_spent,
    }


def _moved(was: Hunter, now: Hunter, least_dice: int) -> list[str]:
    before, after = _figures(was, least_dice), _figures(now, least_dice)
    moved = [f"{name} {before[name]} → {value}" for name, value in after.items() if value != before[name]]
    modifiers = dict(zip(SHORT, zip(was.modifiers.values(), now.modifiers.values(), strict=True), strict=True))
    if len(shifts := {new - old for old, new in modifiers.values()}) == 1 and shifts != {0}:
        return [*moved, f"every modifier {signed(shifts.pop())}"]
    return moved + [f"{name} {signed(old)} → {signed(new)}" for name, (old, new) in modifiers.items() if old != new]


def store(play: HuntPlay, who: Hunter, text: str, why: str = "", tone: Tone = "plain", routine: str = "") -> None:
    """Stores a changed character, and logs every value that moved and any danger that came of it."""
    was, who = play.latest(who), replace(who, hp=min(who.hp, who.hp_limit))
    moved = _moved(was, who, play.rule("least_dice"))
    if text or moved:
        kind: EventKind = (
            "routine" if not text else "tired" if who.fatigue > was.fatigue else "harm" if who.hp < was.hp else ""
        )
        detail = ", ".join(filter(None, [why, *moved]))
        play.log(who, text or "now has", detail, tone, secret=not text, routine=routine, kind=kind)
    play.put(who)
    if who.dead and not was.dead:
        gain = who.fatigue > was.fatigue
        play.trouble(
            who, "dies", "" if not gain else "more Fatigue while incapacitated" if was.incapacitated else "max HP 0"
        )
    elif who.incapacitated and not was.incapacitated:
        floored = list(who.modifiers.values()).count(n.LEAST_MODIFIER)
        play.trouble(who, "is incapacitated", f"{floored} modifiers at −5; any more Fatigue kills")
    elif was.incapacitated and not who.incapacitated:
        play.log(who, "is no longer incapacitated", tone="good")
    if who.downed and not was.downed:
        play.log(who, "is Downed", tone="bad", kind="fell")
    elif was.downed and who.hp and not who.dead:
        play.log(who, "is up again", tone="good")
