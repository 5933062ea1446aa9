"""The `winded` command. Each call imports only what it needs, so that scripts never wait for Textual."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from engines import GAMES

DRAWING = ("menu", "demo", "open")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        from tui.views.text import plain

        self.exit(2, f"{self.prog}: {plain(message)}. See `{self.prog} --help`.\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"winded {version('winded')}")
        parser.exit()


def parser(only: str) -> argparse.ArgumentParser:
    """With a call's name, it knows that call alone, which is quicker to build."""
    top = _Parser(
        prog="winded",
        description="Turns and fatigue for tabletop game masters. With no call, resumes the latest campaign.",
        epilog="CAMPAIGN is a name, or a path that ends in .winded. WINDED_HOME replaces the data folder.",
    )
    top.add_argument("--version", action=_Version, nargs=0, help="print the version")
    top.set_defaults(call="resume")
    calls = top.add_subparsers(metavar="CALL")

    def call(name: str, help: str, campaign: bool = True) -> Callable[..., object]:
        if only and name != only:
            return lambda *_, **__: None
        sub = calls.add_parser(name, help=help, description=help)
        sub.set_defaults(call=name)
        if campaign:
            sub.add_argument("campaign", metavar="CAMPAIGN")
        return sub.add_argument

    call("menu", "the start screen: resume, new, demo", campaign=False)
    add = call("demo", "open a ready-made scene, as you last left it", campaign=False)
    add("game", nargs="?", default=next(iter(GAMES)), choices=GAMES)
    add("--fresh", action="store_true", help="start another from its beginning")
    add = call("new", "create an empty campaign")
    add("--game", required=True, choices=GAMES)
    add("--seed", type=int, metavar="N", help="for dice that repeat")
    add = call("open", "the dashboard")
    add("--take-over", action="store_true", help="close any dashboard that has it open, without asking")
    add = call("do", "run commands and print their log lines")
    add("commands", nargs="*", metavar="COMMAND", help="with none, one a line from standard input")
    add("--json", action="store_true", help="one line of JSON a command; go on after a refusal")
    add = call("show", "print the state")
    add("--json", action="store_true", help="as JSON")
    add("--players", action="store_true", help="only what the players may see")
    add = call("import", "add or update characters from a TOML or CSV file")
    add("file", metavar="FILE")
    add = call("export", "print the recap (md), the log (csv) or the roster (toml)")
    add("--format", choices=("md", "csv", "toml"), default="md")
    add("--players", action="store_true", help="leave out the secrets")
    add("--since", metavar="WHEN", help="last (the latest evening), today, 2027-01-31, 5h (ago) or day3 (of the game)")
    add = call("example", "print a commented file of sheets to start from", campaign=False)
    add("game", choices=GAMES)
    call("paths", "where the config and the campaigns live", campaign=False)
    call("list", "the campaigns, newest first", campaign=False)
    return top


def run() -> int:
    """The entry point. What is imported lasts to the end, so the collector need never look at it."""
    gc.disable()
    try:
        return main()
    finally:
        gc.freeze()


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    argv = sys.argv[1:] if argv is None else argv
    top = parser("resume" if not argv else argv[0] if argv[0] in ("do", "show", *DRAWING) else "")
    options, extra = top.parse_known_args(argv)
    if options.call == "do" and not any(word.startswith("-") for word in extra):
        options.commands += extra  # argparse drops those that follow --json
    elif extra:
        top.error(f"unrecognized arguments: {' '.join(extra)}")
    try:
        if options.call in ("resume", *DRAWING):
            from tui.terminal.launch import launch

            return launch(options)
        from tui import scripting

        status: int = getattr(scripting, options.call + "_")(options)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from saves.faults import explain
        from tui.scripting import warn

        warn(explain(error, options.call))
        return 1
    return status
