"""What the dashboard asks of a game's view."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from msgspec.structs import replace

from engines.core import tags
from engines.core.game import Game
from engines.core.language import Order
from engines.core.model import C, F, State
from engines.core.names import quoted
from engines.core.own_actions import read
from engines.core.play import Play
from engines.core.refusal import Refusal
from engines.core.runner import perform
from engines.core.secrecy import alias
from tui.keys import Binding, Keymap, Offer, Option
from tui.views.rows import Row, as_many_as_fit, hint, pad, width_of

SheetRow = tuple[str, object, object]  # a label, the base value, the effective value


def flagged(*flags: tuple[object, str, str]) -> list[Row]:
    """Of some (whether, text, roles), those that hold."""
    return [((text, roles),) for holds, text, roles in flags if holds]


def as_logged(play: Play[C, F]) -> Row:
    """An outcome for an action that has no form of its own: the arithmetic that it would log."""
    asked = [play.game.question(ask).partition(". ")[0] for ask in play.state.asks]
    return ((next(iter([*asked, *(event.detail for event in play.events if event.detail)]), ""), ""),)


class GameView(ABC, Generic[C, F]):
    game: Game[C, F]
    keys: tuple[Binding, ...]  # beside the shared ones
    hints: tuple[str, ...]  # the names of keys for the footer during a fight, most used first
    peace_hints: tuple[str, ...]
    answers: tuple[Option, ...] = ()  # to a roll, other than a number
    actions_end_turn = False
    turn_height: int  # rows that the turn view can use

    @abstractmethod
    def status(self, state: State[C, F]) -> Row:
        """Where the fight stands, and the scene, for the header."""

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
    def outcome(self, state: State[C, F], who: C, name: str, line: str, wide: bool) -> Row | Refusal:
        """An action's price and result. `name` is its key's; for one of the sheet's own, its verb, with a `line`."""

    @abstractmethod
    def chart(self, state: State[C, F], who: C, width: int, height: int) -> tuple[str, Sequence[Row]]:
        """A title and a small chart for the selected character. It may be given one row."""

    @abstractmethod
    def timeline(self, state: State[C, F], width: int, height: int, skip: int) -> tuple[str, Sequence[Row]]:
        """A title and what comes next, from `skip` rows on."""

    @abstractmethod
    def sheet(self, state: State[C, F], who: C) -> list[SheetRow]: ...

    def offer(self, before: State[C, F], state: State[C, F], order: Order) -> Offer | None:
        """What the GM is likely to want after a command."""
        return None

    def preview(self, state: State[C, F], who: C | None, command: str, go_on: bool = False) -> Play[C, F] | Refusal:
        """What would come of this character's giving a command, short of what it sets going."""
        line = command if who is None or who is state.acting else f"@{quoted(who.name)} {command}"
        try:
            return perform(self.game, state, line, preview=True, go_on=go_on)
        except Refusal as refusal:
            return refusal.with_traceback(None)

    def preview_time(self, state: State[C, F], who: C, command: str) -> Play[C, F] | Refusal:
        """What some time would do to this character. Nobody else bears on that, so nobody else is worked out."""
        if state.asks:
            return self.preview(state, None, command)
        return self.preview(replace(state, characters={who.id: who}), None, command, go_on=True)

    def action_rows(
        self, state: State[C, F], who: C, keys: Keymap, names: Sequence[str], width: int, height: int, wide: bool
    ) -> list[Row]:
        """A row for each action while there is room, and one row between the rest. The sheet's own come first."""
        own = [(str(n), *read(self.game, action)) for n, action in enumerate(who.actions, 1)]
        acts = [
            (key, label, order.command.name, f"use {key}")
            for key, label, order in own
            if state.fight or order.command.when != "fight"
        ]
        acts += [(keys.key(name), keys.by_name[name].label, name, "") for name in names if name in keys.by_name]
        listed = acts if height >= len(acts) else acts[: max(height - 1, 0)]
        widest = min(max((width_of(label) for _, label, _, _ in listed), default=0), width // 4 + 1)
        rows: list[Row] = []
        for key, label, name, line in listed:
            label, result = f" {pad(label, widest)} ", self.outcome(state, who, name, line, wide)
            if isinstance(result, Refusal):
                rows.append(((f"{key}{label}{result.brief}", "dim"),))
            else:
                rows.append(((key, "key"), (label, ""), *result))
        return [*rows, as_many_as_fit([hint(key, label) for key, label, _, _ in acts[len(listed) :]], width)]

    def all_flags(self, state: State[C, F], who: C, wide: bool) -> list[Row]:
        """The game's flags, with conditions and secrecy among them."""
        major, minor = self.flags(state, who, wide)
        known_as = "" if (known := alias(state, who)) == who.name else known
        secrecy = (
            "ambush" if who.hidden and who.ambush else "hidden" if who.hidden else known_as and f"seen as {known_as}"
        )
        held: list[Row] = [
            (
                (tag.name, "tag"),
                (f" {left}" if (left := tags.time_left(self.game, state, tag, brief=True)) else "", "dim"),
            )
            for tag in who.tags
        ]
        return [*major, *held, *([((secrecy, "dim italic"),)] if secrecy else []), *minor]


AnyView = GameView[Any, Any]
