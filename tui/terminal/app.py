"""The Textual app. It passes input to the Session, and repaints only the rows that changed."""

import asyncio
import gc
import signal
import sys
from collections.abc import Sequence
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.desk.session import Session
from tui.views.panels import Panel, Rect, covered
from tui.views.rows import Row, same_tail
from tui.views.theme import ASCII, Look, look_for, style

PANES = ("header", "roster", "detail", "turn", "timeline", "log", "footer")
PUBLISH_AFTER = 0.003  # seconds: the GM's screen is painted first
ALIASES = {"ctrl+j": "enter", "ctrl+h": "backspace"}
# Terminals that report every key send these on their own.
MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "_lock")


def _marks_spaces(drawn: Style | None) -> bool:
    return bool(drawn and (drawn.reverse or drawn.underline or drawn.strike))


@lru_cache(maxsize=2048)
def strip_of(row: Row, width: int, look: Look) -> Strip:
    segments: list[Segment] = []
    for text, roles in row:
        text, drawn = text.translate(ASCII) if look.ascii else text, style(roles, look.theme)
        last = segments[-1].style if segments else None
        if segments and text.isspace() and not _marks_spaces(drawn) and not _marks_spaces(last):
            drawn = last  # Spaces look the same in any colour, and each change of style costs bytes.
        if segments and last is drawn:
            text = segments.pop().text + text
        segments.append(Segment(text, drawn))
    return Strip(segments, width)


class Woken(events.Event):
    """The players' server has something to say."""


class Pane(Widget):
    """Shows one Panel, and knows nothing of what is in it."""

    def __init__(self, name: str, look: Look) -> None:
        super().__init__(id=name)
        self.look = look
        self.rect: Rect | None = None
        self.rows: Sequence[Row] = ()

    def show(self, panel: Panel | None) -> None:
        rect, rows = panel or (None, ())
        was, self.rows = self.rows, rows
        if rect != self.rect:
            self.rect, self.display = rect, rect is not None
            if rect:
                self.styles.offset, self.styles.width, self.styles.height = rect[:2], rect.width, rect.height
                self.refresh(layout=True)
        elif rect and rows is not was:
            # Textual paints a row from the pane's left edge, but can stop short of its right.
            changed = [
                Region(0, y, rect.width - same_tail(row, was[y]), 1) for y, row in enumerate(rows) if row != was[y]
            ]
            if changed:
                self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Rows come ready made, so Textual's own styling of lines is passed by."""
        width = self.rect.width if self.rect else 0
        strips = [strip_of(row, width, self.look) for row in self.rows[crop.y : crop.bottom]]
        if crop.x or crop.width != width:
            strips = [strip.crop_extend(crop.x, crop.right, None) for strip in strips]
        return strips + [Strip.blank(crop.width)] * (crop.height - len(strips))


class Winded(App[None], inherit_bindings=False):
    CSS = """
    Screen { overflow: hidden; background: ansi_default; }
    Pane { position: absolute; display: none; }
    """
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, session: Session) -> None:
        super().__init__(ansi_color=True)
        self._disable_tooltips = self._disable_notifications = True  # Mounting their widgets slows the launch.
        self.session = session
        self.paint_due = False
        session.wake, session.progress.say = self.wake, self.say_progress
        self.panes = {name: Pane(name, look_for(session.config.theme, session.config.ascii)) for name in PANES}

    def wake(self) -> None:
        """From any thread."""
        self.post_message(Woken())

    def say_progress(self, text: str) -> None:
        """Long work holds Textual's loop, so this writes to the terminal itself, and has the line repainted after."""
        if text:
            print(f"\x1b[{self.size.height - 1}H\x1b[K {text}", end="", file=sys.__stderr__, flush=True)
        else:
            self.screen.refresh(layout=True)
            for pane in self.panes.values():
                pane.refresh()

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from tui.terminal.driver import TypeAheadDriver

        return TypeAheadDriver

    def compose(self) -> ComposeResult:
        self.paint()
        yield from self.panes.values()

    def on_ready(self) -> None:
        gc.freeze()
        gc.enable()
        if sys.platform != "win32":
            said = "Winded was closed from elsewhere, perhaps by a dashboard that took over. Everything is saved."
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, lambda: self.exit(message=said))

    async def on_event(self, event: events.Event) -> None:
        """Input is dealt with here and now. Textual's own routing goes through queues, which reorder a burst."""
        session = self.session
        session.progress.end()
        if isinstance(event, events.Key):
            if event.key.endswith(MODIFIERS):
                return
            typed = event.character if event.is_printable and event.key != "space" else None
            session.key(typed or ALIASES.get(event.key, event.key))
        elif isinstance(event, Woken):
            session.listen()
        elif isinstance(event, events.Paste):
            session.paste(event.text)
        elif isinstance(event, events.MouseDown):
            session.click(event.x, event.y)
        elif isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            session.wheel(event.x, event.y, 1 if isinstance(event, events.MouseScrollDown) else -1)
        elif isinstance(event, events.InputEvent | events.AppFocus | events.AppBlur):
            return
        else:
            await super().on_event(event)
            if not isinstance(event, events.Resize):
                return
        if session.over:
            self.exit()
        elif not self.message_queue_size:
            self.paint()
        elif not self.paint_due:  # A burst is painted once, at its end.
            self.paint_due = self.call_later(self.paint)

    def paint(self) -> None:
        self.paint_due = False
        self.session.progress.end()
        frame = covered(self.session.draw(*self.size))
        self.session.progress.end()
        for name, pane in self.panes.items():
            pane.show(frame.get(name))
        if desk := self.session.desk:
            if desk.copied:
                self.copy_to_clipboard(desk.copied)
                desk.copied = ""
            if desk.players.host:
                asyncio.get_running_loop().call_later(PUBLISH_AFTER, self.session.publish)
