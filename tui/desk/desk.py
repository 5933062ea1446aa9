"""The dashboard's one router, from a mode and a key to a command."""

import time
from collections.abc import Callable
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from engines.core import elsewhere
from engines.core.clock import CAREFUL
from engines.core.language import parse
from engines.core.model import AnyState, Character
from engines.core.names import quoted
from engines.core.orders import out_of_place
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal
from engines.core.runner import perform
from engines.core.wording import shown
from saves.campaign import Campaign, Unconfirmed
from saves.faults import explain
from tui import games
from tui.desk import offers
from tui.desk.command_line import CommandLine
from tui.desk.form import Form
from tui.desk.log_pane import LogPane
from tui.desk.mode import Mode
from tui.desk.pages import Answer, Help, SheetPage
from tui.desk.prompts import AmountPrompt, ChoicePrompt, ConditionPrompt, FindPrompt, RowsPrompt, WordsPrompt
from tui.desk.roll_prompt import RollPrompt
from tui.keys import KEY_NAMES, Amount, Binding, Choice, Offer, Option, Rows, Words
from tui.views import roster

if TYPE_CHECKING:
    from tui.remote.host import Host

REACTION_SECONDS = 0.8  # a key this soon after a player moved play on was meant for how things stood before
PANES = ("roster", "log", "timeline")
STEPS = {"down": 1, "up": -1, "pagedown": 10, "pageup": -10, "end": 10**6, "home": -(10**6)}
DESK_WORDS = {"q": "quit", "quit": "quit", "menu": "menu", "help": "open_help"}


class Desk:
    """What the GM is looking at and has half typed. The game's state is the campaign's alone."""

    def __init__(self, campaign: Campaign, rebound: dict[str, str], wake: Callable[[], None]) -> None:
        self.campaign, self.wake = campaign, wake
        self.view = games.load(campaign.game.name)
        self.keys = games.keymap(self.view, rebound)
        self.log = LogPane(campaign)
        self.mode: Mode | None = None
        self.notice = (campaign.notice, "warn")
        self.focus = "roster"
        self.selected = ""
        self.marks: tuple[str, ...] = ()
        self.out_of_turn = False
        self.roster_top = self.timeline_top = 0
        self.offer = offers.on_opening(campaign)
        self.roll = RollPrompt(self)
        self.settled = self.state  # the last state with no roll waited for and no time left over
        self.just_passed = False  # an action has ended a turn, and habit will press `next`
        self.host: Host | None = None  # while it is shared
        self.player_passed_at = 0.0  # when a player's command last moved play on
        self.copied = ""  # for the clipboard
        self.leaving = ""  # "quit" or "menu"
        self.follow(None)

    @property
    def state(self) -> AnyState:
        return self.campaign.state

    @cached_property
    def history(self) -> list[str]:
        """Typed lines, oldest first. It begins as the campaign's last commands."""
        recent = [entry.command for entry in islice(self.campaign.history(), 200) if " " in entry.command]
        return list(dict.fromkeys(recent))[::-1]

    # Input

    def guarded(self, doing: str, action: Callable[[], None]) -> None:
        """Whatever goes wrong becomes one line, and the game goes on."""
        self.notice = ("", "")
        try:
            action()
        except Exception as error:
            self.notice = (self.keys.spelled_out(explain(error, doing)), "bad")

    def key(self, key: str) -> None:
        self.guarded(key, lambda: self._route(key))

    def _route(self, key: str) -> None:
        offer, self.offer = self.offer, None
        if offer and (taken := next((option for option in offer.options if option.key == key), None)):
            self.marks = ()
            for line in taken.words.splitlines():
                self.run(line, confirmed=offer.grave)
        elif offer and offer.grave:
            self.notice = ("Not done.", "accent")
        elif self.mode and key in ("escape", "ctrl+c"):
            if isinstance(self.mode, FindPrompt):
                self.cancel()
            self.mode = None
        elif self.mode:
            self.mode.key(key)
        elif self.state.asks and self.roll.takes(key):
            self.roll.key(key)
        elif key in self.keys.by_key:
            self.press(self.keys.by_key[key])
        elif key in STEPS:
            self.move(STEPS[key])
        elif key == "shift+tab":
            self.next_pane(-1)
        elif key == "ctrl+c":
            raise Refusal(f"{self.keys.key('quit')} quits. Everything is already saved.")
        else:
            raise Refusal(
                f"{shown(KEY_NAMES.get(key, key))} does nothing here. {self.keys.key('open_help')} lists the keys."
            )

    def paste(self, text: str) -> None:
        """Pasted text is never taken as keys."""
        self.offer = None
        if not self.mode or isinstance(self.mode, Answer):
            self.mode = CommandLine(self)
        mode = self.mode
        self.guarded("paste", lambda: mode.paste(text))

    def press(self, binding: Binding) -> None:
        game, ask = self.campaign.game, binding.ask
        if not binding.command:
            getattr(self, binding.name)()
            return
        if refusal := out_of_place(game, self.state, binding.verb):
            raise refusal
        if binding.name == "next" and self.just_passed and self.state.acting:
            self.just_passed = False
            self.notice = (f"{self.state.acting.name} is up. Press it again to pass their turn.", "accent")
            return
        if game.commands[binding.verb].to == "targets":
            self.need_selected()
        if isinstance(ask, Rows):
            self.mode = RowsPrompt(self, binding, ask.options)
        elif isinstance(ask, Amount):
            self.mode = AmountPrompt(self, binding, ask.options)
        elif isinstance(ask, Words):
            self.mode = WordsPrompt(self, binding, ask)
        elif isinstance(ask, Choice):
            self.mode = ChoicePrompt(self, binding, ask)
        elif isinstance(ask, str):
            getattr(self, ask)()
        elif ask:
            self.mode = ask(self)
        else:
            self.run(binding.command)

    # Commands

    @property
    def chosen(self) -> Character | None:
        return self.state.characters.get(self.selected)

    def need_selected(self) -> Character:
        if not self.chosen:
            raise Refusal(f"There is nobody yet. {self.keys.key('add')} adds a character.")
        return self.chosen

    @property
    def actor(self) -> Character | None:
        return self.chosen if self.out_of_turn or not self.state.fight else self.state.acting

    def targets(self) -> list[Character]:
        return [self.state.characters[held] for held in self.marks or filter(None, [self.selected])]

    def aimed(self, line: str) -> str:
        """The command with the actor and targets that the screen implies."""
        order = parse(self.campaign.game, line)
        command, line = order.command, line.strip()
        if not order.targets and (
            (command.to == "targets" and order.actor is None) or (command.to == "anyone" and self.marks)
        ):
            line += "".join(f" @{quoted(who.name)}" for who in self.targets())
        if CAREFUL.name in command.fields_in(self.campaign.game) and CAREFUL.name not in order.values:
            line += f" {CAREFUL.name}=yes" * self.campaign.game.tires
        actor = self.actor
        if order.actor is None and command.by == "actor" and actor and actor is not self.state.acting:
            line = line if command.name == "next" else f"@{quoted(actor.name)} {line}"
        return line

    def preview(self, line: str) -> AnyPlay | Refusal:
        try:
            line = self.aimed(line)
            if (command := parse(self.campaign.game, line).command) in (*elsewhere.history, *elsewhere.dashboard):
                return Refusal(command.help)
            return perform(self.campaign.game, self.state, line, preview=True)
        except Refusal as refusal:
            return refusal
        except Exception as error:
            return Refusal(explain(error, line))

    def run(self, line: str, confirmed: bool = False) -> None:
        before = self.state
        line = self.aimed(line)
        order = parse(self.campaign.game, line)
        if order.command in elsewhere.dashboard and order.command.name != "import":
            from tui.desk import sharing

            sharing.obey(self, order)
            return
        implied = order.command.name == "result" or (order.command.by == "actor" and order.actor is None)
        if implied and time.monotonic() - self.player_passed_at < REACTION_SECONDS:
            self.player_passed_at = 0.0
            raise Refusal("A player has just moved play on, so that was not done. Look, and give it again.")
        try:
            if order.command.name == "import":
                done = self.campaign.import_sheets(Path(order.values["file"].strip("'\"")).expanduser(), confirmed)
            else:
                done = self.campaign.do(line, confirmed)
        except Unconfirmed as warning:
            self.offer = Offer(str(warning), (Option("y", "do it", line),), grave=True)
            return
        if order.targets:
            self.marks = ()
        if order.command.by == "actor":
            self.out_of_turn = False
        self.log.filter("")
        self.follow(before)
        if self.view.actions_end_turn and order.command.name in ("next", "undo", "redo", "end"):
            self.just_passed = False
        elif self.view.actions_end_turn and order.command.by == "actor" and _turn(before) != _turn(self.state):
            self.just_passed = True
        self.offer = offers.after(self.view, self.settled, self.state, order)
        if self.host:
            self.host.held = order.command.name == "undo"
            self.offer = offers.HELD if self.host.held and self.host.present else self.offer
        self.settled = self.settled if self.state.asks or self.state.paused else self.state
        if len(done.answer) > 1 or (done.answer and self.state is before):
            self.mode = Answer(self, line, done.answer)
        elif done.answer:
            self.notice = (done.answer[0], "accent")
        elif grave := [event for event in done.events if event.tone == "bad"]:
            self.notice = (" · ".join(f"{event.who} {event.text}" for event in grave[:8]), "bad")

    def run_typed(self, line: str) -> None:
        if line in self.history:
            self.history.remove(line)
        self.history.append(line)
        if line in DESK_WORDS:
            getattr(self, DESK_WORDS[line])()
        else:
            self.run(line)

    def follow(self, before: AnyState | None) -> None:
        """After a change the selection goes with the turn, or to a newcomer, or stays near where it was."""
        state, was = self.state, roster.listed(before).ids if before and not self.chosen else []
        self.marks = tuple(held for held in self.marks if held in state.characters)
        turn, last_turn = _turn(state), _turn(before)
        if turn != last_turn:
            self.out_of_turn, self.timeline_top = False, 0
        if state.asks:
            self.selected = state.asks[0].who
        elif state.acting and (turn != last_turn or (before and before.asks)):
            self.selected = state.acting.id
        elif before and state.added > before.added and str(before.added + 1) in state.characters:
            self.selected = str(before.added + 1)
        elif not self.chosen:
            ids = roster.listed(state).ids
            self.selected = (
                ids[min(was.index(self.selected) if self.selected in was else 0, len(ids) - 1)] if ids else ""
            )

    # Remote players

    @property
    def is_typing(self) -> bool:
        """Whether the GM has begun something whose meaning a player's command could change."""
        waiting = self.out_of_turn or self.roll.editor.text or (self.offer and self.offer.grave)
        return bool(waiting or (self.mode and self.mode.holds_players))

    def listen(self, publish: bool = False) -> None:
        try:
            if self.host:
                self.host.publish() if publish else self.host.listen()
        except Exception as error:
            self.notice = (self.keys.spelled_out(explain(error, "sharing")), "bad")
            self.stop_sharing(meant=False)

    def stop_sharing(self, meant: bool) -> None:
        host, self.host = self.host, None
        if host:
            self.mode = None if getattr(self.mode, "host", None) is host else self.mode
            host.close(meant)

    def run_for_player(self, line: str, player: str) -> None:
        """The GM's selection and marks stay where they are."""
        before = self.state
        self.campaign.do(line, player=player)
        if before.asks != self.state.asks or _turn(before) != _turn(self.state):
            self.player_passed_at, self.just_passed = time.monotonic(), False
        if self.offer and any("undo" in option.words for option in self.offer.options):
            self.offer = None

    # Keys that are no command. tui.keys names them.

    def move(self, step: int, pane: str = "") -> None:
        pane = pane or self.focus
        if pane == "log":
            self.log.scroll(step)
        elif pane == "timeline":
            self.timeline_top = min(max(self.timeline_top + step, 0), len(self.state.characters))
        else:
            self.select_by(step)

    def select_by(self, step: int) -> None:
        ids = roster.listed(self.state).ids
        at = ids.index(self.need_selected().id) + step
        self.selected = ids[at % len(ids) if abs(step) == 1 else min(max(at, 0), len(ids) - 1)]

    def down(self) -> None:
        self.move(1)

    def up(self) -> None:
        self.move(-1)

    def mark(self) -> None:
        held = self.need_selected().id
        self.marks = tuple(each for each in self.marks if each != held) if held in self.marks else (*self.marks, held)

    def interrupt(self) -> None:
        if not self.state.fight:
            raise Refusal(f"Outside a {self.campaign.game.fight_word}, the selected character already acts.")
        self.out_of_turn, self.focus = not self.out_of_turn, "roster"

    def next_pane(self, step: int = 1) -> None:
        self.focus = PANES[(PANES.index(self.focus) + step) % len(PANES)]

    def cancel(self) -> None:
        self.marks, self.out_of_turn, self.focus, self.timeline_top = (), False, "roster", 0
        self.settled = self.state
        self.log.filter("")

    def open_sheet(self) -> None:
        self.need_selected()
        self.mode = SheetPage(self)

    def find(self) -> None:
        self.mode = FindPrompt(self)

    def command_line(self) -> None:
        self.mode = CommandLine(self)

    def open_help(self) -> None:
        self.mode = Help(self)

    def ask_condition(self) -> None:
        self.mode = ConditionPrompt(self, self.keys.by_name["tag"])

    def ask_new_sheet(self) -> None:
        self.mode = Form(self)

    def ask_edits(self) -> None:
        self.mode = Form(self, self.need_selected())

    def ask_fight_name(self) -> None:
        self.marks = tuple(who.id for who in self.targets() or [self.need_selected()])
        self.mode = WordsPrompt(
            self, self.keys.by_name["prepare"], Words("the fight that the marked foes go into", True)
        )

    def keep_template(self) -> None:
        self.run("template " + " ".join(f"@{quoted(who.name)}" for who in self.targets() or [self.need_selected()]))

    def seats(self) -> None:
        if not self.host:
            raise Refusal("Nothing is shared. `share` lets players join by SSH.")
        self.run("share")

    def menu(self) -> None:
        self.leaving = "menu"

    def quit(self) -> None:
        self.leaving = "quit"


def _turn(state: AnyState | None) -> object:
    return (state.fight.turn, state.fight.place) if state and state.fight else None
