"""The published numbers, all in one place."""

from typing import NamedTuple

# Stamina and Speed
BASE_STAMINA = 3
ENDURANCE_PER_STAMINA = 10
BASE_SPEED = 7
SPEED_STEPS = (7, 14, 22, 30, 39, 48, 58, 68, 79, 90, 102, 114, 127, 140, 154, 168, 183, 198, 214, 230, 247, 264)
FURTHER_SPEED_STEP = 18
LEAST_SPEED, MOST_SPEED = 3, 49

# The War Scroll
CYCLE_SECONDS = 5
TURN_AP = 7
FILL_ORDER = "1A2B3C4"
PLAY_ORDER = "1234ABC"


class Cost(NamedTuple):
    ap: int
    exerts: bool = True  # as much as its normal AP cost
    weary: int = 0  # more Exertion while Weary
    defensive: int = 0  # more AP in Defensive Stance or hindered


COSTS = {
    "strike": Cost(3, weary=1, defensive=1),
    "maneuver": Cost(3),
    "effect": Cost(2, weary=1),
    "immediate": Cost(2, weary=1),
    "target": Cost(1),
    "move": Cost(1, exerts=False),
    "spend": Cost(1, exerts=False),
}

# Exertion
ALLOWANCE = 3
CAP_OVER_DOUBLE = 7
HINDERED_UNTIL_BELOW = 7
UPKEEP = ((0, 0, 0), (4, 1, 1), (7, 2, 2), (9, 3, 2), (11, 4, 2), (12, 5, 2))  # up to so many Effects, upkeep, Weary
MOST_EFFECTS = UPKEEP[-1][0]
SONG_EXERTION = (0, 3, 5, 6)
WEARY_SONGS = 1
RECOVERY_SECONDS = 60

# Wear, Falter and Inspiration
LEAST_CURRENT = -40
MOST_FALTER = 7
WEAR_PER_FALTER = 3
TOKENS_BY_TIER = (3, 4, 5, 7)
TOKEN_EXERTION, TOKEN_FALTER, TOKEN_AP = 3, 3, 2
STANCE_GUARD = 3

# The roll
ROLL_DICE, ROLL_SIDES = 7, 12
AGAINST_UP_TO, FOR_FROM = 3, 9
