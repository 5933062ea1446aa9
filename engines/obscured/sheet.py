"""Making and editing a sheet."""

from typing import Any

from msgspec.structs import replace

from engines.core.refusal import Refusal
from engines.obscured import numbers as n
from engines.obscured.fatigue import bear_load, store
from engines.obscured.model import Hunter, HuntPlay
from engines.obscured.rounds import call_for_pace


def revised(who: Hunter, values: dict[str, Any]) -> Hunter:
    """With new values. An impossible sheet is refused."""
    new = replace(who, **values)
    if new.side == "party":
        new = _as_hunter(new, values)
    elif values.get("fatigue") or values.get("overload"):
        raise Refusal(f"{who.name} is a Horror, and has no Fatigue. Set side=party for a Hunter.")
    else:
        new = replace(new, fatigue=0, overload=0)
    if "overload" in values and "fatigue" not in values:
        new = replace(new, fatigue=who.fatigue + new.overload - who.overload)
    if not (rested := replace(new, fatigue=0)).hp_limit:
        least = 1 - rested.level * rested.modifier("durability")
        raise Refusal(f"That leaves {who.name} no HP even when rested. hp_rolls takes {least} to 9999 for this sheet.")
    if new.load > (most := new.capacity * n.MOST_LOAD_PERCENT // 100):
        raise Refusal(f"load takes 0 to {most} for {who.name}: {n.MOST_LOAD_PERCENT}% of Strength {new.strength} × 7.")
    return replace(new, overload=min(new.overload, new.fatigue))


def _as_hunter(who: Hunter, values: dict[str, Any]) -> Hunter:
    """Fatigue must reach a Hunter's max HP and HT, so those are kept as what they come from."""
    if who.max_hp is not None:
        rolls = who.max_hp - (from_durability := who.level * who.base("durability"))
        if rolls < 1:
            raise Refusal(f"max_hp takes {from_durability + 1} to 9999 at that level and Durability.")
        if values.get("hp_rolls") not in (None, rolls):
            raise Refusal(f"max_hp={who.max_hp} means hp_rolls={rolls} for this sheet. Give one of the two.")
        who = replace(who, hp_rolls=rolls, max_hp=None)
    if who.ht is not None:
        who = replace(who, ht_bonus=who.ht - n.BASE_HT - who.base("dexterity"), ht=None)
    return who


def create(play: HuntPlay, who: Hunter, given: dict[str, Any]) -> None:
    who = revised(who, given)
    bear_load(play, play.put(who, hp=who.hp_limit))


def edit(play: HuntPlay, who: Hunter, values: dict[str, Any]) -> None:
    """Only a load is a gain. Other changes can incapacitate, but never kill."""
    new = revised(who, values)
    if new.hp > new.hp_limit and "hp" in values:
        raise Refusal(f"hp takes 0 to {new.hp_limit} for {who.name}. Raise max_hp for more.")
    if "pace" in values:
        if who.pace is None:
            raise Refusal(f"{who.name} has a Pace only in a fight. `start` one, or `join` them to it.")
        if play.has_turn(who):
            raise Refusal(f"It is {who.name}'s turn. Change their Pace after it.")
    store(play, new, "")
    if "load" in values:
        bear_load(play, play.latest(who))
    call_for_pace(play, play.latest(who))
