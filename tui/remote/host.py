"""The dashboard's side of sharing: it says what players see, and checks all that they ask."""

import os
import re
import socket
from collections import Counter, deque
from itertools import islice
from typing import TYPE_CHECKING

import msgspec
from msgspec import Raw

from engines.core.model import AnyState
from engines.core.refusal import Refusal
from engines.core.seen import in_sight, out_of_sight, public_lines
from engines.core.vetting import WAIT, vet
from engines.core.wording import shown
from saves import seats
from saves.public import LOOKED_BACK, last_open_moment, players_view
from saves.seats import SPECTATORS, Seat, digest
from tui.remote.link import Link
from tui.remote.wire import LONGEST_COMMAND, Chair, Failed, Given, Listening, Present, Reply, Show

if TYPE_CHECKING:
    from tui.desk.desk import Desk

LOOPBACK = "127.0.0.1"
MOST_QUEUED = 32  # commands, while the GM types
_GMS_ADVICE = re.compile(r"(?<=\.) [^.]*`.*")  # sentences that point at commands
_ADDRESS = re.compile(r"(?:\[([0-9a-fA-F:.]+)\]|(\w[\w.-]*))??(?::?((?<![\w.])\d{1,5}))?")


def read_address(typed: str, usual_port: int) -> tuple[str, int]:
    found = _ADDRESS.fullmatch(typed)
    if not found or int(found[3] or 0) > 65535:
        raise Refusal(f"share takes an address, a port or both, as in 0.0.0.0:2222 or :2300, not {shown(typed)}.")
    return found[1] or found[2] or LOOPBACK, int(found[3] or usual_port)


class Host:
    def __init__(self, desk: "Desk", typed: str, host: str) -> None:
        self.desk, self.campaign = desk, desk.campaign
        self.path = seats.path_for(self.campaign.path)
        self.kept = seats.load(self.path)
        self.address, self.port = read_address(typed, self.kept.port)
        self.kept.host = host or self.kept.host
        self.fingerprint = ""  # once it is listening
        self.present: Counter[str] = Counter()
        self.held = False  # by the GM's undo
        self.queued: deque[Given] = deque()
        self._state: AnyState = self.campaign.state  # as last published
        self._shown: Show | None = None
        self._moment: tuple[int, object] = (0, None)
        self.link = Link(
            [self.campaign.game.name, self.address, str(self.port), str(seats.host_key_path())], desk.players.wake
        )
        self.publish(force=True)

    @property
    def bound_to(self) -> str:
        return f"[{self.address}]:{self.port}" if ":" in self.address else f"{self.address}:{self.port}"

    @property
    def is_local(self) -> bool:
        return self.address.startswith("127.") or self.address in ("localhost", "::1")

    def line_for(self, seat: Seat) -> str:
        name = self.kept.host or self.address
        if name in ("0.0.0.0", "::"):
            reached_at = os.environ.get("SSH_CONNECTION", "").split()[2:3]
            name = reached_at[0] if reached_at else socket.gethostname()
        return f"ssh -p {self.port} {seat.code}@{name}"

    def seats(self) -> dict[str, Seat]:
        """Those that can be used now: one for each of the party, and the spectators'."""
        kept, changed = self.kept.seats, False
        names = {who.id: who.name for who in self.campaign.state.characters.values() if who.side == "party"}
        for key, name in (names := names | {SPECTATORS: "Spectators"}).items():
            if key not in kept or kept[key].name != name:
                renamed = key in kept and self._was_called(key, kept[key].name)
                kept[key], changed = Seat(name, kept[key].code, kept[key].watch_only) if renamed else Seat(name), True
        if changed:
            seats.save(self.path, self.kept)
        return {key: kept[key] for key in names}

    def _was_called(self, key: str, name: str) -> bool:
        """After an undone `add`, an id may be someone else's, who must not inherit the code."""
        if (was := self._state.characters.get(key)) and was.name == name:
            return True
        events = (event for entry in islice(self.campaign.history(), LOOKED_BACK) for event in entry.events)
        return any((event.about, event.who) == (key, name) for event in events)

    def change_seats(self, keys: list[str], watch_only: bool | None) -> None:
        """With no word on watching, each gets a new code."""
        for key in keys:
            if not (seat := self.seats().get(key)):
                raise Refusal("Only the party and the spectators have seats.")
            seat.code = seats.new_code() if watch_only is None else seat.code
            seat.watch_only = seat.watch_only if watch_only is None else watch_only
        seats.save(self.path, self.kept)
        self.publish(force=True)

    def publish(self, force: bool = False) -> None:
        """Sends the players' view, if it has changed."""
        if self.campaign.state is self._state and not force:
            return
        usable, seen = self.seats(), players_view(self.campaign)
        self._state = self.campaign.state
        visible = in_sight(last_open_moment(self.campaign)[0], out_of_sight(self._state))
        figures = {who.id: key for key, who in visible.items()}
        chairs = {
            digest(seat.code): Chair(figures.get(key, ""), key in figures and not seat.watch_only)
            for key, seat in usable.items()
        }
        turn = next((each.name for each in seen.figures if each.id == seen.turn), "")
        stands = (turn, self.campaign.game.moment(seen.stage), seen.stage.asks and (seen.stage.asks, seen.log[-1:]))
        if stands != self._moment[1]:
            self._moment = (self._moment[0] + 1, stands)
        show = Show(self.campaign.name, Raw(msgspec.json.encode(seen)), chairs, self._moment[0])
        if show != self._shown:
            self._shown = show
            self.link.send(show)

    def listen(self) -> None:
        """Takes in what the server has said. Raises a Refusal if it has stopped."""
        while not self.link.inbox.empty():
            match self.link.inbox.get():
                case Listening(port, fingerprint):
                    self.port = self.kept.port = port
                    self.fingerprint, self.kept.sharing = fingerprint, self.bound_to
                    seats.save(self.path, self.kept)
                case Present(digests):
                    self.present = Counter(digests)
                case Failed(why):
                    raise Refusal(why)
                case Given() as given if len(self.queued) < MOST_QUEUED:
                    self.queued.append(given)
                    if self.desk.players.must_wait:
                        self.link.send(Reply(given.guest, "Sent. It waits while the GM types.", False))
                case Given() as given:
                    self.link.send(Reply(given.guest, WAIT, True))
        while self.queued and not self.desk.players.must_wait:
            self.link.send(self._obey(self.queued.popleft()))

    def _obey(self, given: Given) -> Reply:
        try:
            self.publish()
            key, seat = next(((k, s) for k, s in self.seats().items() if digest(s.code) == given.digest), ("", None))
            who = self.campaign.state.characters.get(key)
            if not who or not seat or seat.watch_only or who.hidden:
                raise Refusal("This seat only watches.")
            if self.held:
                raise Refusal(WAIT)
            line = vet(self.campaign.game, self.campaign.state, who, given.line[:LONGEST_COMMAND])
            if given.moment != self._moment[0] and not given.line.startswith("roll"):
                raise Refusal("Play had moved on, so that was not done.")
            done = self.desk.players.run(line, who.name)
            self.publish()
        except Refusal as refusal:
            return Reply(given.guest, _GMS_ADVICE.sub("", str(refusal)), True)
        except Exception as error:
            self.desk.report(error, given.line)
            return Reply(given.guest, "That could not be done. The GM has been told.", True)
        # Their own line comes back at once, even if the view is standing still.
        own = public_lines(self.campaign.state, [event for event in done.events if event.about == key][:1])
        return Reply(given.guest, "".join(each.event.sentence for each in own), False)

    def close(self, meant: bool) -> None:
        """Unless the GM meant to stop, the next dashboard offers to share again."""
        self.link.close()
        if meant:
            self.kept.sharing = ""
            seats.save(self.path, self.kept)
