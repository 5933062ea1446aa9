import csv
import io
from datetime import datetime

import pytest
from markdown_it import MarkdownIt

from saves import shelf
from tests.tools.terminal import winded

NASTY = "=1+1 | [x](y) <b>*a*</b> `c` ![i](j) &amp; http://z.example"


@pytest.fixture
def export(home, monkeypatch):
    evenings = {
        "2027-01-03 19:00": [
            "add Ari side=party speed=7 swiftness=30",
            "add Imp",
            "add Spy hidden=yes join=no",
            "start",
        ],
        "2027-01-03 23:50": ["exert 6", "strike @imp", "strike @imp", "damage 20 @imp", "damage 3 @ari", "undo", "end"],
        "2027-01-10 19:00": ["days 1", "note the butler", f"note {NASTY} public=yes", 'add "=cmd|_x_"'],
    }
    with shelf.open_to_write(shelf.create("Gate", "elohim")) as campaign:
        for when, commands in evenings.items():
            monkeypatch.setattr("time.time", datetime.fromisoformat(when).timestamp)
            for command in commands:
                campaign.do(command)
    monkeypatch.undo()
    return lambda *args: winded(home, "export", "Gate", *args)


def test_the_recap_goes_by_day_and_fight_with_who_tired_and_fell(export):
    recap = export("--format", "md").stdout
    fight = recap.partition("### War 1\n\n")[2].partition("\n\n###")[0].partition("\n\n## ")[0]
    assert fight.splitlines() == [
        "- 08:00 The War begins",
        "- **Ari** is strained; is Weary; Strikes Imp (×2); is Fatigued and hindered.",
        "- **Imp** takes Wear (Endurance 20 −20 → 0); *is Defeated*.",
        "",
        "**Who tired:** Ari",
        "",
        "**Who fell:** Imp",
    ]
    assert "\n## Day 2\n" in recap and "the butler" in recap


@pytest.mark.parametrize("form", ["md", "csv", "toml"])
def test_players_get_no_secret(export, form):
    text = export("--format", form, "--players").stdout
    assert "Ari" in text and not any(secret in text for secret in ("Spy", "butler", "Endurance 20"))


@pytest.mark.parametrize(
    ("since", "first"),
    [("last", "Time passes, 1 day"), ("2027-01-03 23:00", "is strained"), ("day2", "Time passes, 1 day")],
)
def test_since_picks_an_evening(export, since, first):
    assert next(csv.DictReader(io.StringIO(export("--format", "csv", "--since", since).stdout)))["what"] == first


def test_since_says_what_it_takes(export):
    done = export("--since", "friday")
    assert (done.returncode, done.stdout) == (1, "") and "2027-01-31" in done.stderr


def test_text_stays_text(export):
    tokens = [part for token in MarkdownIt("gfm-like").parse(export().stdout) for part in token.children or ()]
    assert {part.type for part in tokens} == {"text", "strong_open", "strong_close", "em_open", "em_close"}
    assert any(NASTY in part.content for part in tokens) and any(part.content == "=cmd|_x_" for part in tokens)
    rows = list(csv.DictReader(io.StringIO(export("--format", "csv").stdout)))
    assert (rows[-2]["detail"], rows[-1]["who"]) == (f"'{NASTY}", "'=cmd|_x_")
