"""Making and editing a sheet."""

from typing import Any

from msgspec.structs import replace

from engines.core.refusal import Refusal
from engines.exalted import numbers as n
from engines.exalted.condition import settle
from engines.exalted.model import DayPlay, Exalt, tick_of
from engines.exalted.traits import RATINGS, trimmed


def revised(who: Exalt, values: dict[str, Any]) -> Exalt:
    """With new values, and those that they imply unless given too. What is left of a rating moves with it."""
    implied: dict[str, Any] = {}
    if "armor" in values:
        implied["mobility"], implied["fatigue_value"] = n.ARMOR[values["armor"]]
    if values.get("extra", who.extra) != who.extra:
        implied["health"] = n.EXTRA_HEALTH if values["extra"] else n.HEALTH
    for counter, rating in RATINGS.items():
        change = values.get(rating, getattr(who, rating)) - getattr(who, rating)
        implied[f"{counter}_left"] = max(getattr(who, f"{counter}_left") + change, 0)
    return trimmed(replace(who, **(implied | values)))


def created(who: Exalt, given: dict[str, Any]) -> Exalt:
    mortal = given.get("mortal", given.get("extra", False))
    return revised(who, ({"mortal": True, "essence": 1} if mortal else {}) | given)


def edit(play: DayPlay, who: Exalt, values: dict[str, Any]) -> None:
    if "next_tick" in values:
        tick = tick_of(play.state)
        if who.next_tick is None or values["next_tick"] is None or values["next_tick"] < tick:
            raise Refusal(f"next_tick takes {tick} or later, for someone who is conscious and in a fight.")
    if values.get("conscious") and revised(who, values).incapacitated:
        raise Refusal(f"{who.name} is Incapacitated. `heal` them first.")
    if values.get("conscious") is False and who.conscious:
        values["out_at"] = play.state.clock
    settle(play, revised(who, values), overruled="conscious" in values)
