"""What is done to an elohim: Wear, Falter, Exertion from outside, and the Host's tokens."""

from typing import Any

from msgspec.structs import replace

from engines.core.command import Table, needed
from engines.core.dice import AMOUNT, DICE, Dice
from engines.core.fields import Field
from engines.core.fight import need_fighting
from engines.core.kinds import either, number, one_of
from engines.core.wording import step
from engines.elohim import numbers as n
from engines.elohim.exertion import add_exertion, settle
from engines.elohim.model import POOLS, Elohim, WarPlay

POOL = Field("pool", one_of(*POOLS))

commands = Table("Harm and help")


@commands("Deal Wear (to Endurance by default)", AMOUNT, POOL, to="targets")
def damage(play: WarPlay, targets: list[Elohim], amount: int | Dice, pool: str = "endurance") -> None:
    wear = play.amount(amount)
    for who in targets:
        who, working = _shift(who, pool, -wear)
        play.log(who, "takes Wear", working, kind="harm")
        settle(play, who)


@commands("Restore Wear, up to the sheet's value", AMOUNT, POOL, to="targets")
def heal(play: WarPlay, targets: list[Elohim], amount: int | Dice, pool: str = "endurance") -> None:
    restored = play.amount(amount)
    for who in targets:
        who, working = _shift(who, pool, restored)
        play.log(who, "is healed", working, "good")
        settle(play, who)


def _shift(who: Elohim, pool: str, amount: int) -> tuple[Elohim, str]:
    was = who.current(pool)
    now = max(min(was + amount, getattr(who, pool)), n.LEAST_CURRENT)
    values: dict[str, Any] = {f"current_{pool}": now}
    changed = replace(who, **values)
    limit = "" if now == was + amount else " (the most)" if amount > 0 else " (the least)"
    working = f"{pool.title()} {was}{step(amount)} → {now}{limit}"
    if changed.current_stamina != who.current_stamina:
        working += f", Stamina {who.current_stamina} → {changed.current_stamina}"
    return changed, working


@commands("Exertion from outside, or below 0 its relief", needed("amount", number(-999, 999)), to="targets")
def exert(play: WarPlay, targets: list[Elohim], amount: int) -> None:
    for who in targets:
        who, working = add_exertion(who, amount, own=False)
        play.log(who, "is relieved" if amount < 0 else "is strained", working)
        settle(play, who)


@commands(
    "Falter, which wastes AP; each point over 7 deals 3 Wear to Resolve and Passion",
    needed("amount", either(number(1, 99), DICE)),
    to="targets",
    when="fight",
)
def falter(play: WarPlay, targets: list[Elohim], amount: int | Dice) -> None:
    gained = play.amount(amount)
    for who in _in_war(play, targets):
        over = max(who.falter + gained - n.MOST_FALTER, 0)
        total = who.falter + gained - over
        play.log(who, "takes Falter", f"Falter {who.falter} +{gained}{step(-over, 'over 7')} → {total}")
        for pool in ("resolve", "passion") if over else ():
            who, working = _shift(who, pool, -over * n.WEAR_PER_FALTER)
            play.log(who, "takes Wear", f"{over} over × {n.WEAR_PER_FALTER}, {working}")
        settle(play, replace(who, falter=total))


@commands("Give Inspiration tokens", Field("count", number(1, 99)), to="targets", when="fight")
def inspire(play: WarPlay, targets: list[Elohim], count: int = 1) -> None:
    for who in _in_war(play, targets):
        play.log(who, "gains Inspiration", f"tokens {who.tokens} +{count} → {who.tokens + count}", "good")
        play.put(who, tokens=who.tokens + count)


def _in_war(play: WarPlay, targets: list[Elohim]) -> list[Elohim]:
    """Those of a group who are in the War. There must be one."""
    fighting = [who for who in targets if who.fighting]
    need_fighting(play, (fighting or targets)[0])
    return fighting
