"""Tutorial 19, Stamina & Exertion, rule by rule."""

import pytest

from tests.tools.table import Table


def war(endurance=70, speed=14, more=""):
    """Ari alone: Stamina 3 + Endurance ÷ 10, and two Turns of 7 AP a Cycle."""
    return Table("elohim", f"add Ari side=party endurance={endurance} speed={speed} {more}", "start")


def spent(table, exertion=0):
    """With the allowance used, so that every point shows."""
    return table.do(f"set @ari allowance=0 exertion={exertion}")


@pytest.mark.parametrize(("endurance", "stamina"), [(1, 3), (9, 3), (10, 4), (45, 7), (200, 23)])
def test_stamina_is_derived_from_endurance(endurance, stamina):
    war(endurance).has("Ari", stamina=stamina)


@pytest.mark.parametrize(
    ("action", "ap", "normal", "weary"),
    [
        ("strike", 3, 3, 4),
        ("maneuver", 3, 3, 3),
        ("effect", 2, 2, 3),
        ("immediate", 2, 2, 3),
        ("target", 1, 1, 1),
        ("target 3", 3, 3, 3),
        ("move 2", 2, 0, 0),
        ("spend", 1, 0, 0),
        ("strike ap=2", 2, 2, 3),
        ("strike exertion=5", 3, 5, 6),
        ("maneuver ap=4 exertion=0", 4, 0, 0),
        ("spend 2 exertion=1", 2, 1, 1),
    ],
)
def test_what_each_action_costs(action, ap, normal, weary):
    spent(war()).do(action).has("Ari", ap=7 - ap, exertion=normal)
    spent(war(), 11).do(action).has("Ari", ap=7 - ap, exertion=11 + weary)


def test_stance_raises_a_strikes_ap_but_not_its_exertion():
    table = spent(war()).do("stance", "strike").has("Ari", ap=3, exertion=3)
    assert "4 AP (3 +1 Stance), Exertion 0 +3 → 3" in table.log
    table.do("maneuver").has("Ari", ap=0)


@pytest.mark.parametrize(
    ("effects", "normal", "weary"),
    list(zip(range(13), [0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5], [0, 2, 2, 2, 2, 4, 4, 4, 5, 5, 6, 6, 7], strict=True)),
)
def test_upkeep(effects, normal, weary):
    for before, paid in ((0, normal), (24, weary)):
        table = war(200).do(f"set @ari effects={effects} exertion={before}", "next")
        table.has("Ari", exertion=before + max(paid - 3, 0), allowance=max(3 - paid, 0))


def test_twelve_effects_at_most():
    war().do("set @ari effects=12").refuses("effect", "drop")


def test_an_immediate_effect_pays_no_upkeep():
    war().do("immediate", "next").has("Ari", effects=0, allowance=3)


@pytest.mark.parametrize(("songs", "building"), [(0, 0), (1, 3), (2, 5), (3, 6)])
def test_songs_build_and_land_in_the_next_cycles_first_turn(songs, building):
    table = war().do(f"sing {songs}").has("Ari", building=building, exertion=0, ap=7)
    table.do("next").has("Ari", building=building, exertion=0, allowance=3)
    table.do("next").has("Ari", exertion=max(building - 3, 0), building=building, songs=songs)


def test_weary_songs_add_one_to_the_total():
    table = war().do("sing 3", "set @ari exertion=11", "next", "next").has("Ari", exertion=11 + 6 + 1 - 3)
    assert "Exertion 11 +6 +1 Weary −3 ignored → 15" in table.log
    war().do("set @ari exertion=11", "next", "next").has("Ari", exertion=11)


def test_rest_takes_off_exertion_and_only_then_building():
    table = war().do("sing 2", "exert 2")
    table.do("rest").has("Ari", exertion=1, building=5, ap=6)
    table.do("rest 3").has("Ari", exertion=0, building=3)
    table.do("rest all").has("Ari", building=0, ap=0).refuses("rest all", "has 0")


def test_the_first_three_exertion_are_ignored_until_the_next_turn():
    table = war().do("effect").has("Ari", exertion=0, allowance=1)
    table.do("target 2").has("Ari", exertion=1, allowance=0)
    table.do("rest", "target").has("Ari", exertion=1, allowance=0)
    table.do("drop", "next").has("Ari", allowance=3)


def test_unused_allowance_is_lost_and_never_covers_outside_exertion():
    war().do("next", "exert 2").has("Ari", exertion=2, allowance=3)


@pytest.mark.parametrize(("exertion", "condition"), [(10, "normal"), (11, "weary"), (20, "weary"), (21, "fatigued")])
def test_condition_changes_when_exertion_exceeds_stamina_or_twice_it(exertion, condition):
    war().do(f"exert {exertion}").has("Ari", condition=condition, hindered=condition == "fatigued")


def test_an_action_pays_the_rate_of_the_condition_it_began_in():
    spent(war(), 10).do("strike").has("Ari", exertion=13, condition="weary")


def test_condition_worsens_only_in_their_turn_but_improves_at_once():
    table = war().do("add Bel side=party endurance=70 speed=7", "exert 21 @bel").has("Bel", condition="normal")
    assert "Fatigued is pending" in table.log
    table.do("next").has("Bel", condition="fatigued").do("set @bel ap=0", "next")
    table.do("exert -11 @bel").has("Bel", condition="normal", hindered=False)


def test_the_fatigued_can_only_rest():
    table = war().do("exert 23")
    for action in ("strike", "maneuver", "effect", "immediate", "target", "move", "spend", "ready", "carry", "sing 1"):
        table.refuses(action, "Fatigued")
    table.do("rest 2").refuses("move").do("rest", "move").has("Ari", condition="weary", ap=3)


def test_next_makes_the_fatigued_rest_but_no_further():
    table = war().do("exert 23", "next").has("Ari", exertion=20, condition="weary")
    assert "4 AP lost" in table.log


def test_fatigue_ends_effects_and_songs_but_not_what_has_built():
    war().do("sing 2", "effect", "exert 21").has("Ari", effects=0, songs=0, building=5)


def test_the_hindered_pay_for_stance_once():
    war().do("exert 21", "exert -1", "strike").has("Ari", ap=3)
    table = war().do("exert 21", "exert -1", "stance")
    assert "no Guard" in table.log
    table.do("strike").has("Ari", ap=3)


@pytest.mark.parametrize(("endurance", "rule", "ends_at"), [(70, "exceeds", 14), (70, "double", 13), (20, "double", 5)])
def test_hindrance_ends_seven_below_fatigue_or_at_normal(endurance, rule, ends_at):
    table = war(endurance).do(f"rule hindered_until={rule}", "exert 99", f"set @ari exertion={ends_at + 1}")
    table.has("Ari", hindered=True).do("rest").has("Ari", hindered=False)


def test_exertion_past_the_cap_is_dismissed():
    table = war().do("exert 30").has("Ari", exertion=27)
    assert "0 +30 −3 dismissed → 27" in table.log
    assert "27 −4 dismissed → 23" in table.do("damage 20").has("Ari", stamina=8, exertion=23).log
    table.do("exert -99").has("Ari", exertion=0)


def test_wear_to_endurance_changes_condition_outside_their_turn():
    table = war().do("add Bel endurance=45 speed=7", "exert 7 @bel", "damage 5 @bel").has("Bel", condition="normal")
    table.do("damage 1 @bel").has("Bel", stamina=6, condition="weary")
    table.do("damage 30 @bel").has("Bel", stamina=3, condition="fatigued")
    table.do("heal 99 @bel").has("Bel", current_endurance=45, condition="normal", hindered=False)


def test_exertion_outlasts_a_war_until_a_minute_passes_at_once():
    table = war().do("add Imp", "sing 1", "effect", "exert 21 @all", "damage 5", "end")
    table.has("Ari", exertion=21, building=0, ap=0, tokens=0, current_endurance=65)
    table.do("wait 59s", "wait 59s").has("Ari", condition="fatigued")
    table.do("wait 1m").has("Ari", exertion=0, condition="normal", hindered=False, current_endurance=65)
    table.has("Imp", exertion=0)
