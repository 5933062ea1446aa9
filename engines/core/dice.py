"""Dice expressions, and faces that follow from a campaign's seed."""

import re
from collections.abc import Callable
from struct import unpack

from msgspec import Struct

from engines.core.fields import Field
from engines.core.kinds import Kind, either, number
from engines.core.refusal import Refusal

MOST_DICE = 1000
MOST_SIDES = 1000
MOST_TERMS = 20
_TERM = re.compile(r"([-+])(?:(\d{0,9})d(\d{1,9})(?:k([hl])(\d{1,9}))?(?:>=(\d{1,9}))?|(\d{1,6}))(?=[-+]|$)")


def faces(key: str, count: int, sides: int) -> list[int]:
    """Fair dice that are the same whenever the key is, and give nothing of the key away."""
    from hashlib import shake_128  # Most runs of a script roll nothing, and it is slow to load.

    return [value % sides + 1 for value in unpack(f">{count}Q", shake_128(key.encode()).digest(8 * count))]


class Term(Struct, frozen=True):
    sign: str
    count: int
    sides: int = 0  # 0 for a plain number
    keep: int = 0  # the highest so many, or below 0 the lowest
    target: int | None = None  # count the dice that reach it

    def value(self, rolled: list[int]) -> int:
        if self.keep:
            rolled = sorted(rolled, reverse=self.keep > 0)[: abs(self.keep)]
        return sum(rolled) if self.target is None else sum(face >= self.target for face in rolled)


class Dice(Struct, frozen=True):
    text: str
    terms: tuple[Term, ...]

    @property
    def count(self) -> int:
        return sum(term.count for term in self.terms if term.sides)

    def total(self, roll: Callable[[int, int], list[int]]) -> tuple[int, str]:
        """The result, and the working that shows every die."""
        total, working = 0, []
        for term in self.terms:
            rolled = roll(term.count, term.sides) if term.sides else [term.count]
            total += term.value(rolled) * (-1 if term.sign == "-" else 1)
            working += ["−" if term.sign == "-" else "+", show_faces(rolled) if term.sides else str(term.count)]
        return total, f"{self.text} {' '.join(working).removeprefix('+ ')} = {total}"


def show_faces(rolled: list[int]) -> str:
    return f"[{' '.join(map(str, rolled))}]"


def parse(typed: str) -> Dice:
    text = re.sub(r"\s*([-+]|>=)\s*", r"\1", typed.strip().casefold().removeprefix("=").replace("−", "-"))
    signed = text if text.startswith(("-", "+")) else f"+{text}"
    terms: list[Term] = []
    position = 0
    while position < len(signed):
        if not (match := _TERM.match(signed, position)):
            raise ValueError
        terms.append(_term(*match.groups()))
        position = match.end()
    if len(terms) > MOST_TERMS or (dice := Dice(text, tuple(terms))).count > MOST_DICE:
        raise Refusal(f"One roll takes at most {MOST_DICE:,} dice, in at most {MOST_TERMS} terms.")
    return dice


def _term(sign: str, count: str, sides: str, end: str, keep: str, target: str, constant: str) -> Term:
    if constant:
        return Term(sign, int(constant))
    dice = int(count or 1)
    if not dice or not 1 <= int(sides) <= MOST_SIDES:
        raise Refusal(f"Roll at least one die, with 1 to {MOST_SIDES:,} sides.")
    if keep and not 1 <= int(keep) <= dice:
        raise Refusal(f"Keep from 1 to {dice} of {dice} dice.")
    return Term(sign, dice, int(sides), int(keep or 0) * (-1 if end == "l" else 1), int(target) if target else None)


def _with_dice(typed: str) -> Dice:
    dice = parse(typed)
    if not dice.count:
        raise ValueError
    return dice


DICE = Kind("DICE", "dice such as 2d6+3, 4d6kh3 or 10d10>=7", _with_dice)
AMOUNT = Field("amount", either(number(0, 9999), DICE), required=True)
