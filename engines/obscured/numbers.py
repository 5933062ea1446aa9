"""The published numbers, all in one place."""

from typing import NamedTuple

from engines.core.kinds import DAY, HOUR, MINUTE

ATTRIBUTES = ("strength", "dexterity", "durability", "intellect", "awareness", "charm")
LEAST_MODIFIER = -5
FLOORED_TO_INCAPACITATE = 3
FIXED_HP = 5  # for each level, and once more
BASE_HT, BASE_CT = 10, 11
DICE, SIDES = 2, 10
ROUND_SECONDS = MINUTE

POUNDS_PER_STRENGTH = 7
POUNDS_PER_OVERLOAD = 10
MOST_LOAD_PERCENT = 150

FULL_REST = 8 * HOUR
SLEEP_HOURS = 6
REST_REMOVES = 1
RESUMED_WITHIN = DAY

CAUSES = {"toxin": 1, "injury": 2, "trauma": 2, "drain": 3, "ritual": 3, "psychic": 4}


class Strain(NamedTuple):
    every: int
    points: int


# The causes that the clock repeats, by the name of each one's count on a Hunter.
STRAINS = {
    "sleepless": Strain(DAY, 1),
    "exertion": Strain(HOUR, 1),
    "exposure": Strain(HOUR, 1),
    "oppression": Strain(HOUR, 2),
}

CONDITIONS = (
    "Antihealing Bleeding Blinded Burning Confused Deafened Disarmed Enraged Frozen Grappled Incapacitated "
    "Incorporeal Invisible Mute Petrified Poisoned Prone Slowed Stunned Terrified Unconscious"
)
USUAL_ROUNDS = {"bleeding": 3, "burning": 3}
