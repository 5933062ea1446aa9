import errno
import os
import random

import pytest

from engines.core.refusal import Refusal
from engines.core.runner import report
from saves import campaign as campaign_module
from saves import journal, shelf
from saves.records import Checkpoint, unseal

MOVES = ["next", "strike", "effect", "drop", "damage 1 @all", "heal 2 @all", "add Imp", "remove", "tag Wet 2", "sing 2"]
MOVES += ["roll", "start", "end", "wait 1m", "undo", "undo", "undo", "redo", "redo", "add Ari side=party"]


@pytest.fixture
def path():
    return shelf.create("Test", "elohim", seed=1)


@pytest.fixture
def small_blocks(monkeypatch):
    """So that a short campaign has many checkpoints, and is read in many pieces."""
    monkeypatch.setattr(campaign_module, "LEAST_BETWEEN_CHECKPOINTS", 2000)
    monkeypatch.setattr(campaign_module, "CHECKPOINT_SPACING", 1)
    monkeypatch.setattr(journal, "BLOCK", 512)
    monkeypatch.setattr(journal, "MOST_CACHED", 10)


def play(path, *commands):
    with shelf.open_to_write(path) as campaign:
        for command in commands:
            campaign.do(command)
        return campaign.state


def seen(campaign):
    return report(campaign.game, campaign.state), campaign.state, [entry.events for entry in campaign.history()]


@pytest.mark.parametrize("seed", range(4))
def test_undo_and_redo_match_a_plain_stack_across_restarts(path, small_blocks, seed):
    dice, past, future = random.Random(seed), [], []
    for _ in range(25):
        with shelf.open_to_write(path) as campaign:
            past = past or [seen(campaign)]
            assert seen(campaign) == past[-1]
            for command in dice.choices(MOVES, k=12):
                try:
                    campaign.do(command)
                except Refusal:
                    assert not (command == "undo" and len(past) > 1) and not (command == "redo" and future)
                else:
                    if command == "undo":
                        future.append(past.pop())
                    elif command == "redo":
                        past.append(future.pop())
                    else:
                        past, future = [*past, seen(campaign)], []
                assert seen(campaign) == past[-1]
    assert path.read_bytes().count(b'"checkpoint"') > 3
    assert play(path, *["undo"] * (len(past) - 1)) == past[0][1]
    assert play(path, *["redo"] * (len(past) - 1)) == past[-1][1]


def test_the_file_is_only_appended_to(path):
    play(path, "add A", "start")
    before = path.read_bytes()
    play(path, "undo", "undo", "add B")
    assert path.read_bytes().startswith(before)


def test_undoing_and_repeating_rolls_the_same(path):
    with shelf.open_to_write(path) as campaign:
        first = campaign.do("roll 20d20").lines
        campaign.do("undo")
        assert campaign.do("roll 20d20").lines == first


def test_opening_plays_no_rule_again(path, monkeypatch):
    state = play(path, "add A", "start", "strike", "strike")
    monkeypatch.setattr(campaign_module, "perform", None)
    assert play(path) == state


def test_a_torn_last_line_is_set_aside(path):
    state = play(path, "add A")
    sound = path.read_bytes()
    play(path, "add B")
    torn = path.read_bytes()[:-20]
    path.write_bytes(torn)
    with shelf.open_to_read(path) as campaign:
        assert (campaign.state, path.read_bytes()) == (state, torn)
    with shelf.open_to_write(path) as campaign:
        assert (campaign.state, path.read_bytes()) == (state, sound)
        assert "Test.winded.torn" in campaign.notice
    assert torn[len(sound) :] in path.with_suffix(".winded.torn").read_bytes()


def test_damage_further_in_opens_a_copy_of_what_is_sound(path):
    state = play(path, "add A")
    play(path, "add Bob", "add C")
    path.write_bytes(damaged := path.read_bytes().replace(b"Bob", b"Rob", 1))
    with pytest.raises(Refusal, match="damaged, and can be followed to line 1"):
        shelf.open_to_write(path)
    with shelf.open_to_write(path, dashboard=True) as campaign:
        assert (campaign.state, campaign.name) == (state, "Test (sound to line 1)")
        campaign.do("add D")
    assert path.read_bytes() == damaged


def test_a_copy_made_for_other_damage_is_not_taken_for_this_one(path):
    empty = path.read_bytes()
    for name in ("Bo", "Xe"):
        path.write_bytes(empty)
        state = play(path, f"add {name}")
        play(path, "add Bob", "add C")
        path.write_bytes(path.read_bytes().replace(b"Bob", b"Rob", 1))
        with shelf.open_to_write(path, dashboard=True) as campaign:
            assert campaign.state == state


def test_damage_that_the_present_state_does_not_need_loses_nothing(path, small_blocks):
    state = play(path, "add A", "note " + "x" * 2000, "undo", "add B", "add C")
    header, *lines = path.read_bytes().splitlines(keepends=True)
    assert isinstance(unseal(lines[2]), Checkpoint)
    for broken in (1, 2, 3):  # the note that was undone, the checkpoint after it, and the undo
        path.write_bytes(b"".join([header, *lines[:broken], lines[broken][20:], *lines[broken + 1 :]]))
        with shelf.open_to_write(path) as campaign:
            assert campaign.state == state and "whole" in campaign.notice


def test_an_edit_of_the_same_size_while_open_loses_nothing(path):
    with shelf.open_to_write(path) as campaign:
        campaign.do("add Ari")
        path.write_bytes(path.read_bytes().replace(b"Ari", b"Ary"))
        os.utime(path, (1, 1))
        campaign.do("add Bo")
    assert play(path) == campaign.state


def test_a_damaged_checkpoint_loses_nothing(path, small_blocks):
    state = play(path, *["add A"] * 12, "note last")
    lines = path.read_bytes().splitlines(keepends=True)
    last = max(index for index, line in enumerate(lines[1:], 1) if isinstance(unseal(line), Checkpoint))
    lines[last] = lines[last].replace(b"A 2", b"B 2")
    path.write_bytes(b"".join(lines))
    assert play(path) == state


def test_damage_before_a_checkpoint_ends_the_history_there(path, small_blocks):
    state = play(path, "note first", "note second", *["add A"] * 12)
    path.write_bytes(path.read_bytes().replace(b"second", b"secund"))
    assert play(path) == state
    with pytest.raises(Refusal, match=r"Line 2 .* is damaged"):
        play(path, *["undo"] * 13)


def test_a_file_saved_by_a_windows_editor_reads_the_same(path, small_blocks):
    state = play(path, *["add Zoë"] * 20)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n").rstrip())
    assert play(path, "note x", "undo") == state
    assert play(path, *["undo"] * 20).characters == {}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"winded":2,"new":1}\n', "newer Winded"),
        (b"", "not a Winded"),
        (b"\xff\x00", "not a Winded"),
        (b"[1]", "not a Winded"),
        (b'{"winded":1,"game":"elohim","sead":"1"}\n', "first line"),
    ],
)
def test_other_files_are_refused_untouched(path, content, message):
    path.write_bytes(content)
    with pytest.raises(Refusal, match=message):
        shelf.open_to_write(path)
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == content


class FullDisk:
    def __init__(self, file):
        self.file = file

    def __getattr__(self, name):
        return getattr(self.file, name)

    def write(self, data):
        self.file.write(data[:10])
        raise OSError(errno.ENOSPC, "No space left on device")


def test_a_failed_write_is_cut_back_and_the_command_did_not_happen(path):
    with shelf.open_to_write(path) as campaign:
        campaign.do("add A")
        before, file = (campaign.state, path.read_bytes()), campaign.journal.file
        campaign.journal.file = FullDisk(file)
        with pytest.raises(Refusal, match="No space left"):
            campaign.do("add B")
        assert (campaign.state, path.read_bytes()) == before
        campaign.journal.file = file
        campaign.do("add C")
    assert [who.name for who in play(path).characters.values()] == ["A", "C"]


def test_a_value_that_would_not_load_is_never_written(path, monkeypatch):
    monkeypatch.setattr("engines.elohim.numbers.CYCLE_SECONDS", 5.5)
    state = play(path, "add A speed=7", "start")
    with pytest.raises(Exception, match=r"Expected `int`|would not load"):
        play(path, "next")
    assert play(path) == state
