"""Commands that are only parsed here. A state has no past and no players, so whoever has those answers them first."""

from typing import Any

from msgspec.structs import replace

from engines.core.command import Table, needed
from engines.core.fields import Field
from engines.core.kinds import TEXT, one_of
from engines.core.play import AnyPlay
from engines.core.refusal import Refusal

SPECTATORS = Field("spectators", one_of("spectators"))

history = Table("At the table")
dashboard = Table("On the dashboard only")


@history("Take back the last command, to any depth")
def undo(play: AnyPlay) -> None:
    raise Refusal("There is nothing to undo.", "nothing to undo")


@history("Do again what was undone")
def redo(play: AnyPlay) -> None:
    raise Refusal("There is nothing to redo.", "nothing to redo")


def _on_the_dashboard(name: str, help: str, *words: Field, **terms: Any) -> None:
    def run(play: AnyPlay, **values: object) -> None:
        raise Refusal(f"{name} works on the dashboard's : line, which `winded open` gives you. See `winded --help`.")

    run.__name__ = name
    dashboard(help, *words, **terms)(run)


_on_the_dashboard(
    "share",
    "Let players join by SSH (on 127.0.0.1:2222), or show their lines. host= is the name to put in those",
    Field("address", replace(TEXT, label="ADDRESS:PORT")),
    fields=(Field("host", replace(TEXT, label="NAME")),),
)
_on_the_dashboard(
    "import",
    "Add or update characters from a TOML or CSV file",
    needed("file", replace(TEXT, label="FILE")),
    whole_line=True,
)
_on_the_dashboard("unshare", "Stop sharing. The same lines work next time")
_on_the_dashboard("revoke", "Cut off a player, or the spectators, and make them a new line", SPECTATORS, to="anyone")
_on_the_dashboard(
    "seat", "Make a player watch only, or let them play", needed("may", one_of("watch", "play")), to="targets"
)
_on_the_dashboard("unhold", "Let the players go on after an undo")
