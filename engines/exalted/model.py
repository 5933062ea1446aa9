"""A character, a battle, and the values that follow from a sheet."""

import re
from typing import Annotated, Literal

from msgspec.structs import replace

from engines.core.fields import InScene, OnSheet, Stored
from engines.core.kinds import Kind, number, one_of, or_auto
from engines.core.model import Character, Fight, State
from engines.core.play import Play
from engines.exalted import numbers as n

Effort = Literal["strenuous", "normal", "resting", "asleep"]
WOUNDS = ("bashing", "lethal", "aggravated")  # mildest first
MOST_LEVELS = 60


def _health(word: str) -> tuple[int, ...]:
    levels = tuple(abs(number(-9, 9).parse(level)) for level in re.split(r"[,;/\s]+", word.strip()))
    if len(levels) > MOST_LEVELS or levels[0] > 2 or list(levels) != sorted(levels):
        raise ValueError
    return levels


ATTRIBUTE, ABILITY, COUNT, MOTES = number(1, 20), number(0, 20), number(0, 99), number(0, 999)
MOBILITY = Kind("N", "a whole number from 0 to 20", lambda word: abs(number(-20, 20).parse(word)))
LEVELS = Kind(
    "N,N,…", f"up to {MOST_LEVELS} penalties in rising order, the first 2 at most, such as 0,1,1,2,2,4", _health
)
ARMOR = replace(one_of(*n.ARMOR), label="NAME")


class Exalt(Character, frozen=True):
    stamina: Annotated[int, OnSheet("With Resistance, the Limit", ATTRIBUTE)] = 2
    resistance: Annotated[int, OnSheet("With Stamina, the Limit", ABILITY)] = 0
    specialty: Annotated[int, OnSheet("In Resistance: hours of grace", number(0, 3))] = 0
    essence: Annotated[int, OnSheet("The fewest dice left by fatigue", number(1, 10))] = 2
    willpower: Annotated[int, OnSheet("The rating", number(0, 10))] = 5
    conviction: Annotated[int, OnSheet("The Virtue, and its channels", number(0, 10))] = 2
    armor: Annotated[str, OnSheet("Sets the next two", ARMOR)] = "none"
    fatigue_value: Annotated[int, OnSheet("The armour check's difficulty", number(0, 10))] = 0
    mobility: Annotated[int, OnSheet("Comes off Dodge DV", MOBILITY)] = 0
    jade: Annotated[bool, OnSheet("Attuned: fatigue value 0")] = False
    dexterity: Annotated[int, OnSheet("For Dodge DV", ATTRIBUTE)] = 2
    dodge: Annotated[int, OnSheet("For Dodge DV", ABILITY)] = 0
    parry: Annotated[int, OnSheet("The whole pool, for Parry DV", COUNT)] = 0
    wits: Annotated[int, OnSheet("For Join Battle", ATTRIBUTE)] = 2
    awareness: Annotated[int, OnSheet("For Join Battle", ABILITY)] = 0
    weapon_speed: Annotated[int, OnSheet("Ticks that an attack takes", number(1, 20))] = 5
    health: Annotated[tuple[int, ...], OnSheet("Each level's penalty", LEVELS)] = n.HEALTH
    mortal: Annotated[bool, OnSheet("Essence 1; DVs round down")] = False
    extra: Annotated[bool, OnSheet("Mortal, frail, no double 10s")] = False
    personal: Annotated[int, OnSheet("Personal motes", MOTES)] = 0
    peripheral: Annotated[int, OnSheet("Peripheral motes", MOTES)] = 0
    relief: Annotated[int, OnSheet("Charms: dice of fatigue ignored", ABILITY)] = 0
    armor_relief: Annotated[int, OnSheet("Charms: off the fatigue value", number(0, 10))] = 0

    temperature: Annotated[Literal["hot", "mild", "cold"], InScene("The weather")] = "mild"
    light: Annotated[Literal["sun", "neutral", "shade"], InScene("Sun is any heat; night is shade")] = "neutral"
    effort: Annotated[Effort, InScene("How hard they are working")] = "normal"
    harsh: Annotated[int, InScene("Hours of grace lost to the weather", number(0, n.MOST_HARSH))] = 0
    laden: Annotated[bool, InScene("A heavy load is strenuous")] = False

    activity_fatigue: Annotated[int, Stored("Points from effort", COUNT)] = 0
    armor_fatigue: Annotated[int, Stored("Points from armour", COUNT)] = 0
    conscious: Annotated[bool, Stored("Holds until their next change")] = True
    armor_on: Annotated[bool, Stored("Their armour is worn")] = True
    willpower_left: Annotated[int, Stored("Temporary Willpower", COUNT)] = 5
    channels_left: Annotated[int, Stored("Of Conviction, this story", COUNT)] = 2
    personal_left: Annotated[int, Stored("Personal motes", MOTES)] = 0
    peripheral_left: Annotated[int, Stored("Peripheral motes", MOTES)] = 0
    bashing: Annotated[int, Stored("Levels filled", COUNT)] = 0
    lethal: Annotated[int, Stored("Levels filled", COUNT)] = 0
    aggravated: Annotated[int, Stored("Levels filled", COUNT)] = 0
    dv_penalty: Annotated[int, Stored("From their last action", COUNT)] = 0
    next_tick: Annotated[int | None, Stored("When they next act", or_auto(number(0, 999_999)))] = None

    # What the clock counts, in seconds unless it says.
    grace_used: int = 0
    strain: int = 0  # toward the next point of activity fatigue
    recovery: int = 0  # toward the next recovery, as rest
    chafing: int = 0  # toward the next armour check, as of the longest interval
    mending: int = 0  # toward the next point of armour fatigue recovered
    awake: int = 0
    out_at: int = 0  # the clock when they passed out
    sleeping: Literal["no", "geared", "ungeared"] = "no"  # during `sleep`

    pushing: bool = False  # Willpower: the penalty is ignored for one action
    channelled_until: int = 0
    stance: Literal["none", "guard", "aim"] = "none"
    aim_from: int = 0  # the tick
    join_battle: int | None = None  # successes, until all have rolled; -1 for a botch

    @property
    def limit(self) -> int:
        return self.stamina + self.resistance

    @property
    def penalty(self) -> int:
        return self.activity_fatigue + self.armor_fatigue

    @property
    def worn(self) -> bool:
        return self.armor_on and self.sleeping != "ungeared"

    @property
    def armor_value(self) -> int:
        """The fatigue value that counts now. At 0 their armour is as good as off."""
        return 0 if self.jade or not self.worn else max(self.fatigue_value - self.armor_relief, 0)

    @property
    def wounds(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    @property
    def wound_penalty(self) -> int:
        return self.health[min(self.wounds, len(self.health)) - 1] if self.wounds else 0

    @property
    def incapacitated(self) -> bool:
        return self.wounds > len(self.health)

    @property
    def dying(self) -> bool:
        return self.incapacitated and not self.bashing

    @property
    def up(self) -> bool:
        """Neither passed out nor Incapacitated."""
        return self.conscious and not self.incapacitated

    def felt(self, clock: int) -> int:
        """The fatigue that comes off pools and DVs."""
        return 0 if self.pushing or clock < self.channelled_until else max(self.penalty - self.relief, 0)

    def pool(self, base: int, clock: int) -> int:
        return max(max(base - self.felt(clock), min(self.essence, base)) - self.wound_penalty, 0)

    def dodge_dv(self, clock: int) -> int:
        pool = self.dexterity + self.dodge + (self.essence if self.essence >= 2 else 0)
        return self._dv(pool, clock, self.mobility if self.worn else 0)

    def parry_dv(self, clock: int) -> int:
        return self._dv(self.parry, clock, 0)

    def _dv(self, pool: int, clock: int, mobility: int) -> int:
        half = (pool - self.felt(clock) + (not self.mortal)) // 2
        return max(half - mobility - self.wound_penalty - self.dv_penalty, 0) if self.up else 0


class Battle(Fight, frozen=True):
    zero: int = 0  # the clock at tick 0
    reaction: int | None = None  # the reaction count, once all have rolled


DayState = State[Exalt, Battle]
DayPlay = Play[Exalt, Battle]


def tick_of(state: DayState) -> int:
    return state.clock - state.fight.zero if state.fight else 0
