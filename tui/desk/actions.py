"""What keys do that is not simply a command: opening a prompt, or moving about. tui.keys names these functions."""

from typing import TYPE_CHECKING

from engines.core.names import quoted
from engines.core.refusal import Refusal
from tui.desk.choice import ChoicePrompt
from tui.desk.command_line import CommandLine
from tui.desk.find import FindPrompt
from tui.desk.form import Form
from tui.desk.pages import Help, SheetPage
from tui.desk.prompts import AmountPrompt, ConditionPrompt, RowsPrompt, WordsPrompt
from tui.keys import Amount, Binding, Choice, Rows, Words

if TYPE_CHECKING:
    from tui.desk.desk import Desk

PANES = ("roster", "log", "timeline")


def ask(desk: "Desk", binding: Binding) -> None:
    match binding.ask:
        case Rows(options):
            desk.mode = RowsPrompt(desk, binding, options)
        case Amount(options):
            desk.mode = AmountPrompt(desk, binding, options)
        case Words() as words:
            desk.mode = WordsPrompt(desk, binding, words)
        case Choice() as choice:
            desk.mode = ChoicePrompt(desk, binding, choice)
        case str(name):
            globals()[name](desk)
        case opens if opens:
            desk.mode = opens(desk)


def ask_condition(desk: "Desk") -> None:
    desk.mode = ConditionPrompt(desk, desk.keys.by_name["tag"])


def ask_new_sheet(desk: "Desk") -> None:
    desk.mode = Form(desk)


def ask_edits(desk: "Desk") -> None:
    desk.mode = Form(desk, desk.need_selected())


def ask_fight_name(desk: "Desk") -> None:
    desk.marks = desk.marks or (desk.need_selected().id,)
    desk.mode = WordsPrompt(desk, desk.keys.by_name["prepare"], Words("the fight that the marked foes go into", True))


def keep_template(desk: "Desk") -> None:
    desk.need_selected()
    desk.run("template " + " ".join(f"@{quoted(who.name)}" for who in desk.targets()))


def move(desk: "Desk", step: int, pane: str = "") -> None:
    pane = pane or desk.focus
    if pane == "log":
        desk.log.scroll(step)
    elif pane == "timeline":
        desk.timeline_top = min(max(desk.timeline_top + step, 0), 2 * len(desk.state.characters) + 4)
    else:
        desk.select_by(step)


def down(desk: "Desk") -> None:
    move(desk, 1)


def up(desk: "Desk") -> None:
    move(desk, -1)


def mark(desk: "Desk") -> None:
    desk.mark()


def interrupt(desk: "Desk") -> None:
    if not desk.state.fight:
        raise Refusal(f"Outside a {desk.campaign.game.fight_word}, the selected character already acts.")
    desk.out_of_turn, desk.focus = not desk.out_of_turn, "roster"


def next_pane(desk: "Desk", step: int = 1) -> None:
    desk.focus = PANES[(PANES.index(desk.focus) + step) % len(PANES)]


def cancel(desk: "Desk") -> None:
    desk.marks, desk.out_of_turn, desk.focus, desk.timeline_top = (), False, "roster", 0
    desk.settled = desk.state
    desk.log.filter("")


def open_sheet(desk: "Desk") -> None:
    desk.need_selected()
    desk.mode = SheetPage(desk)


def find(desk: "Desk") -> None:
    desk.mode = FindPrompt(desk)


def command_line(desk: "Desk") -> None:
    desk.mode = CommandLine(desk)


def open_help(desk: "Desk") -> None:
    desk.mode = Help(desk)


def seats(desk: "Desk") -> None:
    if not desk.players.host:
        raise Refusal("Nothing is shared. `share` lets players join by SSH.")
    desk.run("share")


def menu(desk: "Desk") -> None:
    desk.leaving = "menu"


def quit(desk: "Desk") -> None:
    desk.leaving = "quit"
