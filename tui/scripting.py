"""The calls that print and exit: new, do, show, list, import, export, example and paths."""

import gc
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

import msgspec

from engines.core.language import LONGEST_LINE
from engines.core.refusal import Refusal
from engines.core.runner import report
from saves import paths, shelf
from saves.campaign import Done
from saves.faults import explain
from tui.progress import Progress
from tui.views.text import plain


def warn(message: str) -> None:
    if message:
        print(plain(message), file=sys.stderr)


def _print_json(value: object) -> None:
    print(msgspec.json.encode(value).decode(), flush=True)


def _collect_from_here() -> None:
    """For work of any length. tui.cli.run holds the collector back until then."""
    gc.freeze()
    gc.enable()


def _progress() -> Progress:
    """On a terminal only, so that scripts read nothing but errors there."""

    def say(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)

    return Progress(say)


def new_(options: Namespace) -> int:
    from shlex import quote

    shelf.create(options.campaign, options.game, options.seed)
    print(plain(f"Created {options.campaign}. To play: winded open {quote(options.campaign)}"))
    return 0


def do_(options: Namespace) -> int:
    status = 0
    with shelf.open_to_write(shelf.locate(options.campaign)) as campaign:
        warn(campaign.notice)
        campaign.progress = progress = _progress()
        _collect_from_here()
        for command in options.commands or _typed_in():
            done, fault = Done(), None
            progress.begin()
            try:
                done = campaign.do(command)
            except Exception as error:
                fault, status = plain(explain(error, command)), 1
            progress.end()
            lines = [plain(line) for line in done.lines]
            if options.json:
                _print_json(
                    {"ok": not fault, "error": fault, "log": lines, "state": report(campaign.game, campaign.state)}
                )
            elif fault:
                warn(fault)
                break
            else:
                print(*lines, sep="\n", flush=True)
    return status


def _typed_in() -> Iterator[str]:
    """Standard input, less blank lines and # comments. A line that is too long is cut, and so refused."""
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="surrogateescape", closefd=False) as lines:
        while line := lines.readline(LONGEST_LINE + 2):
            too_long = len(line.removesuffix("\n")) > LONGEST_LINE
            if too_long or (line.strip() and not line.lstrip().startswith("#")):
                yield line.removesuffix("\n")
            while too_long and line and not line.endswith("\n"):
                line = lines.readline(1 << 16)


def show_(options: Namespace) -> int:
    with shelf.open_to_read(shelf.locate(options.campaign)) as campaign:
        warn(campaign.notice)
        if options.json and options.players:
            from engines.core.seen import report_seen
            from saves.public import players_view

            _print_json(report_seen(campaign.game, players_view(campaign)))
        elif options.json:
            _print_json(report(campaign.game, campaign.state))
        else:
            from tui.views import printed

            rows = printed.for_players(campaign) if options.players else printed.for_gm(campaign)
            print(printed.as_text(rows))
        return int(bool(campaign.flaw and campaign.flaw.kind == "fatal"))


def list_(options: Namespace) -> int:
    from tui.views.rows import pad, width_of

    listings = shelf.listings()
    if not listings:
        warn("No campaigns yet. Try `winded demo`, or `winded new NAME --game GAME`.")
    widest = max((width_of(plain(listing.path.stem)) for listing in listings), default=0)
    for listing in listings:
        played = time.strftime("%Y-%m-%d %H:%M", time.localtime(listing.played))
        about = f"{listing.game:<8}  {played}{'  demo' if listing.demo else ''}" if listing.game else "(unreadable)"
        print(f"{pad(plain(listing.path.stem), widest)}  {about}")
    return 0


def import_(options: Namespace) -> int:
    with shelf.open_to_write(shelf.locate(options.campaign)) as campaign:
        warn(campaign.notice)
        print(*map(plain, campaign.import_sheets(Path(options.file).expanduser()).lines), sep="\n")
    return 0


def export_(options: Namespace) -> int:
    from saves import export

    if options.since and options.format == "toml":
        raise Refusal("--since is for md and csv. The roster is always as it stands now.")
    reaches, progress = options.since and export.since(options.since), _progress()
    with shelf.open_to_read(shelf.locate(options.campaign)) as campaign:
        warn(campaign.notice)
        _collect_from_here()
        if options.format == "toml":
            export.write_toml(campaign, options.players, sys.stdout)
        else:
            story = export.events(
                campaign, options.players, reaches, (lambda _: None) if sys.stdout.isatty() else progress
            )
            export.write_md(campaign, story, sys.stdout) if options.format == "md" else export.write_csv(
                story, sys.stdout
            )
        progress.end()
        return int(bool(campaign.flaw and campaign.flaw.kind == "fatal"))


def example_(options: Namespace) -> int:
    from importlib.resources import files

    print((files("saves") / "examples" / f"{options.game}.toml").read_text("utf-8"), end="")
    return 0


def paths_(options: Namespace) -> int:
    config = paths.config_path()
    print(plain(f"config     {config}{'' if config.exists() else '  (none yet)'}"))
    print(plain(f"campaigns  {paths.data_folder()}"))
    return 0
