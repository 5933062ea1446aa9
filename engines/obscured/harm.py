"""Fatigue by cause, damage and death."""

from collections.abc import Iterator

from msgspec.structs import replace

from engines.core.command import Table, needed
from engines.core.dice import AMOUNT, Dice
from engines.core.kinds import either, number, one_of
from engines.obscured import numbers as n
from engines.obscured.fatigue import gained, store
from engines.obscured.model import Hunter, HuntPlay

CAUSES = n.CAUSES | {name: strain.points for name, strain in n.STRAINS.items()}

commands = Table("Harm")


@commands(
    "Gain Fatigue, by points or by cause",
    needed("cause", either(number(1, 99), replace(one_of(*CAUSES), label="CAUSE"))),
    to="targets",
)
def fatigue(play: HuntPlay, targets: list[Hunter], cause: int | str) -> None:
    points, why = (cause, f"+{cause}") if isinstance(cause, int) else (CAUSES[cause], f"{cause} +{CAUSES[cause]}")
    for who in hunters_among(play, targets):
        store(play, gained(who, points), "tires", why, "warn")


@commands("Take off HP, down to 0", AMOUNT, to="targets")
def damage(play: HuntPlay, targets: list[Hunter], amount: int | Dice) -> None:
    points = play.amount(amount)
    for who in living(play, targets):
        store(play, replace(who, hp=max(who.hp - points, 0)), "is hurt", f"−{points}")


@commands("Restore HP, up to the present maximum", AMOUNT, to="targets")
def heal(play: HuntPlay, targets: list[Hunter], amount: int | Dice) -> None:
    points = play.amount(amount)
    for who in living(play, targets):
        store(play, replace(who, hp=who.hp + points), "is healed", f"+{points}", "good")


@commands("An ability or a hazard kills outright", to="targets")
def kill(play: HuntPlay, targets: list[Hunter]) -> None:
    for who in living(play, targets):
        store(play, replace(who, dead=True), "")


def living(play: HuntPlay, targets: list[Hunter]) -> Iterator[Hunter]:
    for who in targets:
        if who.dead:
            play.log(who, "is dead, and is passed over", secret=True)
        else:
            yield who


def hunters_among(play: HuntPlay, targets: list[Hunter]) -> Iterator[Hunter]:
    for who in living(play, targets):
        if who.side == "party":
            yield who
        else:
            play.log(who, "is a Horror, and has no Fatigue", secret=True)
