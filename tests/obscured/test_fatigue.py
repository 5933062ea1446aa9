"""Fatigue, its dangers and its recovery, from the source text."""

import pytest

from tests.tools.table import Table

HOUR = 3600


def david(sheet="", *commands):
    """The source's Hunter: level 3, Durability +3, 29 HP."""
    return Table("obscured", f"add David side=party level=3 dexterity=14 durability=16 awareness=12 {sheet}", *commands)


def test_the_sources_example():
    table = david("core=durability").has("David", hp=29, ht=12, pace_bonus=3, ct=14, ability_dice=3).do("wait 24h")
    table.has("David", fatigue=1, hp=26, max_hp=26, ht=11, pace_bonus=1, cm=2, ct=13, ability_dice=2, capacity=70)
    assert (
        "max HP 29 → 26, HP 29 → 26, HT 12 → 11, CT 14 → 13, Pace +3 → +1, ability dice 3 → 2, every modifier −1"
        in table.log
    )


def test_modifiers_stop_at_minus_five_and_quantities_at_their_minimum():
    table = david("strength=3 ht_bonus=2", "fatigue 3 @david").has(
        "David", cm=-5, ct=6, ability_dice=1, ht=11, strength=3
    )
    assert list(table["David"]["modifiers"].values()) == [-5, -1, 0, -3, -2, -3] and "Str −4 → −5" in table.log
    table.do("rule least_dice=2").has("David", ability_dice=2, cm=-5)


@pytest.mark.parametrize(
    ("cause", "points"),
    [("toxin", 1), ("injury", 2), ("trauma", 2), ("drain", 3), ("ritual", 3), ("psychic", 4), ("oppression", 2)],
)
def test_causes(cause, points):
    david("", f"fatigue {cause} @david").has("David", fatigue=points)


@pytest.mark.parametrize(
    ("scene", "points"), [("effort=strenuous", 1), ("temperature=extreme", 1), ("oppressive=yes", 2)]
)
def test_an_unbroken_hour_of_a_strain(scene, points):
    calm = "scene effort=normal temperature=mild oppressive=no"
    table = david("", f"scene {scene}", "wait 59m", calm, "wait 1s", f"scene {scene}", "wait 59m").has(
        "David", fatigue=0
    )
    table.do("wait 1m").has("David", fatigue=points).do("rule clock_fatigue=no", "wait 9d").has("David", fatigue=points)


def test_sleep_pauses_the_day_without_rest_and_only_a_safe_one_is_sheltered():
    david("", "wait 23h", "sleep 5h", "wait 59m").has("David", fatigue=0).do("wait 1m").has("David", fatigue=1)
    table = david("", "scene temperature=extreme effort=strenuous", "sleep 2h").has("David", fatigue=0)
    table.do("sleep 2h safe=no").has("David", fatigue=2)


def test_recovery_raises_max_hp_but_restores_none():
    table = david("", "fatigue 4 @david", "recover 3 floor=2 @david").has("David", fatigue=2, hp=17, max_hp=23)
    table.do("recover all @david").has("David", fatigue=0, hp=17, max_hp=29).do("heal 99 @david").has("David", hp=29)


def test_three_modifiers_at_minus_five_incapacitate_and_more_fatigue_kills():
    table = david("", "fatigue 4 @david").has("David", incapacitated=False, can_take=0)
    table.do("fatigue 3 @david").has("David", incapacitated=True, downed=False, dead=False)
    table.do("fatigue 1 @david").has("David", dead=True, incapacitated=False, hp=5)
    table.do("heal 5 @david", "recover all @david", "sleep").has("David", hp=5, fatigue=8)
    table.do("set @david dead=no fatigue=4").has("David", dead=False, incapacitated=False)


def test_a_base_of_minus_five_is_not_fatigues_doing():
    Table("obscured", "add A side=party strength=1 charm=1 intellect=2", "fatigue 1 @a").has("A", incapacitated=False)


def test_no_max_hp_is_death_unless_the_overseer_set_it():
    sheet = "add Pip side=party hp_rolls=4"
    Table("obscured", sheet).has("Pip", can_take=3).do("fatigue 4 @pip").has("Pip", max_hp=0, dead=True)
    Table("obscured", sheet, "set @pip fatigue=9").has("Pip", dead=False, downed=True, incapacitated=True)
    Table("obscured", sheet, "kill @pip").has("Pip", dead=True, hp=4)


def test_all_that_falls_due_in_one_second_is_one_gain_and_time_stops():
    table = david("", "fatigue 4 @david", "scene oppressive=yes temperature=extreme", "wait 3h").has(clock=HOUR)
    table.has("David", fatigue=7, dead=False).do("wait 3h").has(clock=2 * HOUR).has("David", dead=True)


def test_protections():
    table = david("ward=1 protected=dex,durability", "fatigue 3 @david").has("David", max_hp=29, ht=12, pace_bonus=1)
    assert table["David"]["modifiers"]["strength"] == -2


def test_overload():
    table = david("load=89").has("David", overload=1, fatigue=1).refuses("set @david load=106", "0 to 105")
    table.do("set @david load=100", "set @david load=90", "fatigue 1 @david").has("David", overload=3, fatigue=4)
    table.do("recover 3 @david").has("David", overload=1, fatigue=1).do("wait 1s").has("David", overload=2, fatigue=2)
    table.do("recover all @david", "start").has("David", overload=0).do("next").has("David", overload=2)


def test_overload_that_incapacitates_stops_time_before_it_starts():
    david("load=80", "set @david fatigue=4 overload=0", "wait 1h").has(clock=0).has("David", incapacitated=True)


def test_the_downed_gain_nothing_from_effort_load_or_gear():
    table = david("", "damage 99 @david", "set @david load=100", "scene effort=strenuous", "wait 2h")
    table.has("David", downed=True, fatigue=0).do("sleep geared").has("David", fatigue=0, hp=29)


def test_a_full_rest_clears_overload_then_one_more_and_counts_once():
    table = david("load=90", "fatigue 2 @david", "damage 9 @david", "@david charge", "sleep 20h")
    table.has("David", overload=0, fatigue=1, hp=26, charges_spent=0)
    david("", "rule rest_heals=no", "damage 9 @david", "sleep").has("David", hp=20)


@pytest.mark.parametrize(
    ("sleep", "why"),
    [("7h59m", "of the 8h"), ("slept=5h", "of the 6h"), ("watch=david:121m", "of the 6h"), ("safe=no", "not safe")],
)
def test_anything_less_does_nothing(sleep, why):
    assert why in david("", "fatigue 1 @david", f"sleep {sleep}").has("David", fatigue=1).log


def test_gear_removes_nothing_and_leaves_at_least_one():
    david("", "sleep geared").has("David", fatigue=1, hp=26).do("fatigue 2 @david", "sleep gear=david").has(
        "David", fatigue=3
    )
    david("rests_geared=yes sleep_hours=4", "fatigue 1 @david", "sleep geared slept=4h").has("David", fatigue=0)


def test_a_sleep_can_be_resumed():
    table = david("", "fatigue 2 @david").refuses("sleep resume", "none to resume").do("sleep 5h", "start", "end")
    table.do("sleep 3h resume").has("David", fatigue=1).do("sleep 5h", "sleep 3h").has("David", fatigue=1)


def test_resuming_mends_nothing_but_the_length():
    david("", "sleep 7h safe=no").refuses("sleep 1h resume", "none to resume")
    david("ward=9", "sleep 7h", "wait 25h").refuses("sleep 1h resume", "none to resume")
    david("", "fatigue 2 @david", "sleep 7h geared", "sleep 1h resume").has("David", fatigue=2)


def test_a_sleep_that_trouble_stopped_can_go_on():
    table = david(
        "", "fatigue 1 @david", "add Guard side=party", "scene effort=strenuous", "sleep watch=david:2h @david"
    )
    table.has(clock=5 * HOUR).has("David", fatigue=1).do("continue").has(clock=8 * HOUR).has("David", fatigue=0)


def test_charges_are_stored_as_spent():
    table = david("core=durability", "@david charge", "@david charge", "fatigue 1 @david").refuses(
        "@david charge", "2 of 2"
    )
    table.do("recover 1 @david", "@david charge").refuses("@david charge", "3 of 3")


def test_a_hunters_max_hp_is_worked_back_and_a_horrors_is_kept():
    table = david("max_hp=31 ht=15", "add Ghoul max_hp=20 ht=12 dexterity=18", "fatigue 1 @all")
    table.has("David", hp_rolls=22, max_hp=28, ht=14).has("Ghoul", fatigue=0, hp=20, ht=12)


@pytest.mark.parametrize(
    ("sheet", "advice"),
    [
        ("level=0", "1 to 30"),
        ("durability=1 hp_rolls=4", "6 to 9999"),
        ("durability=18 max_hp=4", "5 to 9999"),
        ("protected=luck", "charm"),
        ("max_hp=9 hp_rolls=3", "one of the two"),
    ],
)
def test_impossible_sheets(sheet, advice):
    Table("obscured").refuses(f"add A side=party {sheet}", advice)
