import pytest

from tests.tools.screen import Screen


def day(*more, size=(120, 40)):
    return Screen.of(
        "exalted", "add Ona side=party stamina=3 resistance=2", "add Bo side=party stamina=9", *more, size=size
    )


def test_the_worked_example_by_keys_alone():
    screen = Screen.of("exalted").press("apSun⇥⇥4⇥5⇥⇥4⇥⇥4⇥⇥1⏎?rule⏎dice=table⏎th1es")
    assert "hot · neutral · strenuous · harsh 1" in screen.pane("header")
    assert "Sun Armour check: 9 dice vs 1" in screen.press("w11h⏎").footer
    screen.press("3⏎" * 4 + "b" + "1⏎" * 6)
    assert screen.row("Sun").startswith("a Sun 3+1/9")
    screen.press("tc0ld....")
    assert screen.row("Sun").startswith("a Sun 7+1/9") and "on the brink" in screen.row("Sun")
    assert "floor 4 = 4 dice" in screen.press("Kw6h⏎y").footer
    assert "PASSED OUT" in screen.press("0⏎").row("Sun")
    assert "Sun comes to" in screen.press(".").log and screen.row("Sun").startswith("a Sun 6+2/9")


@pytest.mark.parametrize("size", [(80, 23), (120, 40)])
def test_the_turn_view(size):
    screen = day(
        "set @ona armor=lamellar activity_fatigue=1 armor_fatigue=2 parry=9 lethal=1 bashing=1",
        "scene effort=strenuous",
        size=size,
    )
    assert screen.row("Activity", "turn") == "Activity 1 Armour 2 −3 Limit 5"
    assert screen.row("Grace", "turn") == "Grace none · +1 in 1h"
    assert screen.row("Check", "turn").startswith("Check in 2h · 1 die vs 1")
    assert screen.row("Dodge", "turn").startswith("Dodge 0 Parry 2") and "X/····· −1" in screen.pane("turn")
    assert "out in 2h" in screen.text and "strenuous" in screen.pane("header")


def test_a_capital_letter_changes_the_scene_for_one():
    screen = day().press("esjeR")
    assert "resting" in screen.row("Bo") and "resting" not in screen.row("Ona") and "strenuous" in screen.pane("header")


def test_one_key_runs_to_the_next_thing_due():
    screen = day("scene effort=strenuous")
    assert screen.row("grace", "timeline") == "13:00 5h grace ends Ona" and "☾ Dusk" in screen.row("18:00", "timeline")
    assert "13:00" in screen.press(">").pane("header")


def test_the_change_of_light_is_offered():
    screen = day().press("w11h⏎")
    assert "Dusk has fallen" in screen.footer and "shade" in screen.press("1").pane("header")
    assert "Dawn has come" in screen.press("z12h⏎").footer


def test_a_wait_does_not_leave_armour_in_the_sun_all_night():
    screen = day("set @bo armor=lamellar resistance=9", "scene light=sun").press("w14⏎")
    assert "18:00" in screen.pane("header") and "4h is left. Dusk has fallen" in screen.footer
    assert "22:00" in screen.press("1y").pane("header")


def test_a_wait_pauses_short_and_passing_out_waits_for_y():
    screen = day("scene effort=strenuous").press("w15h⏎")
    assert "18:00" in screen.pane("header") and "5h is left" in screen.footer
    assert "Then Ona passes out" in screen.press("y").footer
    assert "Not done" in screen.press("n").footer and "PASSED OUT" not in screen.text
    assert "PASSED OUT" in screen.press(".y").row("Ona")


def test_a_long_wait_offers_days():
    screen = day().press("w22h⏎")
    assert "make it days 1" in screen.footer and "Day 2 08:00" in screen.press("Y").pane("header")


def test_next_straight_after_an_action_steals_no_turn():
    screen = day("rule dice=table").press("f3⏎1⏎sd1b⏎n")
    assert "Bo is up" in screen.footer and "guards" not in screen.log
    assert "Bo guards" in screen.press("n").log and screen.row("Ona", "timeline").endswith("●")


def test_other_keys_work_while_a_roll_is_waited_for():
    screen = day("rule dice=table").press("f2⏎")
    assert "Bo Join Battle" in screen.footer and "being waited for" in screen.press("s").footer
    assert "Ona Join Battle" in screen.press("uj").footer and "is up" in screen.press("A").log


def test_in_a_fight_the_rest_key_guards_and_leaves_the_scene_alone():
    screen = Screen.of("exalted", "add Ona side=party", "scene effort=strenuous", "start").press("r")
    assert "Ona guards" in screen.log and "strenuous" in screen.press("F").pane("header")


def test_undo_names_a_wait_as_it_was_given():
    footer = Screen.demo("exalted").press(".u").footer
    assert footer.startswith("Undid: wait 1h") and "careful" not in footer and "Kesh" not in footer
