"""One writer at a time, and taking over from one that was left running."""

import os
import platform
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from engines.core.refusal import Refusal

PATIENCE = 1.0  # seconds for a dashboard to quit before it is killed
SCRIPT_PATIENCE = 5.0  # seconds to wait for a script, which soon ends by itself


class Holder(msgspec.Struct):
    pid: int
    host: str
    dashboard: bool


class InUse(Refusal):
    def __init__(self, path: Path, holder: Holder | None) -> None:
        self.path, self.holder = path, holder
        if holder and holder.host != platform.node():
            self.holder, advice = None, f"on {holder.host}. Quit it there"
        elif holder and holder.dashboard:
            advice = f"in a dashboard (process {holder.pid}). Use its `:` line, or take over with `winded open`"
        else:
            self.holder, advice = None, "in another Winded. Try again when that has ended"
        super().__init__(f"{path.stem} is open {advice}.")


class Lock:
    """Held on a file beside the save, and freed by the system however the process ends."""

    def __init__(self, path: Path, dashboard: bool, take_over: bool = False) -> None:
        real = path.resolve()
        self._lock = FileLock(real.with_name(f".{real.name}.lock"), thread_local=False)
        self._note = real.with_name(f".{real.name}.holder")
        if not self._acquire(0):
            refusal = InUse(path, holder := self._holder())
            if take_over and refusal.holder:
                taken = self._take_from(refusal.holder)
            else:
                taken = not (holder and holder.dashboard) and self._acquire(SCRIPT_PATIENCE)
            if not taken:
                raise InUse(path, self._holder())
        with suppress(OSError):  # On a full disk the campaign can still be opened and read.
            self._note.write_bytes(msgspec.json.encode(Holder(os.getpid(), platform.node(), dashboard)))

    def _acquire(self, timeout: float) -> bool:
        try:
            self._lock.acquire(timeout, poll_interval=0.01)
        except Timeout:
            return False
        return True

    def _holder(self) -> Holder | None:
        try:
            holder = msgspec.json.decode(self._note.read_bytes(), type=Holder)
        except (OSError, msgspec.DecodeError):
            return None
        return holder if holder.pid > 1 else None

    def _take_from(self, holder: Holder) -> bool:
        """Asks, then insists: a frozen dashboard hears nothing, and has already saved all that it showed."""
        import signal

        for sign in (signal.SIGTERM, getattr(signal, "SIGKILL", signal.SIGTERM)):
            if self._holder() in (holder, None):
                with suppress(ProcessLookupError):
                    os.kill(holder.pid, sign)
            if self._acquire(PATIENCE):
                return True
        return False

    def release(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self._note.unlink()
            self._lock.release()
