"""The dashboard's one router, from a mode and a key to a command."""

from collections.abc import Callable
from functools import cached_property
from itertools import islice
from pathlib import Path

from engines.core import elsewhere
from engines.core.language import Order, parse
from engines.core.model import AnyState
from engines.core.orders import out_of_place
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal
from engines.core.runner import perform
from engines.core.wording import shown
from saves.campaign import Campaign, Done, Unconfirmed
from saves.faults import explain
from tui import games
from tui.desk import actions, offers
from tui.desk.command_line import CommandLine
from tui.desk.log_pane import LogPane
from tui.desk.mode import Mode
from tui.desk.pages import Answer
from tui.desk.players import Players
from tui.desk.roll_prompt import RollPrompt
from tui.desk.selection import Selection, turn_of
from tui.keys import KEY_NAMES, Binding, Offer, Option

STEPS = {"down": 1, "up": -1, "pagedown": 10, "pageup": -10, "end": 10**6, "home": -(10**6)}
TYPED_KEYS = {"q": "quit", "quit": "quit", "menu": "menu", "help": "open_help"}


class Desk(Selection):
    """What the GM is looking at and has half typed. The game's state is the campaign's alone."""

    def __init__(self, campaign: Campaign, rebound: dict[str, str], wake: Callable[[], None]) -> None:
        super().__init__(campaign)
        self.view = games.load(campaign.game.name)
        self.keys = games.keymap(self.view, rebound)
        self.log, self.roll, self.players = LogPane(campaign), RollPrompt(self), Players(self, wake)
        self.mode: Mode | None = None
        self.notice = (campaign.notice, "warn")
        self.offer = offers.on_opening(campaign)
        self.focus = "roster"
        self.roster_top = self.timeline_top = 0
        self.settled = self.state  # the last state with no roll waited for and no time left over
        self.just_passed = False  # an action has ended a turn, and habit will press `next`
        self.copied = ""  # for the clipboard
        self.leaving = ""  # "quit" or "menu"

    @cached_property
    def history(self) -> list[str]:
        """Typed lines, oldest first. It begins as the campaign's last commands."""
        recent = [entry.command for entry in islice(self.campaign.history(), 200) if " " in entry.command]
        return list(dict.fromkeys(recent))[::-1]

    def report(self, error: Exception, doing: str) -> None:
        self.notice = (f"✗ {self.keys.spelled_out(explain(error, doing))}", "bad")

    def guarded(self, doing: str, action: Callable[[], None]) -> None:
        """Whatever goes wrong becomes one line, and the game goes on."""
        self.notice = ("", "")
        try:
            action()
        except Exception as error:
            self.report(error, doing)

    def key(self, key: str) -> None:
        self.guarded(key, lambda: self._route(key))

    def _route(self, key: str) -> None:
        offer, self.offer = self.offer, None
        if offer and (taken := next((option for option in offer.options if option.key == key), None)):
            self.marks = ()
            for line in taken.words.splitlines():
                self.notice = ("", "")
                self.run(line, confirmed=offer.grave)
        elif offer and offer.grave:
            self.notice = ("Not done.", "accent")
        elif self.mode and key in ("escape", "ctrl+c"):
            self.mode.cancel()
        elif self.mode:
            self.mode.key(key)
        elif self.state.asks and self.roll.takes(key):
            self.roll.key(key)
        elif key in self.keys.by_key:
            self.press(self.keys.by_key[key])
        elif key in STEPS:
            actions.move(self, STEPS[key])
        elif key == "shift+tab":
            actions.next_pane(self, -1)
        elif key == "ctrl+c":
            raise Refusal(f"{self.keys.key('quit')} quits. Everything is already saved.")
        else:
            raise Refusal(
                f"{shown(KEY_NAMES.get(key, key))} does nothing here. {self.keys.key('open_help')} lists the keys."
            )

    def paste(self, text: str) -> None:
        """Pasted text is never taken as keys."""
        self.offer = None
        if not self.mode or not self.mode.holds_players:
            self.mode = CommandLine(self)
        mode = self.mode
        self.guarded("paste", lambda: mode.paste(text))

    def press(self, binding: Binding) -> None:
        game, binding = self.campaign.game, binding.at(self.state)
        if not binding.command:
            getattr(actions, binding.name)(self)
            return
        if refusal := out_of_place(game, self.state, binding.verb):
            raise refusal
        if game.commands[binding.verb].to == "targets":
            self.need_selected()
        if binding.name == "next" and self.just_passed and self.state.acting:
            self.just_passed = False
            self.notice = (f"{self.state.acting.name} is up. Press it again to pass their turn.", "accent")
        elif binding.ask:
            actions.ask(self, binding)
        else:
            self.run(binding.command)

    def preview(self, line: str) -> AnyPlay | Refusal:
        try:
            line = self.aimed(line)
            if (command := parse(self.campaign.game, line).command) in (*elsewhere.history, *elsewhere.dashboard):
                return Refusal(command.help)
            return perform(self.campaign.game, self.state, line, preview=True)
        except Exception as error:
            return Refusal(explain(error, line))

    def run_typed(self, line: str) -> None:
        if line in self.history:
            self.history.remove(line)
        self.history.append(line)
        if line in TYPED_KEYS:
            self.press(self.keys.by_name[TYPED_KEYS[line]])
        else:
            self.run(line)

    def run(self, line: str, confirmed: bool = False) -> None:
        before, line = self.state, self.aimed(line)
        order = parse(self.campaign.game, line)
        self.players.need_no_surprise(order)
        try:
            if order.command.name == "import":
                path = order.values["file"].strip("'\"").replace("\\ ", " ")  # as a file dragged in is written
                done = self.campaign.import_sheets(Path(path).expanduser(), confirmed)
            elif order.command in elsewhere.dashboard:
                from tui.desk import sharing

                sharing.obey(self, order)
                return
            else:
                done = self.campaign.do(line, confirmed)
        except Unconfirmed as warning:
            self.offer = Offer(str(warning), (Option("y", "do it", line),), grave=True)
            return
        self._tidy(order, before)
        self._tell(line, done, before)

    def _tidy(self, order: Order, before: AnyState) -> None:
        """Brings the screen into line with what a command did."""
        verb, acted, moved = order.command.name, order.command.by == "actor", turn_of(before) != turn_of(self.state)
        self.marks = () if order.targets else self.marks
        self.out_of_turn &= not acted
        self.timeline_top *= not moved
        self.log.filter("")
        self.follow(before)
        if verb in ("next", "undo", "redo", "end"):
            self.just_passed = False
        elif acted and moved:
            self.just_passed = self.view.actions_end_turn
        self.offer = offers.after(self.view, self.settled, self.state, order)
        if host := self.players.host:
            host.held = verb == "undo" or (verb == "redo" and host.held)
            self.offer = offers.HELD if host.held and host.present else self.offer
        if not (self.state.asks or self.state.paused):
            self.settled = self.state

    def _tell(self, line: str, done: Done, before: AnyState) -> None:
        if len(done.answer) > 1 or (done.answer and not done.events and self.state is before):
            self.mode = Answer(self, line, done.answer)
        elif done.answer:
            self.notice = (done.answer[0], "accent")
        elif grave := [event for event in done.events if event.tone == "bad"]:
            self.notice = ("! " + " · ".join(f"{event.who} {event.text}" for event in grave[:8]), "bad")
