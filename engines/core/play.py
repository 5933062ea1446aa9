"""One command in progress: the state as it stands so far, and the events so far."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic

from msgspec.structs import replace

from engines.core import dice
from engines.core.model import C, Event, EventKind, F, Sight, State, Tone

if TYPE_CHECKING:
    from engines.core.game import Game


class Undecided(Exception):
    """A preview has reached a roll, or gone far enough."""


class Play(Generic[C, F]):
    """States are frozen, so dropping a Play drops all that it did. That is how refusals and previews work."""

    def __init__(
        self,
        game: "Game[C, F]",
        state: State[C, F],
        preview: bool = False,
        progress: Callable[[float], None] | None = None,
    ) -> None:
        self.progress = progress  # told how much of a long wait is done
        self.game = game
        self.state = state
        self.preview = preview
        self.undecided = ""  # why a preview went no further
        self.events: list[Event] = []
        self.answer: list[str] = []  # for a command that only asks, and so is not saved
        self.routine: dict[int, str] = {}  # by place in `events`: lines that may be counted rather than shown
        self.troubled: list[str] = []  # those of the party who passed out, were incapacitated or died
        self.sure: list[Event] = []  # that trouble, where no roll had a say in it
        self.rolled: set[str] = set()  # for whom dice were rolled; "" for free rolls
        self.rolling_all = False

    @property
    def fight(self) -> F:
        assert self.state.fight
        return self.state.fight

    @property
    def everyone(self) -> list[C]:
        return list(self.state.characters.values())

    @property
    def party(self) -> list[C]:
        return [who for who in self.state.characters.values() if who.side == "party"]

    @property
    def fighters(self) -> list[C]:
        return [who for who in self.state.characters.values() if who.fighting]

    def latest(self, who: C) -> C:
        return self.state.characters[who.id]

    def has_turn(self, who: C) -> bool:
        return self.state.fight is not None and self.state.fight.turn == who.id

    def rule(self, name: str) -> Any:
        return self.game.rule(self.state, name)

    def change(self, **values: Any) -> None:
        self.state = replace(self.state, **values)

    def change_fight(self, **values: Any) -> None:
        self.change(fight=replace(self.fight, **values))

    def put(self, who: C, **values: Any) -> C:
        """Stores a character, with any changes given."""
        who = replace(who, **values) if values else who
        self.change(characters={**self.state.characters, who.id: who})
        return who

    def log(
        self,
        who: C | None,
        text: str,
        detail: str = "",
        tone: Tone = "plain",
        at: tuple[C, ...] = (),
        secret: bool = False,
        aside: str = "",
        routine: str = "",
        kind: EventKind = "",
    ) -> None:
        """Adds a line. Numbers belong in `detail`, which players do not see of a foe."""
        sight: Sight = "gm" if secret or (who and who.hidden) else "words" if who and who.side == "foe" else "all"
        moment = self.game.moment(self.state) if self.state.fight else ""
        if routine:
            self.routine[len(self.events)] = routine
        name, about = (who.name, who.id) if who else ("", "")
        names, ids = tuple([each.name for each in at]), tuple(["" if each.hidden else each.id for each in at])
        self.events.append(
            Event(self.state.time, text, name, names, detail, aside, moment, tone, sight, about, ids, kind)
        )

    def lift(self, line: int) -> None:
        """Moves the last line up to that place, as it sums up those that follow."""
        self.events.insert(line, self.events.pop())

    def trouble(self, who: C, text: str, detail: str = "") -> None:
        """Logs that someone has passed out, been incapacitated or died. For the party, time stops."""
        self.log(who, text, detail, "bad", kind="fell")
        if who.side == "party":
            self.troubled.append(who.name)
            if not self.rolled & {"", who.id}:
                self.sure.append(self.events[-1])

    def roll(self, count: int, sides: int, who: C | None = None) -> list[int]:
        """Faces that follow from the seed, the roller and their count of rolls. Free rolls have their own count."""
        if self.preview:
            raise Undecided("the dice decide")
        self.rolled.add(who.id if who else "")
        if who:
            made = self.latest(who).rolls
            self.put(self.latest(who), rolls=made + 1)
        else:
            made = self.state.rolls
            self.change(rolls=made + 1)
        return dice.faces(f"{self.state.seed}/{who.id if who else ''}/{made}", count, sides)

    def amount(self, amount: int | dice.Dice) -> int:
        """A number as it is, or dice rolled and logged. Never below 0."""
        if isinstance(amount, int):
            return amount
        total, working = amount.total(self.roll)
        self.log(None, "Roll", working, secret=True)
        return max(total, 0)


AnyPlay = Play[Any, Any]
