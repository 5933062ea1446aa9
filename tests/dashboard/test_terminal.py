"""The real program in a pty."""

import json
import re
import signal
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saves import shelf
from tests.tools.terminal import dashboard, winded
from tui.escapes import Splitter


@pytest.fixture
def gate(home):
    winded(home, "new", "Gate", "--game", "elohim", "--seed", "1")
    winded(home, "do", "Gate", "add Ari side=party swiftness=40 endurance=200", "add Imp x3 endurance=200", "start")
    return home


def commands(name="Gate"):
    with shelf.open_to_read(shelf.locate(name)) as campaign:
        return [entry.command for entry in campaign.history()][::-1][3:]


def test_a_burst_does_what_slow_typing_does(gate):
    keys = ["d", "7", "\r", "n", "n", "d", "3", "\x1b", "\x1b[B", "d", "2", "\r", "d", "9", "\x1b", "\r", "\x1b", "s"]
    wanted = ["damage 7 endurance @Ari", "next", "next", 'damage 2 endurance @"Imp 3"', "strike"]
    with dashboard(gate, "open", "Gate") as terminal:
        terminal.until("Roster").send("".join(keys))
        terminal.until("Imp 2 Strikes").send("uuuuu")
        terminal.until("Undid: damage 7")
        for key in keys:
            terminal.send(key)
            terminal.settle(0.1)
        terminal.until("Imp 2 Strikes").send("uuuuu" + "".join(keys) + "q")
        assert terminal.wait() == 0
    assert commands() == wanted
    saved = [json.loads(line)["line"].get("command") for line in shelf.locate("Gate").read_text().splitlines()[4:]]
    assert list(filter(None, saved)) == wanted * 3


def test_escape_then_any_key_cancels_and_keeps_the_key(gate):
    with dashboard(gate, "open", "Gate") as terminal:
        burst = "".join(
            f"d7\x1b{key}\x1b\x1b" for key in ["\r", ":", "?", "/", " ", "\t", "\x7f", "\x1b[A", "O", "b", "n"]
        )
        terminal.until("Roster").send(burst + "q")
        assert terminal.wait() == 0
    assert commands() == ["ready", "next"]


@given(st.lists(st.sampled_from(["a", "é", "\r", "\x1b", "\x1b[A", "\x1bOB", "\x1b[200~x\x1bq\x1b[201~"])), st.data())
def test_input_splits_the_same_however_it_arrives(keys, data):
    text, splitter = "".join(keys), Splitter()
    cut = data.draw(st.integers(0, len(text)))
    pieces = splitter.feed(text[:cut]) + splitter.feed(text[cut:]) + splitter.flush()
    assert [key for piece in pieces for key in ([piece] if piece[0] == "\x1b" else piece)] == keys


def test_paste_mouse_and_stray_bytes(gate):
    with dashboard(gate, "open", "Gate") as terminal:
        terminal.until("Roster").send(b"\xff\x1b[99;99zs\x1b[200~note sun\x1b[201~\r")
        terminal.until("Note  sun").send("\x1b[<0;10;6M\x1b[<0;10;6md1\rq")
        assert terminal.wait() == 0
    assert commands() == ["strike", "note sun", 'damage 1 endurance @"Imp 2"']


@pytest.mark.parametrize("end", ["kill", "hang_up"])
def test_all_that_was_shown_survives(gate, end):
    with dashboard(gate) as terminal:
        terminal.until("Roster").send("snd5\r")
        terminal.until("200 −5 → 195")
        getattr(terminal, end)()
        terminal.process.wait(30)
    with dashboard(gate) as terminal:
        terminal.until("200 −5 → 195").until("Ari Strikes").send("uuu")
        terminal.until("Undid: strike")


@pytest.mark.parametrize("frozen", [False, True])
def test_a_second_dashboard_takes_over(gate, frozen):
    with dashboard(gate, "open", "Gate") as first:
        first.until("Roster").send("s")
        first.until("Ari Strikes")
        assert "open in a dashboard" in winded(gate, "do", "Gate", "next").stderr
        assert "Ari Strikes" in winded(gate, "show", "Gate").stdout
        if frozen:
            first.process.send_signal(signal.SIGSTOP)
        with dashboard(gate, "open", "Gate") as second:
            second.until("take over").send("yn")
            second.until("Imp 1 is up")
            assert first.wait() == (-signal.SIGKILL if frozen else 0)
    assert commands() == ["strike", "next"]


def test_the_demo_comes_back_as_it_was_left_but_is_never_the_latest_campaign(home):
    with dashboard(home, "demo") as terminal:
        terminal.until("Tirzaiel").send("Nstill here\r")
        terminal.until("Note  still here")
    with dashboard(home, "demo") as terminal:
        terminal.until("Note  still here")
    with dashboard(home, "demo", "--fresh") as terminal:
        assert "still here" not in terminal.until("The Gate at Dusk 2").settle().text
    with dashboard(home) as terminal:
        terminal.until("New campaign")


def test_it_is_right_after_a_resize_and_silent_when_idle(gate):
    with dashboard(gate, "open", "Gate", size=(80, 23)) as terminal:
        small = terminal.until("q quit").settle().lines
        terminal.resize(140, 50)
        terminal.until(lambda text: "War Scroll" in text and text.rstrip().endswith("q quit")).settle()
        terminal.resize(80, 23)
        terminal.until(lambda text: text.splitlines() == small).send(":")
        terminal.until("history").settle(0.5)
        time.sleep(1)
        assert terminal.read(0) == b""


@pytest.mark.parametrize("game", ["elohim", "exalted", "obscured"])
def test_painting_only_what_changed_gives_the_screen_that_a_full_paint_does(home, game):
    with dashboard(home, "demo", game) as terminal:
        terminal.until("q quit")
        for keys in [":add 天使 x2\r", *"j.x\x1bfsnjd", "3\r", *"?\x1bnu\r\x1b"]:
            terminal.send(keys)
            terminal.settle(0.08)
        painted = terminal.settle().text
        terminal.resize(121, 40)
        terminal.settle(0.3).resize(120, 40)
        terminal.settle(0.3).until(lambda text: text == painted)


def test_an_overlay_leaves_nothing_behind(gate):
    with dashboard(gate, "open", "Gate") as terminal:
        before = terminal.until("q quit").settle().text
        terminal.send("?")
        terminal.until("Keys and commands").send("\x1b")
        terminal.until(lambda text: text == before)


def test_long_work_shows_progress_and_leaves_no_trace(home):
    winded(home, "new", "Long", "--game", "exalted")
    winded(home, "do", "Long", "add A x10 side=party stamina=20 resistance=20 fatigue_value=1")
    with dashboard(home, "open", "Long") as terminal:
        terminal.until("q quit").send(":days 3000\r")
        terminal.until("Working...").until(lambda text: "Day 3001" in text and "Working" not in text, timeout=120)


def test_no_color_sends_no_colour(gate):
    with dashboard(gate, "open", "Gate", NO_COLOR="1") as terminal:
        terminal.until("q quit").send("x60\r")
        terminal.until("FATIGUED")
        codes = {code for sgr in re.findall(rb"\x1b\[([\d;]*)m", terminal.output) for code in sgr.split(b";")}
    assert codes <= {b"0", b"1", b"2", b"3", b"4", b"7", b"9", b"39", b"49"}
