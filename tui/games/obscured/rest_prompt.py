"""The rest prompt: gear and watches Hunter by Hunter, with what each will recover."""

from typing import TYPE_CHECKING

from engines.core.kinds import HOUR
from engines.core.names import quoted
from engines.core.refusal import Refusal
from engines.obscured import numbers as n
from engines.obscured.model import Hunter, HuntPlay
from tui.desk.mode import Mode, foretold
from tui.games.obscured.outcomes import change
from tui.views.panels import Panel, docked, panel
from tui.views.rows import Row, hints, pad_name, window

if TYPE_CHECKING:
    from tui.desk.desk import Desk

LONGEST = 48  # hours


class RestPrompt(Mode):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.hunters: list[Hunter] = [w for w in desk.state.characters.values() if w.side == "party" and not w.dead]
        if not self.hunters:
            raise Refusal("There is no Hunter to rest. `add` one first.")
        self.hours, self.safe, self.resume = n.FULL_REST // HOUR, True, False
        self.awake = {who.id for who in self.hunters if desk.marks and who.id not in desk.marks}
        self.geared: set[str] = set()
        self.watch: dict[str, int] = {}
        self.at = next((index for index, who in enumerate(self.hunters) if who.id == desk.selected), 0)
        self.top = 0

    def key(self, key: str) -> None:
        chosen = self.hunters[self.at].id
        match key:
            case "enter":
                self.desk.run(self.line())
                self.close()
            case "j" | "down" | "tab" | "k" | "up" | "shift+tab":
                self.at = (self.at + (1 if key in ("j", "down", "tab") else -1)) % len(self.hunters)
            case "left" | "right" | "-" | "+":
                self.hours = min(max(self.hours + (1 if key in ("right", "+") else -1), 1), LONGEST)
            case "g" | "space":
                self.geared ^= {chosen}
            case "G":
                self.geared = set() if self.geared else {who.id for who in self.hunters}
            case "a":
                self.awake ^= {chosen}
            case "s":
                self.safe = not self.safe
            case "r":
                self.resume = not self.resume
            case _ if key in tuple("0123456789"):
                self.watch[chosen] = int(key)
            case _:
                raise Refusal("That key does nothing here. Enter rests, and Esc cancels.")

    def click(self, row: int) -> None:
        if 0 <= (at := self.top + row - 3) < len(self.hunters):
            self.at = at

    def line(self) -> str:
        if not (sleepers := [who for who in self.hunters if who.id not in self.awake]):
            raise Refusal("Nobody sleeps. Press a on someone, or Esc.")
        gear = ",".join(f"@{who.name}" for who in sleepers if who.id in self.geared)
        watch = ",".join(f"@{who.name}:{self.watch[who.id]}h" for who in sleepers if self.watch.get(who.id))
        words = [f"sleep {self.hours}h", "resume" * self.resume, "safe=no" * (not self.safe)]
        words += [gear and f'gear="{gear}"', watch and f'watch="{watch}"']
        words += [f"@{quoted(who.name)}" for who in sleepers] if self.awake or self.desk.marks else []
        return " ".join(filter(None, words))

    def preview(self) -> HuntPlay | Refusal:
        try:
            return self.desk.preview(self.line())
        except Refusal as refusal:
            return refusal

    def footer(self, width: int) -> tuple[Row, Row]:
        play = self.preview()
        keys = hints(
            ("g", "gear"), ("G", "all gear"), ("0-9", "watch"), ("a", "awake"), ("Enter", "rest"), ("Esc", "cancel")
        )
        return foretold(play) if isinstance(play, Refusal) or play.troubled or play.state.paused else (), keys

    def overlay(self, width: int, height: int) -> Panel:
        rect = docked(width, height, 69, len(self.hunters) + 5)
        count, play = rect.inner[1] - 3, self.preview()
        self.top = window(len(self.hunters), count, self.at, self.top)
        terms = hints(
            ("←→", f"{self.hours} hours"),
            ("s", "somewhere safe" if self.safe else "NOT SAFE"),
            ("r", "resumes the last sleep" if self.resume else "a new sleep"),
        )
        rows: list[Row] = [terms[1:], (), ((f"{'':15}{'Gear':9}{'Watch':7}Fatigue", "dim"),)]
        rows += [self.hunter_row(who, play) for who in self.hunters[self.top : self.top + count]]
        return panel(rect, rows, (("Rest", "title"),), focused=True)

    def hunter_row(self, who: Hunter, play: HuntPlay | Refusal) -> Row:
        name = (pad_name(who.name, 14), "cursor" if who is self.hunters[self.at] else "")
        gear = ("IN GEAR  ", "bold warn") if who.id in self.geared else ("off      ", "dim")
        watch = f"{self.watch[who.id]}h" if self.watch.get(who.id) else "none"
        terms: Row = (("stays awake     ", "warn"),) if who.id in self.awake else (gear, (f"{watch:7}", ""))
        if isinstance(play, Refusal):
            return (name, (" ", ""), *terms)
        why = [event.detail for event in play.events if event.who == who.name and event.text == "gets no full rest"]
        return (name, (" ", ""), *terms, *change(who, play.latest(who)), (f"  {''.join(why)}", "warn"))
