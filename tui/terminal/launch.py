"""The calls that draw: they open the campaign first, so that a refusal is quick and plain."""

import sys
from argparse import Namespace

from engines.core.refusal import Refusal
from saves import config, shelf
from saves.campaign import Campaign
from saves.lock import InUse


def launch(options: Namespace) -> int:
    settings = config.load()
    path = shelf.locate(options.campaign) if options.call == "open" else None
    if not (sys.stdin.isatty() and sys.stdout.isatty() and sys.stderr.isatty()):
        raise Refusal("The dashboard needs a terminal (over SSH, use ssh -t). Scripts can use `winded do` and `show`.")
    notice = ""
    if options.call == "demo":
        path, fresh = shelf.demo(options.game, options.fresh)
        notice = "" if fresh else f"The demo is as you left it. `winded demo {options.game} --fresh` starts another."
    elif options.call == "resume":
        path = next((each.path for each in shelf.listings() if each.game and not each.demo), None)
    opened: Campaign | InUse | None = None
    try:
        if path:
            opened = shelf.open_to_write(path, dashboard=True, take_over=getattr(options, "take_over", False))
            opened.notice = opened.notice or notice
    except InUse as in_use:
        if not in_use.holder:
            raise
        opened = in_use

    from tui.desk.session import Session
    from tui.terminal.app import Winded

    session = Session(opened, settings)
    app = Winded(session)
    try:
        app.run(mouse=settings.mouse)
    finally:
        session.close()
    return app.return_code or 0
