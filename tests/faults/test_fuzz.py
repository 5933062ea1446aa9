"""Whatever is typed or read gives a result or a refusal."""

import random
import string
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engines
from engines.core.dice import DICE
from engines.core.importing import columns, import_all
from engines.core.kinds import DURATION
from engines.core.refusal import Refusal
from engines.core.runner import perform, report
from saves import sheets
from tests.tools.screen import Screen
from tests.tools.table import Table

ODD = [
    "",
    "0",
    "1",
    "3",
    "99",
    "-1",
    "٣",
    "²",
    "9" * 30,
    "2d6",
    "d",
    "1h",
    "0.0001s",
    "x2",
    "yes",
    "auto",
    "none",
    "all",
    '"',
    '""',
    "=",
    "@",
    "é",
    "\u0301",
]
ODD += ["ari", "Imp", "@ari", "@imp1", "@all", "@foes", "a:strike", "a: next", "ari:1h", "1,2", "{}", "\\"]


@st.composite
def lines(draw, game):
    command = draw(st.sampled_from(list(game.commands.values())))
    places = [*command.words, *command.fields_in(game).values()]
    value = st.sampled_from(ODD + [choice for place in places for choice in place.kind.choices]) | st.text(max_size=4)
    pair = st.tuples(st.sampled_from([place.name for place in places] or ["x"]), value).map("=".join)
    return " ".join(
        [draw(st.sampled_from(["", "", "@ari", "@imp2"])), command.name, *draw(st.lists(value | pair, max_size=3))]
    )


@pytest.mark.parametrize("name", engines.GAMES)
@given(data=st.data(), fight=st.booleans())
def test_commands(name, data, fight):
    table = Table(name, "add Ari side=party", "add Imp x2", *["start"] * fight)
    for line in data.draw(st.lists(lines(table.game), min_size=10, max_size=20)):
        with suppress(Refusal):
            table.do(line)
        assert report(table.game, table.state)["game"] == name


@given(st.text("0123456789dDkhl+-−>= ٣", max_size=24))
def test_dice(typed):
    with suppress(Refusal):
        assert abs(DICE.read(typed, "roll").total(lambda count, sides: [sides] * count)[0]) <= 21 * 10**6


@given(st.text("0123456789dhmsH.- ٣", max_size=24))
def test_durations(typed):
    with suppress(Refusal):
        assert 0 < DURATION.read(typed, "wait") <= 3650 * 86400


@pytest.mark.parametrize("name", engines.GAMES)
@given(data=st.data(), toml=st.booleans())
def test_sheets(name, data, toml):
    game = engines.load(name)
    heads = ["name", *data.draw(st.lists(st.sampled_from([*columns(game), "End", "", "x.y", "é"]), max_size=3))]
    cell = st.sampled_from(
        [*ODD, '"A"', '"B"', "true", "[1, 2]", "[[]]", "{a = 1}", "1e999", "nan", "1979-05-27", "\n", ";"]
    )
    rows = data.draw(st.lists(st.lists(cell, min_size=len(heads), max_size=len(heads)), max_size=3))
    if toml:
        text = "".join("[[character]]\n" + "".join(map("{} = {}\n".format, heads, row)) for row in rows)
    else:
        text = "\n".join(map(",".join, [heads, *rows]))
    with suppress(Refusal):
        found, _ = sheets.parse(text.encode() + data.draw(st.just(b"") | st.binary(max_size=6)), toml, game)
        state = perform(game, game.state_type(seed="1"), lambda play: import_all(play, found)).state
        assert state.characters or state.prepared


NAMED = (
    ["enter"] * 14
    + ["escape"] * 12
    + ["space", "tab", "backspace", "up", "down", "left", "right", "home", "end", "pagedown", "ctrl+w", "f5"]
)


def monkey(screen, dice, presses):
    keys = [*NAMED, *(set(string.printable[:94]) - set("qMP<")), *"nsfyj123" * 3, "天"]
    keys.sort()
    for _ in range(presses):
        luck, session = dice.random(), screen.session
        if luck < 0.02:
            screen.size = (dice.choice([1, 59, 60, 80, 99, 100, 131, 250]), dice.choice([1, 15, 16, 23, 31, 32, 70]))
        elif luck < 0.04:
            session.paste(
                dice.choice(
                    ["rule dice=table", "add 天使 x3\nstart", "\x1b[2J\0", "é" * 5000, "remove @all", "days 3", ""]
                )
            )
        elif luck < 0.08:
            spot = dice.randrange(screen.size[0]), dice.randrange(screen.size[1])
            session.click(*spot) if luck < 0.07 else session.wheel(*spot, dice.choice([-1, 1]))
        else:
            session.key(dice.choice(keys))
        if not session.desk:
            return
        session.desk.leaving = ""
        screen.draw()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", engines.GAMES)
def test_random_keys_pastes_clicks_and_resizes(name, seed, home, monkeypatch):
    monkeypatch.setattr("tui.desk.sharing.obey", lambda desk, order: None)  # Nothing here may listen.
    screen = Screen.demo(name) if seed % 2 else Screen.of(name)
    monkey(screen, random.Random(seed), 2500)
    screen.session.close()
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text()[:3000]
