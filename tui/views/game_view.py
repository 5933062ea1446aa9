"""What the dashboard asks of a game's view."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from engines.core import tags
from engines.core.game import Game
from engines.core.model import C, F, State
from engines.core.names import quoted
from engines.core.play import Play
from engines.core.refusal import Refusal
from engines.core.runner import perform
from tui.keys import Binding, Keymap
from tui.views.rows import Row

SheetRow = tuple[str, object, object]  # a label, the base value, the effective value


class GameView(ABC, Generic[C, F]):
    game: Game[C, F]
    keys: tuple[Binding, ...]  # beside the shared ones
    hints: tuple[str, ...]  # the names of keys for the footer during a fight, most used first
    turn_height: int  # rows that the turn view can use

    @abstractmethod
    def status(self, fight: F) -> str:
        """Where the fight stands, for the header."""

    @abstractmethod
    def heads(self, wide: bool) -> str:
        """The heads of the roster's columns, as wide as the columns."""

    @abstractmethod
    def columns(self, state: State[C, F], who: C, wide: bool) -> Row: ...

    @abstractmethod
    def flags(self, state: State[C, F], who: C, wide: bool) -> tuple[list[Row], list[Row]]:
        """Words for their state: those that matter more than conditions, and those that matter less."""

    @abstractmethod
    def is_down(self, who: C) -> bool: ...

    @abstractmethod
    def turn(self, state: State[C, F], who: C, keys: Keymap, width: int, height: int) -> Sequence[Row]:
        """What one character has in hand, and what each action would do."""

    @abstractmethod
    def chart(self, state: State[C, F], who: C, width: int, height: int) -> tuple[str, Sequence[Row]]:
        """A title and a small chart for the selected character. It may be given one row."""

    @abstractmethod
    def timeline(self, state: State[C, F], width: int, height: int, skip: int) -> tuple[str, Sequence[Row]]:
        """A title and what comes next, from `skip` rows on."""

    @abstractmethod
    def sheet(self, state: State[C, F], who: C) -> list[SheetRow]: ...

    def preview(self, state: State[C, F], who: C, command: str) -> Play[C, F] | Refusal:
        """What would come of this character's giving a command."""
        line = command if who is state.acting else f"@{quoted(who.name)} {command}"
        try:
            return perform(self.game, state, line, preview=True)
        except Refusal as refusal:
            return refusal.with_traceback(None)

    def all_flags(self, state: State[C, F], who: C, wide: bool) -> list[Row]:
        """The game's flags, with conditions and secrecy among them."""
        major, minor = self.flags(state, who, wide)
        held: list[Row] = [
            (
                (tag.name, "tag"),
                (f" {left}" if (left := tags.time_left(self.game, state, tag, brief=True)) else "", "dim"),
            )
            for tag in who.tags
        ]
        return [*major, *held, *([(("hidden", "dim italic"),)] if who.hidden else []), *minor]


AnyView = GameView[Any, Any]
