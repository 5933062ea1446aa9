"""An elohim, a War, and the values that follow from a sheet."""

from bisect import bisect_right
from typing import Annotated, Literal, get_args

from engines.core.fields import OnSheet, Stored
from engines.core.kinds import number, or_auto
from engines.core.model import Character, Fight, Record, State
from engines.core.play import Play
from engines.elohim import numbers as n

Condition = Literal["normal", "weary", "fatigued"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)  # from best to worst
POOLS = ("endurance", "resolve", "passion")
RATING = number(1, 999)
CURRENT = number(n.LEAST_CURRENT, 999)
SMALL = number(0, 99)


def stamina_from(endurance: int) -> int:
    return n.BASE_STAMINA + max(endurance, 0) // n.ENDURANCE_PER_STAMINA


def speed_from(swiftness: int) -> int:
    further = max(swiftness - n.SPEED_STEPS[-1], 0) // n.FURTHER_SPEED_STEP
    return min(n.BASE_SPEED + bisect_right(n.SPEED_STEPS, swiftness) + further, n.MOST_SPEED)


class Elohim(Character, frozen=True):
    swiftness: Annotated[int, OnSheet("Gives Speed and the order of Turns", number(0, 999))] = 20
    endurance: Annotated[int, OnSheet("Gives Stamina; Defeated at 0", RATING)] = 20
    resolve: Annotated[int, OnSheet("Defeated at 0", RATING)] = 20
    passion: Annotated[int, OnSheet("Defeated at 0", RATING)] = 20
    might: Annotated[int, OnSheet("For the Host to look up", number(0, 999))] = 20
    control: Annotated[int, OnSheet("For the Host to look up", number(0, 999))] = 20
    tier: Annotated[int, OnSheet("Gives Inspiration tokens", number(1, len(n.TOKENS_BY_TIER)))] = 1
    # These two move with their formulas, so each stays the same distance from it.
    stamina: Annotated[int | None, OnSheet("Unworn, if Items change it", or_auto(number(1, 199)))] = None
    speed: Annotated[int | None, OnSheet("If Items change it", or_auto(number(n.LEAST_SPEED, n.MOST_SPEED)))] = None
    tiebreak: Annotated[int, OnSheet("At equal Swiftness, higher goes first", number(-99, 99))] = 0

    current_endurance: Annotated[int, Stored("Endurance less Wear", CURRENT)] = 20
    current_resolve: Annotated[int, Stored("Resolve less Wear", CURRENT)] = 20
    current_passion: Annotated[int, Stored("Passion less Wear", CURRENT)] = 20
    ap: Annotated[int, Stored("AP left in their own Turn", SMALL)] = 0
    readied: Annotated[int, Stored("Readied AP", SMALL)] = 0
    carried: Annotated[int, Stored("AP carried to their next Turn", number(0, n.TURN_AP))] = 0
    exertion: Annotated[int, Stored("Exertion", number(0, 999))] = 0
    allowance: Annotated[int, Stored("Exertion still to be ignored", SMALL)] = n.ALLOWANCE
    building: Annotated[int, Stored("Building Exertion", SMALL)] = 0
    songs: Annotated[int, Stored("Songs being sung", number(0, len(n.SONG_EXERTION) - 1))] = 0
    effects: Annotated[tuple[str, ...], Stored("How many Effects are maintained", number(0, n.MOST_EFFECTS))] = ()
    condition: Annotated[Condition, Stored("Holds until their next change")] = "normal"
    hindered: Annotated[bool, Stored("Holds until their next change")] = False
    stance: Annotated[bool, Stored("In Defensive Stance")] = False
    falter: Annotated[int, Stored("Falter waiting for AP", number(0, n.MOST_FALTER))] = 0
    tokens: Annotated[int, Stored("Inspiration tokens", SMALL)] = 0

    full_stance: bool = False
    line: tuple[int, ...] = ()  # on this Cycle's Scroll: Speed, then their rank within a Segment
    last_cycle: int = 0  # in which they took a Turn
    history: tuple[int, ...] = ()  # Exertion as each of their recent Turns ended

    @property
    def current_stamina(self) -> int:
        from_items = 0 if self.stamina is None else self.stamina - stamina_from(self.endurance)
        return max(stamina_from(self.current_endurance) + from_items, 1)

    @property
    def current_speed(self) -> int:
        return speed_from(self.swiftness) if self.speed is None else min(max(self.speed, n.LEAST_SPEED), n.MOST_SPEED)

    @property
    def cap(self) -> int:
        return 2 * self.current_stamina + n.CAP_OVER_DOUBLE

    @property
    def level(self) -> Condition:
        """The Condition that their Exertion calls for. While it is worse than their Condition, it is pending."""
        stamina = self.current_stamina
        return CONDITIONS[(self.exertion > stamina) + (self.exertion > 2 * stamina)]

    @property
    def defeated(self) -> bool:
        return self.current_endurance <= 0 or self.current_resolve <= 0 or self.current_passion <= 0

    def current(self, pool: str) -> int:
        value: int = getattr(self, f"current_{pool}")
        return value


def worse(condition: Condition, than: Condition) -> bool:
    return CONDITIONS.index(condition) > CONDITIONS.index(than)


class Before(Record, frozen=True):
    """All that a Turn's opening reads and changes, as it was before."""

    exertion: int
    building: int
    songs: int
    effects: tuple[str, ...]
    condition: Condition
    hindered: bool
    stance: bool
    full_stance: bool
    readied: int
    falter: int


class War(Fight, frozen=True):
    ap: int = 0  # that this Turn began with
    first: bool = False  # it is their first Turn of the Cycle
    spent: bool = False  # they have spent AP in it
    before: Before | None = None
    fresh: bool = False  # the opening can still be worked out again
    chosen_stance: Literal["turn", "full"] | None = None
    chosen_songs: int | None = None

    @property
    def cycle(self) -> int:
        return self.place[0]

    @property
    def segment(self) -> str:
        return n.PLAY_ORDER[self.place[1]]


WarState = State[Elohim, War]
WarPlay = Play[Elohim, War]
