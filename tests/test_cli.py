import json
import subprocess
import sys

import pytest

from tests.tools.terminal import environment, winded
from tui import cli


@pytest.fixture
def run(home):
    assert winded(home, "new", "Gate", "--game", "elohim", "--seed", "1").returncode == 0
    return lambda *args, **options: winded(home, *args, **options)


def test_do_prints_the_log_and_stops_at_a_refusal(run):
    done = run("do", "Gate", "add Ari side=party", "start", "strike", "strke", "strike")
    assert (done.returncode, done.stderr) == (1, "No command “strke”. Did you mean strike?\n")
    assert done.stdout.splitlines()[-1] == "1.1 Ari Strikes: 3 AP, Exertion 0 +3 −3 ignored → 0"
    assert json.loads(run("show", "Gate", "--json").stdout)["characters"][0]["ap"] == 4


def test_do_json_goes_on_with_one_line_a_command(run):
    done = run(
        "do",
        "Gate",
        "--json",
        input=b"\xef\xbb\xbfadd Zo\xc3\xab\r\n\r\n# why\r\nadd \xff\n" + b"x" * 9000 + b"\nstart",
        encoding=None,
    )
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert ([reply["ok"] for reply in replies], done.returncode) == ([True, False, False, True], 1)
    assert "not UTF-8" in replies[1]["error"] and "4,000" in replies[2]["error"]
    assert {key: replies[3]["state"][key] for key in ("game", "clock", "turn", "ask")} == {
        "game": "elohim", "clock": 0, "turn": "Zoë", "ask": None,
    }  # fmt: skip
    assert json.loads(run("do", "Gate", "--json", "undo").stdout)["state"]["turn"] is None


def test_show_and_list(run, tmp_path):
    run("new", "Other", "--game", "elohim")
    run("do", "Gate", "add [b]Ari side=party endurance=45", "start", "tag Wet 2")
    shown = run("show", "Gate").stdout
    assert "Cycle 1 · Segment 1" in shown and "a ▶ [b]Ari" in shown and "Wet 2" in shown
    assert [line.split()[:2] for line in run("list").stdout.splitlines()] == [["Gate", "elohim"], ["Other", "elohim"]]
    elsewhere = str(tmp_path / "far.winded")
    assert run("new", elsewhere, "--game", "elohim").returncode == run("do", elsewhere, "add A").returncode == 0


@pytest.mark.parametrize(
    ("args", "status", "advice"),
    [
        (["new", "Gate", "--game", "elohim"], 1, "already"),
        (["new", "../x", "--game", "elohim"], 1, "cannot name"),
        (["new", "x", "--game", "chess"], 2, "elohim"),
        (["show", "Gaet"], 1, "Did you mean Gate?"),
        (["open", "nowhere.winded"], 1, "winded list"),
        (["open", "Gate"], 1, "needs a terminal"),
        (["do", "\x1b[2J", "next"], 1, "cannot name"),
        (["frob"], 2, "--help"),
    ],
)
def test_bad_calls_get_one_line(run, args, status, advice):
    done = run(*args)
    assert (done.returncode, done.stderr.count("\n"), done.stdout) == (status, 1, "")
    assert advice in done.stderr and "\x1b" not in done.stderr


def test_help_and_version(run):
    assert "demo" in run("--help").stdout
    assert run("--version").stdout.startswith("winded 0.")


@pytest.mark.parametrize("call", ["list", "show Gate", "do Gate rule", "new X --game elohim", "--help", "--version"])
def test_calls_that_draw_nothing_do_not_import_textual(run, home, call):
    argv = [sys.executable, "-X", "importtime", "-m", "tui", *call.split()]
    done = subprocess.run(argv, env=environment(home), capture_output=True, text=True)
    assert done.returncode == 0 and "tui.cli" in done.stderr and "textual" not in done.stderr


def test_a_bug_is_logged_and_the_script_goes_on(run, home, monkeypatch, capsys):
    monkeypatch.setattr("engines.elohim.actions.price", None)
    assert cli.main(["do", "Gate", "--json", "add A", "start", "strike", "rest"]) == 1
    replies = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [reply["ok"] for reply in replies] == [True, True, False, True]
    assert "errors.log" in replies[2]["error"] and "Traceback" in (home / "errors.log").read_text()
