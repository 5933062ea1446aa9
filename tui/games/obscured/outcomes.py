"""What a command would do to a Hunter, in a few words."""

from engines.obscured.model import Hunter, HuntPlay
from tui.views.rows import Row, joined

THEN = {"dead": "DIES", "incapacitated": "INCAPACITATED"}


def fate(was: Hunter, now: Hunter) -> Row:
    if now.dead and not was.dead:
        return ((THEN["dead"], "bold bad"),)
    return ((THEN["incapacitated"], "bold bad"),) if now.incapacitated and not was.incapacitated else ()


def change(was: Hunter, now: Hunter) -> Row:
    tone = "dim" if now.fatigue == was.fatigue else "warn" if now.fatigue > was.fatigue else "good"
    hp: Row = ((f"HP {was.hp} → {now.hp}", "dim"),) if now.hp != was.hp else ()
    return joined([((f"{was.fatigue} → {now.fatigue}", tone),), fate(was, now) or hp], ("  ", ""))


def on_each(play: HuntPlay, chosen: list[Hunter]) -> Row:
    """Those who fare worst come first."""
    hunters = [who for who in chosen if who.side == "party" and not who.dead]
    hunters.sort(key=lambda who: not fate(who, play.latest(who)))
    parts = [((f"{who.name} ", ""), *change(who, play.latest(who))) for who in hunters]
    return joined(parts, (" · ", "dim")) or (("nothing: choose a living Hunter", "dim"),)
