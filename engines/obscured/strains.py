"""Fatigue by the clock."""

from typing import Any

from msgspec.structs import replace

from engines.obscured import numbers as n
from engines.obscured.fatigue import gained, is_spared, store
from engines.obscured.model import Hunter, HuntPlay


def under(who: Hunter) -> list[str]:
    """The strains that time is adding to now. A safe sleep is sheltered."""
    awake, exposed = who.sleeping == "no", who.sleeping != "safe"
    holds = (
        awake,
        awake and who.effort == "strenuous" and not is_spared(who),
        exposed and who.temperature == "extreme",
        exposed and who.oppressive,
    )
    return [] if who.dead else [name for name, held in zip(n.STRAINS, holds, strict=True) if held]


def dues(who: Hunter) -> list[tuple[int, str]]:
    return [(n.STRAINS[name].every - getattr(who, name), name) for name in under(who)]


def next_gain(who: Hunter) -> tuple[int, int] | None:
    """In how many seconds, and how many points."""
    if not (coming := dues(who)):
        return None
    soonest = min(coming)[0]
    return soonest, sum(n.STRAINS[name].points for seconds, name in coming if seconds == soonest)


def elapse(who: Hunter, seconds: int) -> Hunter:
    """Time without a strain resets its count, but sleep only pauses the hours without a full rest."""
    counts: dict[str, Any] = dict.fromkeys(n.STRAINS, 0) | {"sleepless": who.sleepless}
    return replace(who, **counts | {name: getattr(who, name) + seconds for name in under(who)})


def finish_instant(play: HuntPlay, who: Hunter) -> None:
    """All that falls due in one second is one gain."""
    if due := {name: strain.points for name, strain in n.STRAINS.items() if getattr(who, name) >= strain.every}:
        reset: dict[str, Any] = dict.fromkeys(due, 0)
        why = ", ".join(f"{name} +{points}" for name, points in due.items())
        store(play, gained(replace(who, **reset), sum(due.values())), "tires", why, "warn", "gains of Fatigue")
