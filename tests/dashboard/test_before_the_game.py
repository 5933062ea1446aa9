"""Importing, prepared play, looking after campaigns, and the config."""

import pytest

import engines
from engines.core.refusal import Refusal
from saves import shelf
from tests.tools.screen import Screen
from tests.tools.terminal import dashboard, winded
from tui.views.theme import ASCII


def configure(home, text):
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text(text, "utf-8")


def test_import_with_a_completed_path(tmp_path):
    (tmp_path / "my party.csv").write_text("Name;End;Player\nAri;45;Sam\n", "utf-8")
    screen = Screen.of("elohim").press("<").paste(f"{tmp_path}/my").press("⇥⏎")
    assert screen.row("Ari").startswith("a Ari 45") and "Passed over: Player" in screen.footer
    assert "Nobody yet" in screen.press("u").pane("roster")


def test_a_template_is_kept_in_a_key_and_completed_in_the_form():
    screen = Screen.of("elohim", "add Ari side=party", "add Hellhound endurance=66").press("j_afHe")
    assert "→ Hellhound" in screen.footer and "66" in screen.press("→").row("Endurance", "overlay")
    assert " 66 " in screen.press("⏎").row("Hellhound 2") and ":add Hellhound" in screen.press(":add he⇥").footer


def test_a_fight_is_prepared_and_brought_in_and_the_fallen_cleared():
    screen = Screen.of("elohim", "add Ari side=party", "add Imp x2").press("j j =Gate⏎")
    assert "Imp" not in screen.pane("roster") and screen.press("+").row("Gate", "overlay") == "a Gate Imp 1, Imp 2"
    assert "hidden" in screen.press("A").row("Imp 2")
    assert "Imp 1" not in screen.press("d99b⏎-").pane("roster") and "Imp 2" in screen.pane("roster")


@pytest.mark.parametrize("size", [(80, 23), (120, 40)])
@pytest.mark.parametrize(
    ("game", "action", "shown", "logged"),
    [
        ("elohim", "maneuver ap=2", "2 AP +0 → 0", "uses Trip"),
        ("exalted", "attack speed=4", "4 → t", "attacks with Trip"),
        ("obscured", "attack dexterity", "2d10 +3 vs HT", "uses Trip"),
    ],
)
def test_a_sheets_own_actions_are_in_the_turn_view(game, action, shown, logged, size):
    sheet = "dexterity=16" if game == "obscured" else ""
    screen = Screen.of(game, f'add Ari side=party {sheet} actions="Trip: {action}"', "start", size=size)
    assert screen.row("Trip", "turn").startswith("1 Trip") and shown in screen.row("Trip", "turn")
    assert logged in screen.press("1").log


def test_campaigns_are_renamed_copied_and_set_aside_but_never_lost():
    screen = Screen.of("elohim", "add Ari side=party").press("Mr<ctrl+u>Gate⏎c⏎")
    assert [each.path.stem for each in shelf.listings()] == ["Gate", "Gate copy"]
    assert "already" in screen.press("r<ctrl+u>Gate⏎").footer
    assert "Set aside (1)" in screen.press("⎋s").text and [each.path.stem for each in shelf.listings()] == ["Gate"]
    assert "Ari" in screen.press("kk⏎⏎⏎").pane("roster") and "Gate copy" in screen.pane("header")
    assert len(shelf.listings()) == 2


def test_rebound_keys_reach_the_footer_the_turn_view_and_the_help(home):
    configure(home, '\ufeff[keys]\nnext = "space"\nmark = "n"\nstrike = "f1"\nguard = "G"\n')
    screen = Screen.of("elohim", "add A x2", "start")
    assert "Space next" in screen.footer and "f1 Strike" in screen.pane("turn")
    assert "A 2 Strikes" in screen.press(" <f1>").log and screen.press("?").row("Strike:", "overlay").startswith("f1")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[keys]\nnext = "s"', "both next and strike"),
        ('[keys]\nnxet = "y"', "Did you mean next"),
        ('[keys]\nnext = "ctrl+enter"', "one character"),
        ('theme = "drak"', "Did you mean dark"),
        ("acsii = true", "Did you mean ascii"),
        ('mouse = "off"', "true or false"),
        ("theme = dark", "line 1"),
    ],
)
def test_a_fault_in_the_config_is_named(home, text, message):
    configure(home, text)
    with pytest.raises(Refusal, match=rf"config\.toml: .*{message}"):
        Screen.of("elohim")


@pytest.mark.parametrize("game", engines.GAMES)
def test_all_that_is_drawn_has_an_ascii_form(game):
    for size in ((80, 23), (120, 40)):
        screen = Screen.demo(game, size)
        for keys in ("", "?", "⎋a", "⎋ ⏎", "⎋x", "⎋r", "⎋>>y", "⎋fsn~", "⎋M"):
            assert screen.press(keys).text.translate(ASCII).isascii(), keys


def test_ascii_a_theme_and_no_mouse_in_a_real_terminal(home):
    configure(home, 'ascii = true\nmouse = false\ntheme = "light"\n')
    with dashboard(home, "demo") as terminal:
        output = terminal.until("q quit").settle().output
    assert output.isascii() and b"\x1b[?1000h" not in output and b"38;5;25m" in output
    assert winded(home, "paths").stdout.split() == ["config", str(home / "config.toml"), "campaigns", str(home)]
