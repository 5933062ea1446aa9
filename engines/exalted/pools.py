"""Pools of d10s: their successes, their odds, and their working for the log."""

from functools import cache
from typing import NamedTuple

from engines.core.dice import show_faces
from engines.core.kinds import either, number, one_of
from engines.core.model import Ask
from engines.core.wording import counted
from engines.exalted import numbers as n
from engines.exalted.model import DayPlay, Exalt

EXTRA_SUCCESSES = 10  # that stunts and Charms may add to a result from the table


class Rolled(NamedTuple):
    successes: int
    botch: bool
    faces: str = ""

    def __str__(self) -> str:
        return f"{self.faces} → {'botch' if self.botch else self.successes}".lstrip()


def worth(face: int, extra: bool) -> int:
    return (face >= n.SUCCESS_FROM) + (face == n.SIDES and not extra)


def score(faces: list[int], extra: bool) -> Rolled:
    successes = sum([worth(face, extra) for face in faces])
    return Rolled(successes, not successes and 1 in faces, show_faces(faces))


def result_of(play: DayPlay, who: Exalt, ask: Ask, typed: str) -> Rolled:
    """The table's answer, or the app's own roll. A pool of 0 fails unrolled."""
    if typed:
        answer = either(number(0, 2 * ask.dice + EXTRA_SUCCESSES), one_of("botch")).read(typed, "result")
        return Rolled(0, True) if answer == "botch" else Rolled(answer, False)
    return score(sorted(play.roll(ask.dice, n.SIDES, who), reverse=True), who.extra) if ask.dice else Rolled(0, False)


@cache
def _spread(dice: int, extra: bool) -> tuple[float, ...]:
    """The chance of each number of successes."""
    if not dice:
        return (1.0,)
    chances = [0.0] * (2 * dice + 1)
    for so_far, chance in enumerate(_spread(dice - 1, extra)):
        for face in range(1, n.SIDES + 1):
            chances[so_far + worth(face, extra)] += chance / n.SIDES
    return tuple(chances)


@cache
def odds(dice: int, difficulty: int, extra: bool) -> tuple[float, float]:
    """The chances of passing and of failing. Each is exactly 0 if it cannot happen."""
    chances = _spread(dice, extra)
    return sum(chances[difficulty:]), sum(chances[:difficulty])


def dice_of(count: int) -> str:
    return counted(count, "die").replace("dies", "dice")


def working(who: Exalt, base: int, clock: int) -> str:
    """How a pool comes from its base."""
    felt, wounds = who.felt(clock), who.wound_penalty
    steps = f" −{felt} fatigue" if felt else ""
    if base - felt < min(who.essence, base):
        steps += f", floor {min(who.essence, base)}"
    steps += f" −{wounds} wounds" if wounds else ""
    return f"{base}{steps} = {dice_of(who.pool(base, clock))}" if steps else dice_of(base)
