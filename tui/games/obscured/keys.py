"""Obscured's keys."""

from typing import TYPE_CHECKING

from engines.core.refusal import Refusal
from engines.obscured.harm import CAUSES
from engines.obscured.model import Hunter, HuntState
from tui.games.obscured.outcomes import on_each
from tui.keys import Amount, Binding, Choice, Option, Rows, Words, command
from tui.views.scene import scene_key

if TYPE_CHECKING:
    from tui.desk.desk import Desk
    from tui.desk.mode import Mode

CAUSE_OPTIONS = [
    *(
        Option(key, f"{cause} +{points}", cause)
        for key, (cause, points) in zip("timdrpsexo", CAUSES.items(), strict=True)
    ),
    *(Option(str(points), "", str(points)) for points in range(1, 10)),
]


def _causes(state: HuntState, chosen: list[Hunter]) -> list[Option]:
    if not any(who.side == "party" and not who.dead for who in chosen):
        raise Refusal("Only a living Hunter takes Fatigue. Select one, or mark several.")
    return CAUSE_OPTIONS


def _rest_prompt(desk: "Desk") -> "Mode":
    from tui.games.obscured.rest_prompt import RestPrompt

    return RestPrompt(desk)


KEYS = (
    command("attack", "s", "attack", Rows(("", "edge", "setback"))),
    command("damage", "d", "damage", Amount()),
    command("heal", "h", "heal", Amount()),
    command("fatigue", "x", "Fatigue", Choice(_causes, outcome=on_each)),
    Binding("rest", "r", "rest", "sleep", _rest_prompt, "A full rest, with gear and watches Hunter by Hunter"),
    command("recover", "R", "recover", Amount()),
    scene_key("effort", "e", "effort", ("s", "strenuous", "effort=strenuous"), ("n", "normal", "effort=normal")),
    scene_key(
        "place",
        "t",
        "place",
        ("e", "extreme", "temperature=extreme"),
        ("m", "mild", "temperature=mild"),
        ("o", "oppressive", "oppressive=yes"),
        ("n", "not oppressive", "oppressive=no"),
    ),
    command("check", "p", "check", Words("dex 14 edge")),
    command("charge", "g", "charge"),
    command("action", "m", "action"),
    command("bonus", "b", "bonus"),
    command("kill", "K", "kill"),
)
