"""How time tires one character. These take no Play, so that the forecast runs the very same rules."""

from typing import Any

from msgspec.structs import replace

from engines.core.kinds import HOUR
from engines.exalted import numbers as n
from engines.exalted.model import Effort, Exalt


def effort(who: Exalt, awake_hours: int) -> Effort:
    """The effort that counts."""
    if who.effort == "asleep" or who.sleeping != "no" or not who.up:
        return "asleep"
    if who.fighting or (who.laden and who.effort != "resting") or 0 < awake_hours * HOUR <= who.awake:
        return "strenuous"
    return who.effort


def grace_left(who: Exalt) -> int:
    """In seconds. There is none while they have activity fatigue."""
    grace = (who.limit + who.specialty - who.harsh) * HOUR
    return 0 if who.activity_fatigue else max(grace - who.grace_used, 0)


def interval(who: Exalt, doing: Effort) -> int | None:
    """Seconds between armour checks."""
    if not who.armor_value:
        return None
    doublings = n.DOUBLINGS.get(who.temperature, 0) + n.DOUBLINGS.get(who.light, 0) + n.DOUBLINGS.get(doing, 0)
    return min(int(n.BASE_INTERVAL * 2.0**doublings), n.LONGEST_INTERVAL)


def difficulty(who: Exalt, rule: str) -> int:
    return max(who.mobility, 1) if rule == "mobility" else who.armor_value


def collapses_at(who: Exalt, rule: str) -> int:
    """The penalty at which they pass out."""
    return who.limit + (rule == "exceeds" or not who.armor_fatigue)


def collapses(who: Exalt, rule: str) -> bool:
    return who.penalty >= collapses_at(who, rule)


def _needs_recovery(who: Exalt) -> bool:
    return bool(who.activity_fatigue or who.grace_used or who.strain or (who.chafing and not who.armor_value))


def dues(who: Exalt, awake_hours: int, clock: int) -> list[tuple[int, str]]:
    doing, found = effort(who, awake_hours), []
    if every := interval(who, doing):
        found.append((-((who.chafing - n.LONGEST_INTERVAL) * every // n.LONGEST_INTERVAL), "armour check"))
    if doing == "strenuous":
        grace = grace_left(who)
        found.append((grace, "grace ends") if grace else (n.STRENUOUS_POINT - who.strain, "activity +1"))
    elif rate := n.RECOVERY_RATE.get(doing):
        if _needs_recovery(who):
            found.append((-((who.recovery - n.RECOVERY) // rate), "activity −1" if who.activity_fatigue else "rested"))
        if who.armor_fatigue and not every:
            found.append((n.ARMOR_RECOVERY - who.mending, "armour −1"))
    if doing != "asleep" and who.awake < awake_hours * HOUR:
        found.append((awake_hours * HOUR - who.awake, "needs sleep"))
    if not who.conscious and clock < who.out_at + n.LEAST_TIME_OUT:
        found.append((who.out_at + n.LEAST_TIME_OUT - clock, "may wake"))
    return found


def elapse(who: Exalt, awake_hours: int, seconds: int) -> Exalt:
    """Counts some seconds, in which nothing falls due before the last."""
    doing = effort(who, awake_hours)
    awake = max(who.awake - n.SLEEP_REPAYS * seconds, 0) if doing == "asleep" else who.awake + seconds
    counts: dict[str, Any] = {"awake": awake}
    if every := interval(who, doing):
        counts["chafing"] = who.chafing + seconds * n.LONGEST_INTERVAL // every
    if doing == "strenuous":
        count = "grace_used" if grace_left(who) else "strain"
        counts |= {count: getattr(who, count) + seconds, "recovery": 0}
    elif rate := n.RECOVERY_RATE.get(doing):
        counts["recovery"] = who.recovery + rate * seconds
        if not _needs_recovery(who) and counts["recovery"] >= n.RECOVERY:
            # Recoveries that would change nothing are not stopped for. Each began where the last one ended.
            first = -((who.recovery - n.RECOVERY) // rate)
            counts["recovery"] = (seconds - first) * rate % n.RECOVERY
        if who.armor_fatigue and not every:
            counts["mending"] = who.mending + seconds
    return replace(who, **counts)


def check_due(who: Exalt) -> bool:
    return who.chafing >= n.LONGEST_INTERVAL


def tally(who: Exalt) -> Exalt:
    """Turns the counts that are complete into points and recoveries."""
    if who.strain >= n.STRENUOUS_POINT:
        who = replace(who, activity_fatigue=who.activity_fatigue + 1, strain=0)
    if who.recovery >= n.RECOVERY:
        chafing = who.chafing if who.armor_value else 0
        who = replace(who, activity_fatigue=max(who.activity_fatigue - 1, 0), recovery=0, chafing=chafing)
        if not who.activity_fatigue:
            who = replace(who, grace_used=0, strain=0)
    if who.mending >= n.ARMOR_RECOVERY:
        who = replace(who, armor_fatigue=who.armor_fatigue - 1, mending=0)
    return who


def kept_under(who: Exalt, rule: str) -> bool:
    """Whether their armour, left on, stops them from ever waking."""
    return bool(who.armor_value) and collapses(replace(who, activity_fatigue=0), rule)
