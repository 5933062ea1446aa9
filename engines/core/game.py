"""What the core asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic

from msgspec.structs import replace

from engines.core import asks, clock, elsewhere, fight, own_actions, prepared, roster, scene, secrecy, table_talk, tags
from engines.core.command import Command
from engines.core.fields import Field, fields_of
from engines.core.model import Ask, C, F, Passage, Sleeper, State
from engines.core.play import Play
from engines.core.refusal import Refusal

SHARED = (
    fight.commands,
    own_actions.commands,
    tags.commands,
    roster.commands,
    prepared.commands,
    secrecy.commands,
    clock.commands,
    scene.commands,
    asks.commands,
    table_talk.commands,
    elsewhere.history,
    elsewhere.dashboard,
)


class Game(ABC, Generic[C, F]):
    name: str
    character: type[C]
    state_type: type[State[C, F]]
    fight_word = "fight"
    round_word = "round"
    round_seconds: int
    tires = False  # the clock tires the party
    own_commands: tuple[Iterable[Command], ...]
    house_rules: tuple[Field, ...] = ()
    conditions: tuple[str, ...] = ()  # to offer
    usual_rounds: Mapping[str, int] = MappingProxyType({})  # that a condition lasts, by its folded name
    abbreviations: Mapping[str, str] = MappingProxyType({})  # of fields in a file; "" for a trait that is no field
    demo_title: str
    demo: str  # commands, one a line

    @cached_property
    def commands(self) -> dict[str, Command]:
        return {
            command.name: command for table in (*self.own_commands, *SHARED, *self.own_commands) for command in table
        }

    @cached_property
    def fields(self) -> dict[str, Field]:
        """All that `set` takes."""
        return fields_of(self.character)

    @cached_property
    def sheet(self) -> dict[str, Field]:
        return {name: field for name, field in self.fields.items() if field.on_sheet}

    @cached_property
    def rules(self) -> dict[str, Field]:
        return {rule.name: rule for rule in (*self.house_rules, asks.WHOSE_DICE, *clock.DAYLIGHT)}

    @cached_property
    def scene(self) -> dict[str, Field]:
        return {name: field for name, field in self.fields.items() if field.in_scene}

    def scene_of(self, state: State[C, F]) -> dict[str, Any]:
        return {name: state.scene.get(name, field.default) for name, field in self.scene.items()}

    def rule(self, state: State[C, F], name: str) -> Any:
        return state.rules.get(name, self.rules[name].default)

    # The sheet

    def values(self, state: State[C, F], who: C) -> dict[str, Any]:
        """What each field that `set` takes stands at."""
        reported = {name: value for name, value in self.report_on(state, who).items() if name not in self.sheet}
        return {name: reported[name] if name in reported else getattr(who, name) for name in self.fields}

    def sheet_of(self, state: State[C, F], who: C, whole: bool = False) -> dict[str, Any]:
        """What `add` would need to make them again. Unless `whole`, less what goes without saying."""
        values = self.values(state, who)
        sheet = {name: values[name] for name in self.sheet if values[name] is not None}
        needed = {name: value for name, value in sheet.items() if value != self.sheet[name].default}
        if whole:
            return sheet
        # One field may imply another, so a default that is not what would come about is kept.
        play = Play(self, self.state_type(seed=""))
        self.create(play, self.character(id=who.id, name=who.name), needed)
        implied = self.values(play.state, play.latest(who))
        return needed | {name: value for name, value in sheet.items() if value != implied[name]}

    @abstractmethod
    def create(self, play: Play[C, F], who: C, given: dict[str, Any]) -> None:
        """Stores a new character, with what follows from their sheet."""

    def edit(self, play: Play[C, F], who: C, values: dict[str, Any]) -> None:
        """Stores what `set` changed, with what follows from it."""
        play.put(replace(who, **values))

    def wounds_kept(self, who: C, values: dict[str, Any]) -> dict[str, Any]:
        """What must be set beside an imported sheet's values, to leave them as hurt as they were."""
        return {}

    def rules_changed(self, play: Play[C, F]) -> None:
        """A house rule has been set, which may change how people stand."""

    @abstractmethod
    def summary(self, who: C) -> str:
        """What a new sheet comes to, for the log."""

    # The fight

    @abstractmethod
    def new_fight(self, state: State[C, F]) -> F: ...

    @abstractmethod
    def enter(self, play: Play[C, F], who: C) -> None:
        """Someone joins the fight, at its start or late."""

    @abstractmethod
    def leave(self, play: Play[C, F], who: C) -> None:
        """Someone is out of the fight, or it has ended."""

    @abstractmethod
    def takes_turns(self, who: C) -> bool: ...

    def end_turn(self, play: Play[C, F], who: C) -> None:
        """What `next` does to them."""

    @abstractmethod
    def advance(self, play: Play[C, F]) -> None:
        """Gives the next turn with `fight.give_turn`, or lets time pass first, and is then called again."""

    @abstractmethod
    def moment(self, state: State[C, F]) -> str:
        """Where a fight stands, in a few characters, to stamp the log."""

    # The clock. It tires the party only, and a game that it does not tire needs none of these.

    def time_begins(self, play: Play[C, F]) -> None:
        """Time is about to pass, in a fight or out of one."""

    def dues(self, state: State[C, F], who: C) -> list[tuple[int, str]]:
        """In how many seconds each thing falls due for them. The clock stops at the soonest."""
        return []

    def elapse(self, state: State[C, F], who: C, seconds: int) -> C:
        """Them, after some seconds in which nothing falls due before the last."""
        return who

    def begin_instant(self, play: Play[C, F], who: C) -> None:
        """Calls for any roll that has fallen due."""

    def finish_instant(self, play: Play[C, F], who: C) -> None:
        """All else that has fallen due, once the rolls are made."""

    def time_passed(self, play: Play[C, F], seconds: int) -> None:
        """One stretch of time outside a fight has ended."""

    def fall_asleep(self, play: Play[C, F], who: C, sleeper: Sleeper) -> None: ...

    def wake(self, play: Play[C, F], who: C, sleeper: Sleeper, sleep: Passage) -> None:
        """The sleep has ended, or with time still left been cut short."""

    def needs_sleep(self, state: State[C, F], who: C, seconds: int) -> bool:
        """Whether staying awake so much longer would tire them."""
        return False

    def pause_in(self, state: State[C, F]) -> int | None:
        """Seconds until the scene will be wrong if the GM does not change it."""
        return None

    def fatigue(self, who: C) -> int:
        return 0

    def on_brink(self, state: State[C, F], who: C) -> bool:
        """Whether the next fatigue that they gain could be trouble."""
        return False

    # Dice

    def settle(self, play: Play[C, F], who: C, ask: Ask, typed: str) -> None:
        """Applies a roll that it called for: the table's answer, or with none typed the app's own roll."""
        raise NotImplementedError

    def question(self, ask: Ask) -> str:
        """What to roll, and what to answer."""
        raise NotImplementedError

    def usual_roll(self, play: Play[C, F]) -> str:
        """The working of `roll` with no dice named."""
        raise Refusal("roll needs dice, such as: roll 2d6+3.")

    # What players see and do

    @abstractmethod
    def word_for(self, who: C) -> str:
        """Their state, with no numbers."""

    @abstractmethod
    def upcoming(self, state: State[C, F]) -> Iterator[tuple[str, C]]:
        """The turns after this one: when, and whose."""

    @abstractmethod
    def staged_fight(self, state: State[C, F], party: dict[str, C], turn: str) -> F:
        """The fight as the party alone would have it. `turn` is one of their ids, or nothing."""

    def staged(self, who: C) -> C:
        """One of the party under the id that players know, with anything that held the old id put right."""
        return who

    def may_interrupt(self, who: C) -> bool:
        """Whether their player may act outside their turn."""
        return False

    def forbids_player(self, state: State[C, F], verb: str, targets: list[C]) -> str:
        """Why a player may not do what the GM could, if there is a reason."""
        return ""

    # STATE

    @abstractmethod
    def report(self, state: State[C, F]) -> dict[str, Any]:
        """The game's own top-level keys of STATE."""

    @abstractmethod
    def report_on(self, state: State[C, F], who: C) -> dict[str, Any]:
        """The game's own keys of one character in STATE, beside or in place of their fields."""


AnyGame = Game[Any, Any]
