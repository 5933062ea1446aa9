"""What the screen says without a key being pressed."""

import pytest
from rich.cells import cell_len
from rich.color import Color

import engines
from tests.dashboard.test_keys import war
from tests.tools.screen import Screen
from tui.views import theme


@pytest.mark.parametrize("size", [(80, 23), (120, 40)])
def test_the_turn_view_gives_each_price_and_outcome_beforehand(size):
    screen = war("strike", "exert 18", size=size)
    assert "AP ●●●●○○○ 4" in screen.row("AP", "turn") and "Exertion 18 Weary" in screen.row("AP", "turn")
    assert screen.row("Weary >", "turn") == "Weary >10 Fatigued >20 cap 27"
    assert screen.row("Strike", "turn") == "s Strike 3 AP +4 → 22 FATIGUED"
    assert screen.row("Target", "turn") == "t Target 1 AP +1 → 19"
    assert screen.row("r Rest", "turn").startswith("r Rest 1 AP −1 → 17")
    assert "11 Wear → FATIGUED" in screen.pane("turn")  # Endurance 59, Stamina 8
    assert screen.press("s").row("Move", "turn") == "m Move 1 AP must Rest"


@pytest.mark.parametrize("size", [(80, 23), (120, 40)])
def test_it_warns_of_an_opening_that_will_tip_someone_over(size):
    screen = war("set @ari effects=5 exertion=20", size=size)
    assert "20 → 21 FATIGUED" in screen.pane("turn") and "→FATIG" in screen.row("Ari") + screen.footer
    assert "Upkeep 4" in screen.pane("turn")
    assert "Ari opens 20 → 21 FATIGUED" in screen.press("nnn").pane("turn")
    assert "Ari is Fatigued" in screen.press("n").footer


def test_the_chart_follows_the_selected_characters_turns():
    screen = war("exert 4", *["next"] * 4, "exert 5", "next", "exert 2")
    assert screen.row("now", "detail").startswith("4 9 11 ◂ now")
    assert screen.press("j").row("now", "detail").startswith("0 0 ◂ now")


def test_the_war_scroll():
    screen = war("next")
    assert screen.row("Ari  ", "timeline").startswith("Ari · 7") and "[7]" in screen.row("Imp 1  ", "timeline")


def test_twelve_characters_are_whole_at_80_by_23():
    screen = Screen.of("elohim", "add Hero x5 side=party", "add Imp x7", "start", size=(80, 23))
    for words in [
        *(who.name for who in screen.state.characters.values()),
        "Log",
        "Next",
        "Allowance",
        "Strike",
        "? help",
    ]:
        assert words in screen.text


def test_a_long_roster_scrolls_with_the_selection():
    screen = Screen.of("elohim", "add Imp x40", size=(80, 23))
    assert "↓27" in screen.pane("roster") and "Imp 40" in screen.press("k").pane("roster")


@pytest.mark.parametrize("size", [(60, 16), (80, 23), (100, 32), (120, 24), (80, 60), (200, 60)])
def test_wide_and_accented_names_keep_the_columns_straight(size):
    names = ["Ari", "天使ミカエル", "Zoe\u0308", "🔥Ash", "大" * 40, "[red]x[/]"]
    screen = Screen.of("elohim", *(f'add "{name}" endurance=77' for name in names), "start", size=size)
    rows = [row for row in screen.pane("roster").splitlines() if "77" in row]
    assert len(rows) == 6 and len({cell_len(row[: row.index("77")]) for row in rows}) == 1
    for keys in ("", "j⏎", "⎋?", "⎋A", "⎋d3abcde", "⎋:天使"):
        assert {cell_len(line) for line in screen.press(keys).text.splitlines()} == {size[0]} and not screen.crashed


def test_a_tiny_window_says_so():
    assert "larger" in Screen.of("elohim", size=(30, 8)).text


@pytest.mark.parametrize("colour", theme.PALETTES["auto"])
def test_every_colour_reads_on_black_and_on_white(colour):
    """The contrast that WCAG asks of interface parts, 3:1."""
    parts = Color.from_ansi(colour).get_truecolor().normalized
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    luminance = sum(part * weight for part, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True)) + 0.05
    assert min(luminance / 0.05, 1.05 / luminance) >= 3


@pytest.mark.parametrize("game", engines.GAMES)
def test_each_key_has_one_meaning(game):
    keys = Screen.of(game).session.screen.keys
    assert all(keys.by_key[binding.key] is binding for binding in keys.by_name.values())
