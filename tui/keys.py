"""Keys as data. Each is a shortcut for a command, or moves about the dashboard."""

import re
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from string import ascii_lowercase
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from engines.core.game import AnyGame
from engines.core.kinds import MOST_ACTIONS
from engines.core.model import AnyState
from engines.core.refusal import Refusal
from engines.core.wording import shown
from tui.views.rows import Row

if TYPE_CHECKING:
    from tui.desk.desk import Desk
    from tui.desk.mode import Mode


class Amount(Struct, frozen=True):
    """Asks for a number, then row letters. Tab goes through the options."""

    options: tuple[str, ...] = ()


class Rows(Amount, frozen=True):
    """Asks for row letters alone. With none typed or marked, there is no target."""


class Option(Struct, frozen=True):
    key: str
    label: str  # with none, it is not listed
    words: str  # to follow the verb


class Choice(Struct, frozen=True):
    """One more key picks an option, offered for the actor or the targets."""

    options: Callable[[AnyState, list[Any]], list[Option]]
    outcome: Callable[[Any, list[Any]], Row] | None = None  # of a Play, for them: lists what each option would do
    capitals: bool = False  # it is for the party, and a capital letter makes it for the selected one


class Offer(Struct, frozen=True):
    """Something that the next key may take up. Each option's words are whole commands, one a line."""

    text: str
    options: tuple[Option, ...]
    grave: bool = False  # any other key only declines it


class Words(Struct, frozen=True):
    """Asks for the rest of the command."""

    hint: str
    is_name: bool = False
    unit: str = ""  # of a bare number


Ask = Amount | Choice | Words | str | Callable[["Desk"], "Mode"] | None  # a str names a function in tui.desk.actions


class Binding(Struct, frozen=True):
    name: str
    key: str
    label: str
    command: str = ""  # with none, `name` is a function in tui.desk.actions
    ask: Ask = None
    help: str = ""  # by default, the command's
    in_fight: str = ""  # a command that takes the other's place during a fight

    def at(self, state: AnyState) -> "Binding":
        return replace(self, command=self.in_fight) if self.in_fight and state.fight else self

    @property
    def verb(self) -> str:
        return self.command.partition(" ")[0]


def command(name: str, key: str, label: str, ask: Ask = None) -> Binding:
    """A key for the command of the same name."""
    return Binding(name, key, label, name, ask)


def numbered(names: Iterable[str]) -> list[Option]:
    """Names as options, under the keys 1 to 9 and then letters."""
    keys = "123456789abcdefghijklmnopqrstuvwxyz"
    return [Option(key, name, f'"{name}"') for key, name in zip(keys, dict.fromkeys(names), strict=False)]


def _tags_on(state: AnyState, targets: list[Any]) -> list[Option]:
    return numbered(tag.name for who in targets for tag in who.tags)


def _prepared_fights(state: AnyState, whose: list[Any]) -> list[Option]:
    if not state.prepared:
        raise Refusal("No fight is prepared. Mark some foes, and `prepare` puts them by for later.")
    return [
        Option(key, label, words)
        for letter, each in zip(ascii_lowercase, state.prepared.values(), strict=False)
        for key, label, words in (
            (letter, each.name, f'"{each.name}"'),
            (letter.upper(), "  hidden", f'"{each.name}" hidden'),
        )
    ]


def _newcomers(play: Any, whose: list[Any]) -> Row:
    return (
        (", ".join(event.who for event in play.events if event.text.startswith(("appears", "joins the party"))), "dim"),
    )


FIRST = (command("next", "n", "next"), command("undo", "u", "undo"), command("redo", "U", "redo"))
SHARED = (
    command("start", "f", "fight"),
    command("end", "F", "end the fight"),
    command("tag", "c", "condition", "ask_condition"),
    command("untag", "C", "clear a condition", Choice(_tags_on)),
    command("add", "a", "add", "ask_new_sheet"),
    command("set", "A", "edit", "ask_edits"),
    command("remove", "X", "remove"),
    command("clear", "-", "clear the fallen"),
    command("bring", "+", "bring a fight", Choice(_prepared_fights, outcome=_newcomers)),
    command("prepare", "=", "prepare", "ask_fight_name"),
    command("template", "_", "template", "keep_template"),
    command("import", "<", "import", Words("the path of a .toml or .csv file")),
    command("join", "J", "join"),
    command("leave", "L", "leave"),
    command("hide", "H", "hide"),
    command("reveal", "V", "reveal"),
    Binding("hour", ".", "an hour", "wait 1h", help="Let one hour pass"),
    command("skip", ">", "next due"),
    command("wait", "w", "wait", Words("hours, or 45m, 1h30m, 2d", unit="h")),
    command("sleep", "z", "sleep", Words("8 hours unless you say", unit="h")),
    command("days", "Z", "days", Words("how many")),
    command("roll", "o", "roll", Words("2d6+3, 4d6kh3, 10d10>=7")),
    command("note", "N", "note", Words("yours alone, unless it ends public=yes")),
    Binding("seats", "P", "players", help="Show the players' lines and who is connected, once shared"),
    Binding("down", "j", "down", help="Select the next row, or scroll the pane in focus (also the arrow keys)"),
    Binding("up", "k", "up", help="Select the row before, or scroll back (also Page Up, Page Down, Home and End)"),
    Binding("mark", "space", "mark", help="Mark the selected row as a target of the next command"),
    Binding("interrupt", "i", "out of turn", help="The selected character takes the next action, out of turn"),
    Binding("open_sheet", "enter", "sheet", help="Show the selected character's whole sheet"),
    Binding("next_pane", "tab", "pane", help="Move the focus: roster, log, timeline"),
    Binding("find", "/", "find", help="Find a character, or with the log in focus filter it"),
    Binding("cancel", "escape", "cancel", help="Close a prompt, or clear the marks, the filter and the focus"),
    Binding("command_line", ":", "command", help="Type any command, with completion and history"),
    Binding("open_help", "?", "help", help="Search every key and command"),
    Binding("menu", "M", "menu", help="Go to the start screen"),
    Binding("quit", "q", "quit", help="Quit; everything is already saved"),
)
KEY_NAMES = {"enter": "Enter", "escape": "Esc", "tab": "Tab", "space": "Space"}


OWN_ACTIONS = {str(n): Binding(f"use {n}", str(n), "own action", f"use {n}") for n in range(1, MOST_ACTIONS + 1)}
# Digits are a sheet's own actions. The named keys are those that get through tmux and SSH.
CHORDS = "adefgklnoprstuvwxy"
REBINDABLE = re.compile(rf"[^\s\d]|space|enter|tab|backspace|delete|f[1-9]|f1[0-2]|ctrl\+[{CHORDS}]")


class Keymap:
    """A game's own keys among the shared ones, as the config has rebound them."""

    def __init__(self, own: tuple[Binding, ...], rebound: Mapping[str, str] = MappingProxyType({})) -> None:
        self.by_name = {binding.name: binding for binding in (*FIRST, *own, *SHARED, *own)}
        for name, key in rebound.items():
            key = key.lower() if len(key) > 1 else key
            if name == "cancel" or not (key.isprintable() and REBINDABLE.fullmatch(key)):
                allowed = f"one character (no digit), space, enter, tab, f1 to f12, or ctrl+ and one of {CHORDS}"
                raise Refusal(
                    "cancel is always Esc." if name == "cancel" else f"{name} takes {allowed}; not {shown(key)}."
                )
            if name in self.by_name:
                self.by_name[name] = replace(self.by_name[name], key=key)
        self.by_key = dict(OWN_ACTIONS)
        for binding in self.by_name.values():
            if (other := self.by_key.setdefault(binding.key, binding)) is not binding:
                raise Refusal(
                    f"{shown(binding.key)} is the key of both {other.name} and {binding.name}. Give one another key."
                )

    def key(self, name: str) -> str:
        """As the screen spells it."""
        key = self.by_name[name].key
        return KEY_NAMES.get(key, key)

    def for_players(self, game: AnyGame) -> "Keymap":
        """Only the keys of the commands that players may give."""
        theirs = copy(self)
        theirs.by_name = {
            name: each for name, each in self.by_name.items() if each.verb and game.commands[each.verb].players
        }
        theirs.by_key = OWN_ACTIONS | {each.key: each for each in theirs.by_name.values()}
        return theirs

    def spelled_out(self, message: str) -> str:
        """A message with the key beside each command that it names."""
        return re.sub(
            r"`(\w+)`",
            lambda verb: f"{verb[1]} ({self.key(verb[1])})" if verb[1] in self.by_name else f":{verb[1]}",
            message,
        )
