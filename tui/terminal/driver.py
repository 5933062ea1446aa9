"""Textual's POSIX driver, with input that is safe to type ahead."""

import os
from codecs import getincrementaldecoder
from select import select

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from tui.escapes import ESC, Splitter, pasted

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
                pieces = splitter.flush() if waited >= splitter.patience else []
            for piece in pieces:
                for message in self._read(parser, piece):
                    self.process_message(message)

    def _read(self, parser: XTermParser, piece: str) -> list[Message]:
        if piece == ESC:
            return [events.Key("escape", ESC)]
        if (text := pasted(piece)) is not None:
            return [events.Paste(text)]
        messages = list(parser.feed(piece))
        if not messages and piece.startswith(ESC):
            # The parser may be waiting for more of a sequence that it does not know. Another ends it, unheard.
            list(parser.feed("\x1b[I"))
        return messages
