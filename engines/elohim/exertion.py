"""Exertion, Rest and Condition. Each function takes an elohim, logs its arithmetic and returns them changed."""

from msgspec.structs import replace

from engines.core.wording import step
from engines.elohim import numbers as n
from engines.elohim.model import Condition, Elohim, WarPlay, worse


def add_exertion(who: Elohim, amount: int, weary: int = 0, own: bool = True) -> tuple[Elohim, str]:
    """Adds Exertion, less the allowance if it is from their own action. Returns the working too."""
    ignored = min(amount + weary, who.allowance) if own else 0
    total = max(who.exertion + amount + weary - ignored, 0)
    dismissed = max(total - who.cap, 0)
    steps = (step(amount) or " +0") + step(weary, "Weary") + step(-ignored, "ignored")
    working = f"Exertion {who.exertion}{steps}{step(-dismissed, 'dismissed')} → {total - dismissed}"
    working += " (the least)" if who.exertion + amount < 0 else ""
    return replace(who, exertion=total - dismissed, allowance=who.allowance - ignored), working


def take_rest(who: Elohim, ap: int) -> tuple[Elohim, str]:
    """Each AP takes off 1 Exertion, or once there is none, 1 building Exertion."""
    off = min(ap, who.exertion)
    off_building = min(ap - off, who.building)
    working = f"Exertion {who.exertion}{step(-off)} → {who.exertion - off}"
    if off_building:
        working += f", building {who.building}{step(-off_building)} → {who.building - off_building}"
    return replace(who, exertion=who.exertion - off, building=who.building - off_building), working


def upkeep(who: Elohim) -> tuple[int, int]:
    """The Exertion of maintaining their Effects for a Turn, and what being Weary adds."""
    base, weary = next((base, weary) for most, base, weary in n.UPKEEP if len(who.effects) <= most)
    return base, weary if who.condition != "normal" else 0


def hindrance_ends_at(who: Elohim, rule: str) -> int:
    """The Exertion at which they are Normal or 7 below being Fatigued, whichever comes first."""
    fatigued_at = 2 * who.current_stamina + (rule == "exceeds")
    return max(fatigued_at - n.HINDERED_UNTIL_BELOW, who.current_stamina)


def review(play: WarPlay, who: Elohim, may_worsen: bool) -> Elohim:
    """Looks at Condition after a change. It improves at any time, but worsens only when it may."""
    if who.exertion > who.cap:
        play.log(who, "is at the cap", f"Exertion {who.exertion} −{who.exertion - who.cap} dismissed → {who.cap}")
        who = replace(who, exertion=who.cap)
    level = who.level
    if level != who.condition and (may_worsen or worse(who.condition, level)):
        who = become(play, who, level, _comparison(who))
    if who.hindered and who.condition != "fatigued":
        ends_at = hindrance_ends_at(who, play.rule("hindered_until"))
        if who.exertion <= ends_at or who.condition == "normal":
            play.log(who, "is no longer hindered", f"Exertion {who.exertion} ≤ {ends_at}", "good")
            who = replace(who, hindered=False)
    return who


def become(play: WarPlay, who: Elohim, condition: Condition, why: str) -> Elohim:
    if condition != "fatigued":
        worsens = worse(condition, who.condition)
        play.log(
            who,
            f"is {condition.title()}{'' if worsens else ' again'}",
            why,
            "warn" if worsens else "good",
            kind="tired" if worsens else "",
        )
        return replace(who, condition=condition)
    ended = [what for what, going in (("Effects", who.effects), ("Songs", who.songs)) if going]
    play.log(
        who, "is Fatigued and hindered", f"{why}; {' and '.join(ended)} end" if ended else why, "bad", kind="tired"
    )
    return replace(who, condition=condition, hindered=True, effects=(), songs=0)


def _comparison(who: Elohim) -> str:
    stamina = who.current_stamina
    if who.level == "normal":
        return f"Exertion {who.exertion} ≤ Stamina {stamina}"
    if who.level == "fatigued" or who.condition == "fatigued":
        return f"Exertion {who.exertion} {'>' if who.level == 'fatigued' else '≤'} 2 × Stamina {stamina}"
    return f"Exertion {who.exertion} > Stamina {stamina}"


def waste_ap(play: WarPlay, who: Elohim) -> Elohim:
    """Falter wastes AP as soon as they are held, one for one."""
    own = min(who.falter, who.ap)
    readied = min(who.falter - own, who.readied)
    if not own + readied:
        return who
    working = [f"Falter {who.falter} → {who.falter - own - readied}"]
    working += [f"AP {who.ap} −{own} → {who.ap - own}"] if own else []
    working += [f"Readied {who.readied} −{readied} → {who.readied - readied}"] if readied else []
    play.log(who, "falters", ", ".join(working), "warn")
    return replace(who, falter=who.falter - own - readied, ap=who.ap - own, readied=who.readied - readied)


def stood_down(who: Elohim) -> Elohim:
    """Without all that they had in hand, as when Defeated or out of the War."""
    return replace(who, ap=0, readied=0, carried=0, stance=False, full_stance=False, effects=(), songs=0, building=0)


def settle(play: WarPlay, who: Elohim, may_worsen: bool = False) -> None:
    """Stores a changed elohim, with all that follows from the change."""
    was = play.latest(who)
    own_turn = play.has_turn(who)
    if who.defeated:
        if not was.defeated:
            pool = min(("endurance", "resolve", "passion"), key=who.current)
            play.log(who, "is Defeated", f"{pool.title()} {who.current(pool)}", "bad", kind="fell")
        who = stood_down(who)
    elif was.defeated:
        play.log(who, "is no longer Defeated", tone="good")
    who = review(play, who, may_worsen or own_turn or who.current_stamina < was.current_stamina)
    if worse(who.level, who.condition) and who.level != was.level:
        play.log(who, "tires", f"{who.level.title()} is pending until their Turn", "warn", kind="routine")
    play.put(who := waste_ap(play, who))
    if own_turn and play.fight.fresh and who != was:
        play.change_fight(fresh=False)
