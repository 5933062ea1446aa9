"""Textual's POSIX driver, with input that is safe to type ahead."""

import os
from codecs import getincrementaldecoder
from select import select

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from tui.escapes import ESC, PASTE_END, PASTE_START, Splitter

# Seconds to wait for more after a lone Esc, in the middle of a sequence, and in the middle of a paste.
AFTER_ESC, IN_SEQUENCE, IN_PASTE = 0.05, 0.5, 5.0
POLL = 0.05


class TypeAheadDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        parser, splitter = XTermParser(), Splitter()
        decode = getincrementaldecoder("utf-8")("replace").decode
        waited = 0.0
        while not self.exit_event.is_set():
            if select([self.fileno], [], [], POLL)[0]:
                try:
                    data = os.read(self.fileno, 1 << 16)
                except OSError:
                    data = b""
                if not data:
                    os._exit(1)  # The terminal has gone: all is saved, and there is nothing to restore.
                pieces, waited = splitter.feed(decode(data)), 0.0
            else:
                waited += POLL
                patience = IN_PASTE if splitter.pasting else AFTER_ESC if splitter.held == ESC else IN_SEQUENCE
                pieces = splitter.flush() if waited >= patience else []
            for piece in pieces:
                for message in self._read(parser, piece):
                    self.process_message(message)

    def _read(self, parser: XTermParser, piece: str) -> list[Message]:
        if piece == ESC:
            return [events.Key("escape", ESC)]
        if piece.startswith(PASTE_START):
            return [events.Paste(piece[len(PASTE_START) : -len(PASTE_END)])]
        messages = list(parser.feed(piece))
        if not messages and piece.startswith(ESC):
            # The parser may be waiting for more of a sequence that it does not know. Another ends it, unheard.
            list(parser.feed("\x1b[I"))
        return messages
