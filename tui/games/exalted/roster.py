"""An Exalt's row of the roster."""

from functools import lru_cache

from engines.exalted import fatigue
from engines.exalted.model import Exalt
from tui.views.rows import Row, fit


def tone_of(who: Exalt, rule: str) -> str:
    left = fatigue.collapses_at(who, rule) - who.penalty
    return "" if not who.penalty else "bad" if left <= 1 else "warn"


def gauge(who: Exalt, rule: str, width: int, marks: str = "▒█░") -> Row:
    """Armour fatigue, then activity, up to where they pass out."""
    most = max(fatigue.collapses_at(who, rule), who.penalty)
    armor, both = (-(-points * width // most) for points in (who.armor_fatigue, who.penalty))
    return (
        (marks[0] * armor, "foe"),
        (marks[1] * (both - armor), tone_of(who, rule)),
        (marks[2] * (width - both), "dim"),
    )


def track(who: Exalt) -> str:
    """The health levels, in the marks of the game's own sheet."""
    return ("*" * who.aggravated + "X" * who.lethal + "/" * who.bashing).ljust(len(who.health) + 1, "·")


@lru_cache(maxsize=1024)
def roster_columns(who: Exalt, rule: str, now: int, wide: bool) -> Row:
    tired = who.side == "party" or who.penalty
    sums = f"{who.activity_fatigue:>3}+{who.armor_fatigue}" if tired else ""
    marks = track(who) if wide and len(who.health) < 10 else f"{len(who.health) + 1 - who.wounds:>2}"
    return (
        (f"{sums:>5}"[-5:], tone_of(who, rule)),
        (f"/{who.limit:<2}" if tired else "   ", "dim"),
        *(fit(gauge(who, rule, 10, "═━┄") if tired else (), 10) if wide else ()),
        (f"{f'{who.dodge_dv(now)}/{who.parry_dv(now)}':>6}", "warn" if who.dv_penalty else ""),
        (f" {marks:<{10 if wide else 2}}", "bad" if who.wounds else "dim"),
    )
