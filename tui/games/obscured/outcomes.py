"""What a command would do to a Hunter, in a few words."""

from engines.obscured.model import Hunter, HuntPlay
from tui.views.rows import Row, joined, pad_name, width_of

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
    if len(hunters) <= 2:
        return joined([((f"{who.name} ", ""), *change(who, play.latest(who))) for who in hunters], (" · ", "dim"))
    parts: list[Row] = []
    for who in hunters:
        after = play.latest(who)
        end = ("DIES" if after.dead else "INCAP", "bold bad") if fate(who, after) else (str(after.fatigue), "warn")
        parts.append(((f"{pad_name(who.name, min(width_of(who.name), max(60 // len(hunters) - 7, 3)))} ", ""), end))
    return joined(parts, ("  ", ""))
