import pytest

from tests.tools.screen import Screen


def hunt(*more, size=(120, 40)):
    david = "add David side=party level=3 dexterity=14 durability=16 awareness=12"
    return Screen.of("obscured", david, "add Amy side=party level=2 load=80", "add Ghoul ht=12", *more, size=size)


def test_the_sources_example_by_keys_alone():
    screen = Screen.of("obscured").press("apDavid⇥⇥⇥⇥3⇥⇥14⇥16⏎")
    assert screen.row("David").startswith("a David 0 4 29/29 12")
    assert "max HP 29 → 26" in screen.press("w24h⏎").log and "HT 12 → 11" in screen.log
    assert screen.row("David").startswith("a David 1 3 26/26 11")


@pytest.mark.parametrize("size", [(80, 23), (120, 40)])
def test_the_turn_view(size):
    screen = hunt("fatigue 2 @amy", size=size).press("j")
    assert screen.row("overload", "turn") == "Fatigue 2 +1 overload can take 1"
    assert screen.row("HP", "turn") == "HP 9/9 HT 7 CT 8 Pace −6"
    screen.press("k")
    assert (
        screen.row("base", "turn") == "base +0 +2 +3 +0 +1 +0"
        and screen.row("x Fat", "turn") == "x Fatigue 0 → 1 HP 29 → 26"
    )
    assert screen.press("x1").row("now ", "turn") == "now −1 +1 +2 −1 +0 −1"


def test_one_key_lists_the_causes_with_what_each_would_do():
    screen = hunt().press(" j x")
    assert screen.row("toxin", "overlay") == "t toxin +1 David 0 → 1 HP 29 → 26 · Amy 1 → 2 HP 13 → 11"
    assert screen.row("psychic", "overlay").startswith("p psychic +4 Amy 1 → 5 INCAPACITATED")
    assert "Then Amy is incapacitated" in screen.press("p").footer and "INCAPACITATED" not in screen.row("Amy")
    assert "INCAPACITATED" in screen.press("y").row("Amy")


def test_a_wait_that_would_kill_says_so_first():
    screen = hunt("fatigue 4 @amy", "scene temperature=extreme").press("w3h")
    assert "Amy dies" in screen.footer and "Then Amy dies" in screen.press("⏎").footer
    assert "DEAD" not in screen.press("⎋").text and "DEAD" in screen.press(".y").row("Amy")


def test_a_wait_pauses_before_a_gain_that_would_be_too_much():
    screen = hunt("scene oppressive=yes").press("w8h⏎")
    assert "7h is left" in screen.footer and "on the brink" in screen.row("Amy")


def test_the_rest_prompt_sets_gear_and_watches_hunter_by_hunter():
    screen = hunt("fatigue 2 @party", size=(80, 23)).press("rgj3")
    assert screen.row("David", "overlay").startswith("David IN GEAR none 2 → 2")
    assert screen.row("Amy", "overlay") == "Amy off 3h 3 → 3 5h asleep of the 6h needed"
    assert screen.press("2").row("Amy", "overlay").startswith("Amy off 2h 3 → 1")
    assert screen.press("⏎").row("Amy").startswith("b Amy 1 3") and screen.row("David").startswith("a David 2")


def test_the_timeline_in_and_out_of_a_fight():
    screen = hunt("scene oppressive=yes", "rule dice=table")
    assert screen.row("oppression", "timeline") == "09:00 1h oppression +2 David, Amy"
    assert "The dice alone (+3 is added)" in screen.press("f").footer
    screen.press("5⏎=15⏎9⏎")
    assert [row.strip("│ ").split()[:2] for row in screen.pane("timeline").splitlines()[1:5]] == [
        ["15", "Amy"], ["9", "Ghoul"], ["8", "David"], ["round", "2"],
    ]  # fmt: skip
    assert "Amy hits 13 −1 = 12 (HT 12)" in screen.press("sc⏎13⏎").log


def test_the_recover_key_takes_a_floor_and_downtime():
    screen = Screen.of("obscured", "add Amy side=party level=3", "add Bo side=party level=3", "fatigue 3 @party")
    assert "not below 2, Fatigue 3 → 2" in screen.press("R3 floor=2 a⏎").log
    assert "Bo recovers Fatigue 3 → 0" in screen.press("Rall b⏎").log


def test_a_narrow_timeline_still_says_whom():
    assert Screen.demo("obscured", size=(80, 23)).row("04:20", "timeline").endswith("+2 all")


def test_a_death_comes_first_in_a_preview():
    party = ["add Amy x3 side=party level=9 hp_rolls=99", "add Wren side=party", "fatigue 4 @party", "fatigue 1 @wren"]
    assert Screen.of("obscured", *party, size=(80, 23)).press(":fatigue 1 @party").footer.startswith("Wren dies")
