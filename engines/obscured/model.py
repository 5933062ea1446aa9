"""A Hunter or a Horror, and the values that follow from a sheet and its Fatigue."""

import re
from functools import lru_cache
from operator import attrgetter
from typing import Annotated, Literal

from msgspec.structs import replace

from engines.core.fields import InScene, OnSheet, Stored
from engines.core.kinds import Kind, number, one_of, or_auto
from engines.core.model import Character, Fight, Record, State
from engines.core.play import Play
from engines.obscured import numbers as n

ATTRIBUTE = replace(one_of(*n.ATTRIBUTES), label="ATTRIBUTE")


def _attributes(word: str) -> tuple[str, ...]:
    named = [] if word.casefold() == "none" else [ATTRIBUTE.parse(each) for each in re.split(r"[,;\s]+", word.strip())]
    return tuple(each for each in n.ATTRIBUTES if each in named)


def _score(word: str) -> int:
    if word.startswith("+"):
        raise ValueError
    return int(number(1, 40).parse(word))


SCORE = Kind("N", "the score (not its modifier), a whole number from 1 to 40", _score)
POINTS, HIT_POINTS = number(0, 99), number(1, 9999)
ATTRIBUTES = Kind("ATTRIBUTE,…", f"none, or with commas between them any of {ATTRIBUTE.wanted}", _attributes)


_scores = attrgetter(*n.ATTRIBUTES)


def base_of(score: int) -> int:
    return (score - 10) // 2


@lru_cache(maxsize=1024)
def _modifiers(scores: tuple[int, ...], felt: int, protected: tuple[str, ...]) -> tuple[dict[str, int], int]:
    """The effective modifiers, and how many of them Fatigue has brought to the least."""
    bases = dict(zip(n.ATTRIBUTES, map(base_of, scores), strict=True))
    found = {
        each: max(base - (0 if each in protected else max(felt, 0)), n.LEAST_MODIFIER) for each, base in bases.items()
    }
    return found, sum(found[each] == n.LEAST_MODIFIER < base for each, base in bases.items())


class BrokenSleep(Record, frozen=True):
    """A safe sleep that was too short, kept in case it is resumed."""

    rested: int
    slept: int
    geared: bool
    ended: int  # by the clock


class Hunter(Character, frozen=True):
    # A Hunter's max_hp and ht are turned into hp_rolls and ht_bonus. A Horror keeps them as they are.
    max_hp: Annotated[int | None, OnSheet("With no Fatigue", or_auto(HIT_POINTS))] = None
    ht: Annotated[int | None, OnSheet("With no Fatigue", or_auto(POINTS))] = None
    level: Annotated[int, OnSheet("Multiplies Durability in max HP", number(1, 30))] = 1
    strength: Annotated[int, OnSheet("The score; × 7 pounds carried", SCORE)] = 10
    dexterity: Annotated[int, OnSheet("The score; for HT and Pace", SCORE)] = 10
    durability: Annotated[int, OnSheet("The score; for max HP", SCORE)] = 10
    intellect: Annotated[int, OnSheet("The score", SCORE)] = 10
    awareness: Annotated[int, OnSheet("The score; for Pace", SCORE)] = 10
    charm: Annotated[int, OnSheet("The score", SCORE)] = 10
    core: Annotated[str, OnSheet("Gives CM, CT and ability dice", ATTRIBUTE)] = "strength"
    hp_rolls: Annotated[int | None, OnSheet("All HP dice, in place of max_hp", or_auto(HIT_POINTS))] = None
    ht_bonus: Annotated[int, OnSheet("From gear, in place of ht", number(-99, 99))] = 0
    load: Annotated[int, OnSheet("Pounds carried", number(0, 9999))] = 0
    ward: Annotated[int, OnSheet("Fatigue that modifiers ignore", number(0, 20))] = 0
    protected: Annotated[tuple[str, ...], OnSheet("Attributes that Fatigue spares", ATTRIBUTES)] = ()
    rests_geared: Annotated[bool, OnSheet("Gear does not spoil their rest")] = False
    sleep_hours: Annotated[int, OnSheet("Sleep needed for a full rest", number(0, 24))] = n.SLEEP_HOURS

    effort: Annotated[Literal["strenuous", "normal"], InScene("1 Fatigue an hour if strenuous")] = "normal"
    temperature: Annotated[Literal["extreme", "mild"], InScene("1 Fatigue an hour if extreme")] = "mild"
    oppressive: Annotated[bool, InScene("2 Fatigue an hour")] = False

    fatigue: Annotated[int, Stored("The total, overload included", POINTS)] = 0
    overload: Annotated[int, Stored("The part that comes from load", POINTS)] = 0
    hp: Annotated[int, Stored("Current HP", number(0, 9999))] = 0
    charges_spent: Annotated[int, Stored("Since their last full rest", POINTS)] = 0
    dead: Annotated[bool, Stored("No brings them back")] = False
    pace: Annotated[int | None, Stored("Their place in this fight", number(-99, 99))] = None

    pace_tie: int = 0  # effective Awareness at the roll
    # Seconds toward the next Fatigue from each strain.
    sleepless: int = 0
    exertion: int = 0
    exposure: int = 0
    oppression: int = 0
    sleeping: Literal["no", "safe", "unsafe"] = "no"
    broken: BrokenSleep | None = None

    def base(self, attribute: str) -> int:
        return base_of(getattr(self, attribute))

    @property
    def modifiers(self) -> dict[str, int]:
        """The effective ones. Everything below uses them once, and never takes Fatigue off again."""
        return _modifiers(_scores(self), self.fatigue - self.ward, self.protected)[0]

    def modifier(self, attribute: str) -> int:
        return self.modifiers[attribute]

    @property
    def hp_limit(self) -> int:
        if self.max_hp is not None:
            return self.max_hp
        rolls = n.FIXED_HP * (self.level + 1) if self.hp_rolls is None else self.hp_rolls
        return max(rolls + self.level * self.modifier("durability"), 0)

    @property
    def hit_threshold(self) -> int:
        return n.BASE_HT + self.modifier("dexterity") + self.ht_bonus if self.ht is None else self.ht

    @property
    def pace_bonus(self) -> int:
        return self.modifier("dexterity") + self.modifier("awareness")

    @property
    def cm(self) -> int:
        return self.modifier(self.core)

    @property
    def ct(self) -> int:
        return n.BASE_CT + self.cm

    def ability_dice(self, least: int) -> int:
        """Also their limit of charges."""
        return max(self.cm, least)

    @property
    def capacity(self) -> int:
        return self.strength * n.POUNDS_PER_STRENGTH

    @property
    def incapacitated(self) -> bool:
        floored = _modifiers(_scores(self), self.fatigue - self.ward, self.protected)[1]
        return floored >= n.FLOORED_TO_INCAPACITATE and not self.dead

    @property
    def downed(self) -> bool:
        return not self.hp and not self.dead


class Encounter(Fight, frozen=True):
    acted: bool = False
    bonus_acted: bool = False


HuntState = State[Hunter, Encounter]
HuntPlay = Play[Hunter, Encounter]
