"""The dashboard's commands for remote players, and the page of their seats."""

import os
import re
from typing import TYPE_CHECKING

from engines.core.language import Order
from engines.core.names import find_all, quoted
from engines.core.refusal import Refusal
from engines.core.wording import shown
from saves.seats import SPECTATORS, digest
from tui.desk.command_line import CommandLine
from tui.desk.mode import Mode
from tui.keys import Offer, Option
from tui.remote.host import Host, read_address
from tui.views.panels import Panel, centred, panel
from tui.views.rows import Row, hints, pad_name, paragraph, window, wrap

if TYPE_CHECKING:
    from tui.desk.desk import Desk


def obey(desk: "Desk", order: Order) -> None:
    verb, values = order.command.name, order.values
    if verb == "share":
        share(desk, values.get("address", ""), values.get("host", ""))
        return
    if not (host := desk.players.host):
        raise Refusal("Nothing is shared. `share` lets players join.")
    keys = [who.id for who in find_all(desk.state, order.targets)] + [SPECTATORS] * ("spectators" in values)
    if verb == "unshare":
        desk.players.stop(meant=True)
        desk.notice = ("Sharing has stopped. The same lines will work next time.", "accent")
    elif verb == "unhold":
        host.held = False
    elif not keys:
        raise Refusal("Say whose: revoke @NAME, or revoke spectators.")
    else:
        host.change_seats(keys, values["may"] == "watch" if verb == "seat" else None)
        desk.mode = SeatsPage(desk, host, list(host.seats()).index(keys[0]))
        if verb == "revoke":
            desk.notice = ("The old line no longer works. This is the new one.", "accent")


def share(desk: "Desk", address: str, name: str) -> None:
    if name and not re.fullmatch(r"\w[\w.:-]*", name):
        raise Refusal(f"host takes a machine's name or address, not {shown(name)}.")
    if (
        desk.players.host
        and address
        and read_address(address, desk.players.host.port) != (desk.players.host.address, desk.players.host.port)
    ):
        if desk.players.host.present:
            raise Refusal("Sharing somewhere else would drop the players who are here. `unshare` first.")
        desk.players.stop(meant=True)
    desk.players.host = desk.players.host or Host(desk, address, name)
    if name:
        desk.players.host.kept.host = name
        desk.players.host.change_seats([], None)
    desk.mode = SeatsPage(desk, desk.players.host)


class SeatsPage(Mode):
    holds_players = False

    def __init__(self, desk: "Desk", host: Host, at: int = 0) -> None:
        super().__init__(desk)
        self.host, self.at, self.top = host, at, 0

    def key(self, key: str) -> None:
        seats = list(self.host.seats().items())
        held, seat = seats[min(self.at, len(seats) - 1)]
        if step := {"j": 1, "down": 1, "k": -1, "up": -1}.get(key):
            self.at = (self.at + step) % len(seats)
        elif key == "c":
            self.desk.copied = self.host.line_for(seat)
            self.desk.notice = ("Copied, if this terminal allows it. Or hold Shift and select the line.", "accent")
        elif key == "w" and held != SPECTATORS:
            self.host.change_seats([held], not seat.watch_only)
        elif key == "R":
            line = "revoke spectators" if held == SPECTATORS else f"revoke @{quoted(seat.name)}"
            self.desk.offer = Offer(f"This cuts {seat.name} off.", (Option("y", "revoke", line),), grave=True)
        elif key == self.desk.keys.by_name["command_line"].key:
            self.desk.mode = CommandLine(self.desk)
        elif key in ("enter", "q"):
            self.close()
        else:
            raise Refusal("Esc closes this page, and sharing goes on.")

    def footer(self, width: int) -> tuple[Row, Row]:
        return (), hints(("↑↓", "choose"), ("c", "copy"), ("w", "watch only"), ("R", "revoke"), ("Esc", "close"))

    def notes(self, width: int) -> list[Row]:
        host = self.host
        rows = wrap((("Host key ", "dim"), (host.fingerprint, "")), width)
        if host.is_local:
            rows += paragraph(f"Only this machine can connect. For a network: :share 0.0.0.0:{host.port}", width, "dim")
        if host.kept.host or not host.is_local:
            rows += paragraph("If players reach this machine by another name: :share host=NAME", width, "dim")
        if os.environ.get("SSH_CONNECTION") and not (os.environ.get("TMUX") or os.environ.get("STY")):
            rows += paragraph("You are on SSH without tmux: if your line drops, it drops everyone.", width, "bold warn")
        return rows

    def overlay(self, width: int, height: int) -> Panel:
        host, seats = self.host, self.host.seats()
        across = centred(width, height, 96, 0).inner[0]
        notes = self.notes(across)
        lines: list[list[Row]] = []
        for index, seat in enumerate(seats.values()):
            here = host.present[digest(seat.code)]
            status = ("watch " * seat.watch_only + (f"● {here}" if here else "away"), "good" if here else "dim")
            name, line = (pad_name(seat.name, 12), "cursor" if index == self.at else ""), host.line_for(seat)
            if len(line) + 25 <= across:
                lines.append([(name, (f" {line}  ", "bold"), status)])
            else:
                lines.append([(name, (" ", ""), status), *paragraph(line, across, "bold")])
        rows = [row for each in lines for row in each]
        rect = centred(width, height, 96, len(rows) + len(notes) + 3)
        room = max(rect.inner[1] - len(notes) - 1, 2)
        self.top = window(len(rows), room, sum(map(len, lines[: self.at + 1])) - 1, self.top)
        rows = [*rows[self.top : self.top + room], (), *notes] if host.fingerprint else [(("Starting…", "dim"),)]
        return panel(rect, rows, (("Players join with these lines", "title"),), ((host.bound_to, "dim"),), focused=True)
