"""Exalted's keys."""

from tui.keys import Amount, Binding, Choice, Option, Words, command
from tui.views.scene import scene_key

KEYS = (
    command("attack", "s", "attack"),
    command("damage", "d", "damage", Amount(("lethal", "bashing", "aggravated"))),
    command("heal", "h", "heal", Amount()),
    scene_key(
        "temperature",
        "t",
        "weather",
        ("h", "hot", "temperature=hot"),
        ("m", "mild", "temperature=mild harsh=0"),
        ("c", "cold", "temperature=cold"),
        *((str(lost), f"harsh {lost}", f"harsh={lost}") for lost in range(4)),
    ),
    scene_key(
        "light",
        "l",
        "light",
        ("s", "sun", "light=sun"),
        ("n", "neutral", "light=neutral"),
        ("d", "shade", "light=shade"),
    ),
    scene_key(
        "effort",
        "e",
        "effort",
        *((effort[0], effort, f"effort={effort}") for effort in ("strenuous", "normal", "resting", "asleep")),
        ("l", "laden", "laden=yes"),
        ("u", "unladen", "laden=no"),
    ),
    Binding(
        "rest",
        "r",
        "rest",
        "scene effort=resting",
        help="The party, or those marked, rest from now on. In a fight, Guard",
        in_fight="guard",
    ),
    command("guard", "g", "Guard"),
    command("dash", "m", "dash"),
    command("aim", "b", "Aim"),
    command("misc", "x", "misc"),
    command("charm", "S", "Charm"),
    command(
        "flurry",
        "v",
        "flurry",
        Choice(lambda state, whose: [Option(str(many), "attacks", str(many)) for many in range(2, 7)]),
    ),
    command("willpower", "W", "Willpower"),
    command("channel", "K", "channel"),
    command("armor", "O", "armour"),
    command("pool", "p", "roll a pool", Words("the base pool, then any difficulty")),
    command("spend", "D", "spend", Words("5 for motes, or 1 willpower")),
    command("regain", "G", "regain", Words("1 willpower, 10 motes, or channels")),
    command("forecast", "B", "forecast"),
)
