"""The keystroke table, and what each key does."""

import pytest

from tests.tools.screen import Screen


def war(*more, size=(120, 40)):
    party = "add Ari side=party endurance=70 swiftness=40 speed=14"
    return Screen.of("elohim", party, "add Imp x3 speed=7", "start", *more, size=size)


@pytest.mark.parametrize(
    ("key", "logged"),
    [("n", "Imp 1 is up"), ("s", "Ari Strikes"), ("m", "Ari Moves"), ("r", "Ari Rests"), ("R", "Imp 1 is up")],
)
def test_one_key_acts_and_one_key_undoes(key, logged):
    screen = war()
    before = screen.pane("roster"), screen.pane("turn")
    assert logged in screen.press(key).log and screen.pressed == 1
    assert logged not in screen.press("u").log and "Undid" in screen.footer
    assert (screen.pane("roster"), screen.pane("turn")) == before
    assert logged in screen.press("U").log


def test_seven_damage_to_anyone_of_twenty_in_four_keys():
    screen = Screen.of("elohim", "add Imp x20", "start", size=(80, 23)).press("d7t")
    assert "→ Imp 20" in screen.footer
    assert "Imp 20 takes Wear Endurance 20 −7 → 13" in screen.press("⏎").log and screen.pressed == 4


def test_the_same_damage_to_three_in_six_keys():
    screen = war().press("d7bcd⏎")
    assert screen.pressed == 6
    assert [screen.row(f"Imp {n}").split()[3] for n in "123"] == ["13"] * 3 and " 70 " in screen.row("Ari")


def test_four_imps_from_nothing_in_eight_keys():
    screen = Screen.of("elohim").press("afImp⇥4⏎")
    assert screen.pressed == 8
    assert [(who.name, who.side) for who in screen.state.characters.values()] == [(f"Imp {n}", "foe") for n in "1234"]
    assert screen.row("Imp 4").startswith("d Imp 4")


def test_a_known_condition_for_three_rounds_in_five_keys():
    screen = war().press("cwe3⏎")
    assert screen.pressed == 5 and "Weakened 3" in screen.row("Ari")
    screen.press("jcOn fire⏎jcon2 d⏎")
    assert screen.row("Imp 1").endswith("On fire") and screen.row("Imp 3").endswith("On fire 2")
    assert "On fire" not in screen.press("kC1").row("Imp 1")


def test_a_condition_can_last_minutes_or_until_a_turn():
    screen = war().press("cpo5m⏎jcsu1⇥⏎")
    assert "Poisoned 5m" in screen.row("Ari") and "until the end of Imp 1's next turn" in screen.log


def test_one_key_starts_a_fight_whatever_is_selected():
    screen = Screen.of("elohim", "add Ari side=party", "add Bel side=party").press("f")
    assert screen.pressed == 1 and "Cycle 1" in screen.pane("header") and "Bel" in screen.pane("timeline")


def test_marks_are_the_targets_and_clear_after_use():
    screen = war().press("j jj d5")
    assert "→ Imp 1 and Imp 3" in screen.footer and "✓" in screen.row("Imp 1")
    screen.press("⇥⏎")
    assert "✓" not in screen.pane("roster") and screen.row("Imp 3").startswith("d Imp 3 20 15 20")
    assert "Ari Strikes Imp 3" in screen.press(" s").log


def test_dice_in_a_prompt_begin_with_equals_and_are_not_given_away():
    screen = war().press("d2d6")
    assert "Dice begin with =" in screen.footer
    assert "the dice decide" in screen.press("⎋d=3d1 c").footer
    assert "Imp 2 takes Wear Endurance 20 −3 → 17" in screen.press("⏎").log


def test_acting_out_of_turn():
    screen = war().press("bnik")
    assert "Ari out of turn" in screen.pane("turn") and "Readied" in screen.pane("turn")
    assert "Ari Strikes 3 Readied AP" in screen.press("s").log
    assert "Imp 1 Strikes" in screen.press("s").log


def test_songs_effects_and_tokens():
    screen = war().press("g2EOld Ward⏎eD2Ta")
    assert "♪♪+5 1 Effect" in screen.row("Ari") and "drops Old Ward" in screen.log and "AP 3 +2 → 5" in screen.log


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("sss", "takes 3 AP and Ari has 1"),
        ("mS", "before any AP"),
        ("w", "during a War"),
        ("Fn", "needs a War"),
        ("~", "? lists"),
        ("U", "nothing to redo"),
        ("D", "nothing to drop"),
        ("nT", "no Inspiration"),
        ("d7z⏎", "No row has"),
        ("d⏎", "Type a number"),
    ],
)
def test_a_key_that_cannot_be_used_says_why(keys, why):
    assert why in war().press(keys).footer


def test_escape_cancels_every_prompt():
    screen = war()
    before = screen.state
    assert screen.press("d7⎋cwe⎋:strike⎋apX⎋g⎋?next⎋Nhello⎋").state is before


def test_the_form_offers_the_party_until_there_is_one():
    screen = Screen.of("elohim").press("a")
    assert "▶ Side (●) party" in screen.row("Side", "overlay")
    screen.press("⏎Old Tom⇥⇥30⇥4x")
    assert "endurance takes a whole number from 1 to 999" in screen.press("⏎").footer
    assert screen.press("⌫5⏎").row("Old Tom").startswith("a Old Tom 45 20 20")
    assert "(●) foe" in screen.press("a").row("Side", "overlay")


def test_the_form_edits_and_keeps_the_wear():
    screen = war("damage 10 @ari").press("A⇥Aria⇥⇥50⏎")
    assert screen.row("Aria").startswith("a ▶ Aria 40")


def test_the_command_line_completes_and_remembers():
    screen = war().press(":dam⇥3 res⇥@i⇥⇥⇥")
    assert ':damage 3 resolve @"Imp 2"' in screen.footer and "Resolve 20 −3 → 17" in screen.footer
    screen.press("⏎:↑⏎")
    assert screen.row("Imp 2").startswith("c Imp 2 20 14 20")
    assert screen.press("j:damage 1⏎").row("Imp 1").startswith("b Imp 1 19")


def test_pasted_text_is_never_taken_as_keys():
    screen = war().paste("next\n")
    assert ":next" in screen.footer and "Imp 1 is up" not in screen.log
    screen.press("⎋").paste("add Hawk\r\nadd Owl\r\nfrob\r\nadd Bat")
    assert "run 4 commands" in screen.footer
    assert "Stopped after 2 of 4" in screen.press("⏎").footer
    assert "Owl" in screen.pane("roster") and "Bat" not in screen.pane("roster")


def test_help_finds_every_command_and_does_it():
    screen = war()
    for name in screen.session.desk.campaign.game.commands:
        assert f":{name}" in screen.press(f"?{name}").pane("overlay")
        screen.press("⎋")
    assert "Stands Ready" in screen.press("?ready⏎").log
    assert "gains Inspiration" in screen.press("?insp⏎⏎").log


def test_find_selects_and_filters():
    screen = war(*["note hay"] * 60, "note needle", *["note hay"] * 60).press("/imp3⏎")
    assert "Imp 3" in screen.pane("detail") and "needle" not in screen.log
    assert "needle" in screen.press("⇥/NEED⏎").log and "hay" not in screen.log
    assert "Ari joins" in screen.press("⎋⇥<home>").log and "newer" in screen.log


def test_the_mouse():
    screen = war().click("Imp 2", "roster")
    assert "Imp 2" in screen.pane("detail")
    assert "Ari Strikes" in screen.click("Strike", "turn").log
    assert "Imp 1 is up" in screen.click("next", "footer").log


def test_a_bug_in_a_command_is_logged_and_the_game_goes_on(home, monkeypatch):
    screen = war()
    monkeypatch.setattr("engines.elohim.harm._shift", None)
    assert "has a bug" in screen.press("d3⏎").footer and "Traceback" in (home / "errors.log").read_text()
    assert "Ari Strikes" in screen.press("s").log


def test_the_start_screen_makes_resumes_and_demonstrates():
    screen = Screen().press("nFriday⏎apAri⏎M")
    assert "Friday" in screen.text
    assert "Tirzaiel" in screen.press("d").pane("roster")
    assert "Ari" in screen.press("Mj⏎").pane("roster")
    assert "already a campaign" in screen.press("MnFriday⏎").footer


def test_a_token_shows_what_each_use_would_do_before_it_is_spent():
    screen = war("set @ari exertion=5").press("T")
    assert screen.row("Exertion −3", "overlay").endswith("Exertion 5 −3 → 2")
    assert "Inspired" not in screen.press("f").log  # There is no Falter to take off.
    assert "tokens 3 → 2" in screen.press("e").log
    assert "Falter 4 −3 → 1" in war("falter 4 @imp1", "set @imp1 tokens=1").press("jiT").row("Falter −3", "overlay")


def test_only_a_refusal_is_crossed_and_bad_news_is_not():
    screen = war()
    assert screen.press("f").footer.startswith("✗")
    assert screen.press("d20b⏎").footer.startswith("! Imp 1")


def test_the_turns_to_come_count_carried_ap():
    screen = Screen.of("elohim", "add Ari side=party speed=9", "start").press("B")
    assert screen.row("1.A Ari", "timeline").endswith("1.A Ari 7") and screen.row("2.A Ari", "timeline").endswith(" 2")


def test_a_prompt_offers_dice_only_where_they_are_taken():
    assert "=dice" in war().press("d").footer and "dice" not in war().press("x").footer
