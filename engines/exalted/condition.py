"""Passing out and waking, and what follows from any change to a character."""

from msgspec.structs import replace

from engines.core.fight import release_turn
from engines.exalted import fatigue
from engines.exalted import numbers as n
from engines.exalted.model import DayPlay, Exalt, tick_of


def settle(play: DayPlay, who: Exalt, overruled: bool = False) -> None:
    """Stores a changed character, having tested whether they are conscious."""
    was, rule = play.latest(who), play.rule("collapse")
    if not overruled:
        who = _tested(play, who, rule)
    if not who.conscious and fatigue.kept_under(who, rule) and (was.conscious or not fatigue.kept_under(was, rule)):
        play.log(who, "cannot wake in their armour", "`armor off` lets them recover", "warn")
    if who.incapacitated and (who.dying > was.dying or not was.incapacitated):
        play.trouble(who, "is Incapacitated and dying" if who.dying else "is Incapacitated")
    elif was.incapacitated and not who.incapacitated:
        play.log(who, "is no longer Incapacitated", tone="good")
    if who.mending and not who.armor_fatigue:
        who = replace(who, mending=0)
    if was.up and not who.up:
        who = replace(at_ease(who), pushing=False)
    elif who.up and not was.up and who.fighting:
        who = replace(who, next_tick=tick_of(play.state))
    play.put(who)
    if not who.up and play.has_turn(who):
        release_turn(play, who)


def _tested(play: DayPlay, who: Exalt, rule: str) -> Exalt:
    clock, collapses = play.state.clock, fatigue.collapses(who, rule)
    if who.conscious and collapses:
        sign = "≥" if fatigue.collapses_at(who, rule) == who.limit else ">"
        play.trouble(who, "passes out", f"penalty {who.penalty} {sign} Limit {who.limit}")
        return replace(who, conscious=False, out_at=clock)
    if not who.conscious and not collapses and clock >= who.out_at + n.LEAST_TIME_OUT:
        tired = who.effort in ("strenuous", "normal")
        play.log(who, "comes to", f"penalty {who.penalty}, Limit {who.limit}{'; now resting' * tired}", "good")
        return replace(who, conscious=True, effort="resting" if tired else who.effort)
    return who


def at_ease(who: Exalt) -> Exalt:
    """With no place on the ticks, as when unconscious or out of the fight."""
    return replace(who, next_tick=None, dv_penalty=0, stance="none", join_battle=None)


def moved(was: Exalt, now: Exalt) -> str:
    """The working of a change in fatigue."""
    kinds = (("activity", was.activity_fatigue, now.activity_fatigue), ("armour", was.armor_fatigue, now.armor_fatigue))
    steps = [f"{kind} {before} → {after}" for kind, before, after in kinds if before != after]
    return ", ".join([*steps, f"penalty {now.penalty}/{now.limit}"])
