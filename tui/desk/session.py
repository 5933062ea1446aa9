"""One sitting at a terminal: the start screen or a Desk, and the way between them."""

from collections.abc import Callable

from engines.core.refusal import Refusal
from saves.campaign import Campaign
from saves.config import Config
from saves.faults import explain
from saves.lock import InUse
from tui.desk import mouse
from tui.desk.desk import Desk
from tui.desk.drawing import draw
from tui.desk.start import StartScreen
from tui.progress import Progress
from tui.views.panels import SMALLEST, Frame, Rect, panel
from tui.views.rows import paragraph


class Session:
    def __init__(self, opened: Campaign | InUse | None, config: Config) -> None:
        self.config = config
        self.progress = Progress(lambda text: None)
        self.wake: Callable[[], None] = lambda: None  # asks, from any thread, for a call of `listen`
        self.screen = self._desk_for(opened) if isinstance(opened, Campaign) else StartScreen(opened)
        self.frame: Frame = {}

    def _desk_for(self, campaign: Campaign) -> Desk:
        try:
            campaign.progress = self.progress
            return Desk(campaign, self.config.keys, lambda: self.wake())
        except Refusal:
            campaign.close()
            raise

    @property
    def over(self) -> bool:
        return self.screen.leaving == "quit"

    @property
    def desk(self) -> Desk | None:
        return self.screen if isinstance(self.screen, Desk) else None

    def listen(self) -> None:
        if self.desk:
            self.desk.players.listen()

    def publish(self) -> None:
        if self.desk:
            self.desk.players.listen(publish=True)

    def key(self, key: str) -> None:
        if not self.over:
            self.screen.key(key)
            self._change_screen()

    def paste(self, text: str) -> None:
        self.screen.paste(text)

    def click(self, x: int, y: int) -> None:
        if isinstance(self.screen, Desk):
            mouse.click(self.screen, self.frame, x, y)
        elif found := mouse.under(self.frame, x, y):
            name, panel = found
            if name == "overlay":
                self.screen.click(y - panel.rect.y - 1)
            elif key := mouse.key_at(panel, x, y):
                self.screen.key(key)
        self._change_screen()

    def wheel(self, x: int, y: int, step: int) -> None:
        if isinstance(self.screen, Desk):
            mouse.wheel(self.screen, self.frame, x, y, step)
        else:
            self.screen.key("down" if step > 0 else "up")

    def _change_screen(self) -> None:
        self.listen()  # for any players' commands that waited while the GM typed
        if isinstance(self.screen, StartScreen) and self.screen.opened:
            try:
                self.screen = self._desk_for(self.screen.opened)
            except Refusal as refusal:
                self.screen = StartScreen(notice=str(refusal))
        elif self.screen.leaving == "menu":
            self.close()
            self.screen = StartScreen()

    def draw(self, width: int, height: int) -> Frame:
        if width < SMALLEST[0] or height < SMALLEST[1]:
            return self._message("Winded needs a larger window: 80×23 shows everything.", width, height)
        try:
            self.frame = (
                draw(self.screen, width, height) if isinstance(self.screen, Desk) else self.screen.draw(width, height)
            )
        except Exception as error:
            return self._message(
                f"{explain(error, 'drawing')} Esc closes a prompt, u undoes and q quits.", width, height
            )
        return self.frame

    def _message(self, text: str, width: int, height: int) -> Frame:
        self.frame = {}
        return {"roster": panel(Rect(0, 0, width, height), paragraph(text, width))}

    def close(self) -> None:
        if self.desk:
            with self.desk.campaign:
                self.desk.players.stop(meant=bool(self.desk.leaving))
