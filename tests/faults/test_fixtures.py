"""A campaign of each game, saved in format 1. Every later version must open these whole. Never remake them."""

import json
import shutil
from pathlib import Path

import pytest

from engines.core.runner import report
from saves import shelf

FIXTURES = sorted(Path(__file__).with_name("fixtures").glob("*.winded"))


def holds(found, wanted):
    """A later version may add keys, but not change or drop any."""
    if isinstance(wanted, dict):
        return all(key in found and holds(found[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(holds, found, wanted))
    return found == wanted


def test_there_is_one_for_each_game():
    assert {path.stem for path in FIXTURES} >= {"elohim-1", "exalted-1", "obscured-1"}


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_it_opens_whole_and_plays_on(fixture, tmp_path):
    wanted = json.loads(fixture.with_suffix(".json").read_text("utf-8"))
    with shelf.open_to_write(Path(shutil.copy(fixture, tmp_path))) as campaign:
        history = list(campaign.history())[::-1]
        assert not campaign.notice and [str(event) for entry in history for event in entry.events] == wanted["log"]
        for _ in history:
            campaign.do("undo")
        assert not campaign.state.characters
        for _ in history:
            campaign.do("redo")
        assert holds(report(campaign.game, campaign.state), wanted["state"])
        for command in ("redo", "undo", *wanted["then"]):
            campaign.do(command)
