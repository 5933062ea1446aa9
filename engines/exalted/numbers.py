"""The published numbers, all in one place."""

from typing import NamedTuple

from engines.core.kinds import HOUR

# Dice
SIDES, SUCCESS_FROM = 10, 7

# Activity fatigue
STRENUOUS_POINT = HOUR
RECOVERY = 3 * HOUR  # of rest
RECOVERY_RATE = {"resting": 1, "asleep": 3}
AWAKE_HOURS = 20
SLEEP_REPAYS = 3  # seconds awake, for each second asleep
LEAST_TIME_OUT = HOUR
CHANNEL_SECONDS = 60
MOST_HARSH = 3

# Armour fatigue
BASE_INTERVAL, LONGEST_INTERVAL = 4 * HOUR, 8 * HOUR
DOUBLINGS = {"hot": -1, "sun": -1, "strenuous": -1, "cold": 1, "shade": 1, "resting": 1, "asleep": 1}
ARMOR_RECOVERY = 8 * HOUR
ARMOR = {  # mobility, fatigue value
    "none": (0, 0),
    "chain shirt": (0, 1),
    "breastplate": (1, 1),
    "buff jacket": (1, 2),
    "reinforced buff jacket": (2, 2),
    "lamellar": (2, 1),
    "reinforced breastplate": (2, 1),
    "chain hauberk": (3, 2),
    "articulated plate": (3, 2),
    "plate-and-chain": (4, 3),
    "superheavy plate": (4, 3),
    "chain swathing": (6, 5),
    "artifact chain shirt": (0, 0),
    "artifact breastplate": (0, 0),
    "artifact reinforced buff jacket": (1, 0),
    "artifact lamellar": (1, 0),
    "artifact reinforced breastplate": (1, 1),
    "artifact articulated plate": (2, 1),
    "artifact superheavy plate": (2, 2),
}

# Ticks
LATEST_FIRST_TICK = 6
MOST_AIM = 3
HEALTH = (0, 1, 1, 2, 2, 4)
EXTRA_HEALTH = (1, 3)


class Action(NamedTuple):
    speed: int | None  # None for the weapon's
    dv: int


ACTIONS = {
    "attack": Action(None, 1),
    "flurry": Action(None, 1),  # for each attack
    "guard": Action(3, 0),
    "aim": Action(3, 1),
    "dash": Action(3, 2),
    "misc": Action(5, 1),
    "charm": Action(6, 1),
}
