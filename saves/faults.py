"""Turning any failure into one line for the user."""

from contextlib import suppress

from engines.core.refusal import Refusal
from saves.paths import error_log


def explain(error: Exception, doing: str) -> str:
    """An error that nobody foresaw also goes, whole, to a file."""
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, OSError):
        return f"{error.strerror}: {error.filename}." if error.filename else f"{error.strerror or error}."
    import time
    import traceback

    log = error_log()
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{time.strftime('%F %T')} {doing!r}\n{''.join(traceback.format_exception(error))}\n")
    return f"Winded has a bug ({type(error).__name__}), and nothing was changed. The details are in {log}."
