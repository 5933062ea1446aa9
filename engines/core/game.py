"""What the core asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Generic

from msgspec.structs import replace

from engines.core import clock, fight, roster, table_talk, tags
from engines.core.command import Command
from engines.core.fields import Field, fields_of
from engines.core.model import C, F, State
from engines.core.play import Play
from engines.core.refusal import Refusal

SHARED = (fight.commands, tags.commands, roster.commands, clock.commands, table_talk.commands)


class Game(ABC, Generic[C, F]):
    name: str
    character: type[C]
    state_type: type[State[C, F]]
    fight_word = "fight"
    round_word = "round"
    round_seconds: int
    own_commands: tuple[Iterable[Command], ...]
    house_rules: tuple[Field, ...] = ()
    conditions: tuple[str, ...] = ()  # to offer
    demo_title: str
    demo: str  # commands, one a line

    @cached_property
    def commands(self) -> dict[str, Command]:
        return {command.name: command for table in (*self.own_commands, *SHARED) for command in table}

    @cached_property
    def fields(self) -> dict[str, Field]:
        """All that `set` takes."""
        return fields_of(self.character)

    @cached_property
    def sheet(self) -> dict[str, Field]:
        return {name: field for name, field in self.fields.items() if field.on_sheet}

    @cached_property
    def rules(self) -> dict[str, Field]:
        return {rule.name: rule for rule in self.house_rules}

    def rule(self, state: State[C, F], name: str) -> Any:
        return state.rules.get(name, self.rules[name].default)

    # The sheet

    def values(self, state: State[C, F], who: C) -> dict[str, Any]:
        """What each field that `set` takes stands at."""
        reported = {name: value for name, value in self.report_on(state, who).items() if name not in self.sheet}
        return {name: reported[name] if name in reported else getattr(who, name) for name in self.fields}

    @abstractmethod
    def create(self, play: Play[C, F], who: C, given: dict[str, Any]) -> None:
        """Stores a new character, with what follows from their sheet."""

    def edit(self, play: Play[C, F], who: C, values: dict[str, Any]) -> None:
        """Stores what `set` changed, with what follows from it."""
        play.put(replace(who, **values))

    @abstractmethod
    def summary(self, who: C) -> str:
        """What a new sheet comes to, for the log."""

    # The fight

    @abstractmethod
    def new_fight(self) -> F: ...

    @abstractmethod
    def enter(self, play: Play[C, F], who: C) -> None:
        """Someone joins the fight, at its start or late."""

    @abstractmethod
    def leave(self, play: Play[C, F], who: C) -> None:
        """Someone is out of the fight, or it has ended."""

    @abstractmethod
    def takes_turns(self, who: C) -> bool: ...

    @abstractmethod
    def end_turn(self, play: Play[C, F], who: C) -> None: ...

    @abstractmethod
    def advance(self, play: Play[C, F]) -> None:
        """Gives the next turn, with `fight.give_turn`. There is someone to take it."""

    @abstractmethod
    def moment(self, fight: F) -> str:
        """Where a fight stands, in a few characters, to stamp the log."""

    # The rest

    @abstractmethod
    def time_passed(self, play: Play[C, F], seconds: int) -> None:
        """So much time went by outside a fight, in one command."""

    def usual_roll(self, play: Play[C, F]) -> str:
        """The working of `roll` with no dice named."""
        raise Refusal("roll needs dice, such as: roll 2d6+3.")

    @abstractmethod
    def report(self, state: State[C, F]) -> dict[str, Any]:
        """The game's own top-level keys of STATE."""

    @abstractmethod
    def report_on(self, state: State[C, F], who: C) -> dict[str, Any]:
        """The game's own keys of one character in STATE."""


AnyGame = Game[Any, Any]
