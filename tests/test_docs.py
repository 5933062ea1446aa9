import re

import engines
from tests.tools import reference
from tests.tools.terminal import ROOT
from tui import games
from tui.keys import Keymap


def test_the_reference_page_is_current():
    assert reference.PAGE.read_text("utf-8") == reference.page(), "run: python -m tests.tools.reference"


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        prose = re.sub(r"`[^`\n]*`", "", page.read_text("utf-8"))
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", prose):
            assert (page.parent / link).exists(), f"{page.name}: {link}"


def test_the_reference_has_every_key_of_every_game():
    shared, *parts = reference.page().split("\n## ")[1:]
    for name, part in zip(engines.GAMES, parts, strict=True):
        keys = Keymap(games.load(name).keys)
        assert [each for each in keys.by_name if f"`{keys.key(each)}`" not in shared + part] == []
