"""Making and editing an elohim's sheet."""

from typing import Any

from msgspec.structs import replace

from engines.core.refusal import Refusal
from engines.elohim import numbers as n
from engines.elohim.actions import unnamed_effect
from engines.elohim.exertion import become, settle
from engines.elohim.model import POOLS, Elohim, WarPlay, speed_from, stamina_from

WAR_ONLY = ("ap", "readied", "carried", "building", "songs", "effects", "stance", "falter", "tokens")


def revised(who: Elohim, values: dict[str, Any]) -> Elohim:
    """With new values. Wear is kept, and a given Stamina or Speed keeps its distance from the formula."""
    new = replace(who, **values)
    kept: dict[str, Any] = {
        f"current_{pool}": max(who.current(pool) + getattr(new, pool) - getattr(who, pool), n.LEAST_CURRENT)
        for pool in POOLS
    }
    if who.stamina is not None:
        kept["stamina"] = who.stamina + stamina_from(new.endurance) - stamina_from(who.endurance)
    if who.speed is not None:
        kept["speed"] = who.speed + speed_from(new.swiftness) - speed_from(who.swiftness)
    return replace(new, **(kept | values))


def edit(play: WarPlay, who: Elohim, values: dict[str, Any]) -> None:
    _need_place(play, who, values)
    overruled: dict[str, Any] = {name: values.pop(name) for name in ("condition", "hindered") if name in values}
    if "effects" in values:
        effects = who.effects[: values["effects"]]
        while len(effects) < values["effects"]:
            effects += (unnamed_effect(effects),)
        values["effects"] = effects
    if "stance" in values:
        values["full_stance"] = values["stance"] and who.full_stance
    who = revised(who, values)
    for pool in POOLS:
        if who.current(pool) > (most := getattr(who, pool)):
            raise Refusal(f"current_{pool} takes {n.LEAST_CURRENT} to {most} for {who.name}. Raise {pool} for more.")
    settle(play, who, may_worsen="exertion" in values)
    if overruled:
        _overrule(play, play.latest(who), overruled)


def _need_place(play: WarPlay, who: Elohim, values: dict[str, Any]) -> None:
    for name in WAR_ONLY:
        if values.get(name) and not who.fighting:
            raise Refusal(f"{who.name} can have {name} only in a War. `start` one, or `join` them to it.")
    if values.get("ap") and not play.has_turn(who):
        raise Refusal(f"{who.name} holds AP only in their own Turn. Set readied or carried instead.")


def _overrule(play: WarPlay, who: Elohim, values: dict[str, Any]) -> None:
    if values.get("condition", who.condition) != who.condition:
        who = become(play, who, values["condition"], "the Host's ruling")
        who = replace(who, hindered=who.hindered and who.condition != "normal")
    play.put(who, **values)
    if play.has_turn(who):
        play.change_fight(fresh=False)
