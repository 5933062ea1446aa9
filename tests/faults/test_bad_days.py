"""The disk failing, in each way that it can."""

import json
import os
import random
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from engines.core.refusal import Refusal
from saves import shelf
from tests.bench.crashes import crash
from tests.tools.terminal import WINDED, environment, winded
from tui import cli

COMMANDS = ["add Zoë side=party", "start", "strike", "undo", "note é"]


@pytest.fixture
def saved():
    """A campaign's path, and its state at each length that the file has had."""
    with shelf.open_to_write(path := shelf.create("c", "elohim", seed=1)) as campaign:
        states = {campaign.journal.size: campaign.state}
        for command in COMMANDS:
            campaign.do(command)
            states[campaign.journal.size] = campaign.state
    return path, states


def test_a_save_cut_at_every_byte_keeps_every_whole_entry(saved, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda fd: None)
    (path, states), whole = saved, saved[0].read_bytes()
    for length in range(sorted(states)[-4], len(whole)):
        path.write_bytes(whole[:length])
        sound = max(size for size in states if size - 1 <= length)  # Only its newline may be missing.
        with shelf.open_to_write(path) as campaign:
            assert campaign.state == states[sound] and ("set aside" in campaign.notice) == (length > sound)
        assert path.read_bytes() == whole[:sound]


def test_a_byte_damaged_anywhere_is_noticed_and_nothing_sound_is_lost(saved, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda fd: None)
    (path, states), whole = saved, saved[0].read_bytes()
    for at in range(min(states), len(whole), 7):
        damaged = whole[:at] + bytes([whole[at] ^ 0x41]) + whole[at + 1 :]
        for each in path.parent.iterdir():
            each.unlink()
        path.write_bytes(damaged)
        with shelf.open_to_write(path, dashboard=True) as campaign:
            assert campaign.state in [states[size] for size in states if size >= max(s for s in states if s <= at)]
            assert "damaged" in campaign.notice
        kept = b"".join(each.read_bytes() for each in path.parent.glob("c.winded*"))
        assert all(line in kept for line in damaged.splitlines())


def test_a_full_disk(saved, home):
    path, states = saved
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (max(states) + 50,) * 2)  # noqa: E731
    env = environment(home, PYTHONDONTWRITEBYTECODE="1")  # The limit would cut Python's own caches short too.
    done = winded(home, "do", "c", "--json", "strike", "rule", preexec_fn=limit, env=env)
    refused, answered = map(json.loads, done.stdout.splitlines())
    assert "could not be saved" in refused["error"] and refused["state"] == answered["state"]
    assert path.stat().st_size == max(states) and winded(home, "do", "c", "strike").returncode == 0


def test_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_played(saved, capsys):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(shutil.copy(saved[0], folder))
        assert cli.main(["show", str(path)]) == cli.main(["do", str(path), "rule"]) == 0
        for each in Path(folder).glob(".*"):
            each.unlink()
        path.chmod(0o444)
        Path(folder).chmod(0o555)
        user = os.geteuid()
        os.seteuid(user or 65534)  # Root may write anywhere.
        try:
            assert (cli.main(["show", str(path)]), cli.main(["do", str(path), "next"])) == (0, 1)
        finally:
            os.seteuid(user)
    assert "cannot be written to" in capsys.readouterr().err


def test_a_file_removed_while_open_is_put_back(saved):
    with shelf.open_to_write(path := saved[0]) as campaign:
        shutil.rmtree(path.parent)
        assert "had been removed" in campaign.do("next").answer[0]
        campaign.do("undo")
        campaign.do("undo")
    with shelf.open_to_write(path) as reopened:
        assert reopened.state == campaign.state and len(list(reopened.history())) == 2


def test_a_file_changed_while_open_is_not_written_over(saved):
    with shelf.open_to_write(path := saved[0]) as campaign:
        path.write_bytes(theirs := path.read_bytes() + b"theirs\n")
        with pytest.raises(Refusal, match="Another program"):
            campaign.do("next")
    assert path.read_bytes() == theirs


def test_two_writers_take_turns(saved, home):
    scripts = [[*WINDED, "do", "c", *(f"note {who}{n}" for n in range(200))] for who in "ab"]
    writers = [subprocess.Popen(argv, env=environment(home), stdout=subprocess.DEVNULL) for argv in scripts]
    assert [writer.wait(60) for writer in writers] == [0, 0]
    with shelf.open_to_read(saved[0]) as campaign:
        assert not campaign.flaw and len({entry.command for entry in campaign.history()}) == 400 + 3


@pytest.mark.parametrize("how", ["kill", "hang_up", "script"])
def test_a_crash_at_a_random_moment_loses_nothing_acknowledged(saved, home, how):
    assert sum(crash(home, "c", how, random.Random(run)) for run in range(2)) > 0
