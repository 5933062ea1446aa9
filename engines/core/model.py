"""The state of a campaign, and the events that tell how it changed."""

from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Struct

from engines.core.fields import OnSheet
from engines.core.kinds import ACTIONS, DAY, HOUR, NAME

Side = Literal["party", "foe"]
Place = tuple[int, ...]  # where a turn stands in a fight: its round, then whatever orders turns within one


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Anything saved. Defaults are left out of the file, so changing one changes the save format."""


class Tag(Record, frozen=True):
    """A condition, with when it ends: by the clock, at a place in the order, or with someone's turn."""

    name: str
    until: int | None = None
    place: Place | None = None
    edge: Literal["start", "end"] | None = None
    whose: str = ""
    turns: int = 0  # of theirs still to begin


class Character(Record, frozen=True, cache_hash=True):
    id: str
    name: Annotated[str, OnSheet("What they are called", NAME)]
    side: Annotated[Side, OnSheet("Whose side they are on")] = "foe"
    hidden: Annotated[bool, OnSheet("Kept secret from the players")] = False
    ambush: Annotated[bool, OnSheet("Hidden until they first act")] = False
    mob: str = ""  # the name that theirs was numbered from, if they were added hidden
    actions: Annotated[tuple[str, ...], OnSheet("Their own, as NAME: command; NAME: command", ACTIONS)] = ()
    fighting: bool = False
    met: bool = False  # they have been in a fight
    sits_out: bool = False
    tags: tuple[Tag, ...] = ()
    rolls: int = 0


class Fight(Record, frozen=True):
    turn: str = ""  # whose it is; nobody's while time passes or rolls are waited for
    place: Place = (0,)
    rows: tuple[str, ...] = ()  # who has each row letter


class Ask(Record, frozen=True):
    """A roll that the rules call for."""

    who: str
    what: str  # in the game's words
    dice: int
    difficulty: int | None = None
    bonus: int = 0
    manner: str = ""
    secret: bool = False  # its difficulty is the GM's alone


class Sleeper(Record, frozen=True):
    who: str
    geared: bool = False
    safe: bool = True
    watch: int = 0  # seconds of it spent awake
    resumes: bool = False  # a sleep that was cut short


class Passage(Record, frozen=True):
    """A stretch of time under way."""

    left: int
    done: int = 0
    sleepers: tuple[Sleeper, ...] = ()
    stretches: int = 0  # of ordinary days still to come: a waking one and a night each
    careful: bool = False
    fatigue: dict[str, int] = {}  # noqa: RUF012; when careful, each one's as last seen
    pause_at: int | None = None  # when careful, the clock at which the scene needs another look
    unfinished: bool = False  # the clock stands at a second whose rolls come first
    stopping: bool = False


class Group(Record, frozen=True):
    """A sheet kept for later, with its values as they would be typed."""

    name: str
    count: int
    sheet: dict[str, str]


class Prepared(Record, frozen=True):
    name: str
    groups: tuple[Group, ...]

    def __str__(self) -> str:
        return ", ".join(f"{each.name} ×{each.count}" if each.count > 1 else each.name for each in self.groups)


C = TypeVar("C", bound=Character)
F = TypeVar("F", bound=Fight)


class State(Record, Generic[C, F], frozen=True):
    seed: str
    clock: int = 0  # seconds since the campaign began
    began: int = 8 * HOUR  # the time of day at clock 0
    characters: dict[str, C] = {}
    fight: F | None = None
    rules: dict[str, str | int | bool] = {}
    added: int = 0  # the last id given
    numbering: dict[str, int] = {}  # noqa: RUF012; the highest number that each name has had
    seen_numbering: dict[str, int] = {}  # noqa: RUF012; the same, as the players count
    aliases: dict[str, str] = {}  # noqa: RUF012; by id, where players know another name, or none
    rolls: int = 0
    known_tags: tuple[str, ...] = ()
    scene: dict[str, str | int | bool] = {}  # noqa: RUF012; the party's, and so a newcomer's
    templates: dict[str, Group] = {}  # noqa: RUF012; by folded name
    prepared: dict[str, Prepared] = {}
    asks: tuple[Ask, ...] = ()
    passage: Passage | None = None
    paused: Passage | None = None  # what was left when time last stopped early

    @property
    def acting(self) -> C | None:
        """Whoever's turn it is."""
        return self.characters.get(self.fight.turn) if self.fight else None

    @property
    def time(self) -> int:
        """Seconds since the midnight that began day 1."""
        return self.began + self.clock


AnyState = State[Any, Any]
Tone = Literal["plain", "turn", "good", "warn", "bad"]
EventKind = Literal["", "start", "said", "harm", "tired", "fell", "routine"]  # what the recap makes of an event
Sight = Literal["all", "words", "gm"]  # what players may know of an event: all, all but its detail, or nothing


class Event(Record, frozen=True, cache_hash=True):
    """One line of the log."""

    time: int
    text: str
    who: str = ""
    at: tuple[str, ...] = ()  # whom it was aimed at
    detail: str = ""  # the arithmetic
    aside: str = ""  # more of it, which only the GM sees
    moment: str = ""  # where a fight stood
    tone: Tone = "plain"
    sight: Sight = "all"
    about: str = ""  # the id of `who`
    at_ids: tuple[str, ...] = ()  # of `at`; "" for one who was hidden
    kind: EventKind = ""

    @property
    def stamp(self) -> str:
        return self.moment or hour_of(self.time)

    @property
    def headline(self) -> str:
        return f"{self.text}{' at' * (' ' in self.text)} {', '.join(self.at)}" if self.at else self.text

    @property
    def working(self) -> str:
        return f"{self.detail} ({self.aside})" if self.aside and self.detail else self.detail or self.aside

    @property
    def sentence(self) -> str:
        said = f"{self.who} {self.headline}" if self.who else self.headline
        return f"{said}: {self.working}" if self.working else said

    def __str__(self) -> str:
        return f"{self.stamp} {self.sentence}"


def hour_of(time: int) -> str:
    return f"{time % DAY // HOUR:02}:{time % HOUR // 60:02}"


def day_of(time: int) -> int:
    return time // DAY + 1
