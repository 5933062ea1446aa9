"""Activity and armour fatigue, from the source's rules and its worked example."""

import pytest

from tests.tools.table import Table

HOUR = 3600


def ona(sheet="", *commands):
    return Table("exalted", f"add Ona side=party {sheet}", *commands)


def test_the_worked_example():
    table = ona("stamina=4 resistance=5 essence=4 conviction=4 fatigue_value=1", "rule dice=table")
    table.do("scene temperature=hot effort=strenuous harsh=1", "wait 11h")
    for hour, (dice, result) in enumerate(
        zip([9] * 5 + [8] * 4 + [7, 6], [1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1], strict=True), 1
    ):
        assert (table["clock"], table["ask"]["dice"], table["ask"]["difficulty"]) == (hour * HOUR, dice, 1)
        table.do(f"result {result}")
    table.has("Ona", activity_fatigue=3, armor_fatigue=1).do("scene temperature=cold light=shade harsh=0", "wait 4h")
    table.has("Ona", penalty=8, check_interval=8 * HOUR).do("@ona channel", "wait 6h").has(clock=19 * HOUR)
    assert "9 −7 fatigue, floor 4 = 4 dice" in table.do("result 0").log and "2h left" in table.log
    table.has("Ona", penalty=9, conscious=False).do("wait 1h").has("Ona", penalty=8, conscious=True, effort="resting")


def test_treading_water_lasts_twice_the_limit_and_the_specialty():
    table = ona("stamina=3 resistance=2 specialty=1", "scene effort=strenuous", "wait 6h59m").has("Ona", penalty=0)
    table.do("wait 1m").has("Ona", penalty=1).do("wait 1d").has(clock=12 * HOUR).has("Ona", penalty=6, conscious=False)


def test_harsh_weather_costs_grace_and_nothing_else():
    table = ona("stamina=2 resistance=0", "scene effort=strenuous harsh=3", "wait 2h")
    table.has("Ona", penalty=2, conscious=True)


@pytest.mark.parametrize(
    ("scene", "hours"),
    [
        ("effort=normal", 4),
        ("temperature=hot", 2),
        ("light=sun", 2),
        ("effort=strenuous", 2),
        ("laden=yes", 2),
        ("temperature=hot light=sun effort=strenuous", 0.5),
        ("temperature=cold effort=strenuous", 4),
        ("light=shade", 8),
        ("effort=resting laden=yes", 8),
        ("temperature=cold light=shade effort=asleep", 8),
    ],
)
def test_the_interval_between_checks(scene, hours):
    table = ona("fatigue_value=2", "rule dice=players", f"scene {scene}").has("Ona", check_interval=hours * HOUR)
    table.do("wait 9h").has(clock=hours * HOUR)


@pytest.mark.parametrize(
    "sheet", ["", "fatigue_value=2 jade=yes", 'armor="artifact lamellar"', "armor=lamellar armor_relief=1"]
)
def test_some_armour_never_tires(sheet):
    ona(sheet).has("Ona", check_interval=None)


def test_the_armour_table_and_numbers_that_override_it():
    ona('armor="superheavy plate"').has("Ona", mobility=4, fatigue_value=3)
    ona('armor="chain hauberk" mobility=-1').has("Ona", mobility=1, fatigue_value=2).refuses(
        "set @ona armor=tin", "lamellar"
    )


@pytest.mark.parametrize(
    ("rule", "armor", "difficulty"),
    [("fatigue", "lamellar", 1), ("mobility", "lamellar", 2), ("mobility", '"chain shirt"', 1)],
)
def test_the_checks_difficulty(rule, armor, difficulty):
    table = ona(f"stamina=5 resistance=5 armor={armor}", f"rule dice=table armor_difficulty={rule}", "wait 8h")
    assert table["ask"]["difficulty"] == difficulty
    table.do(f"result {difficulty}").has("Ona", penalty=0).do("result botch").has("Ona", armor_fatigue=1)


def test_the_part_of_an_interval_already_passed_carries_over_and_pauses_with_the_armour_off():
    table = ona("fatigue_value=1", "rule dice=table", "wait 3h", "armor off @ona", "wait 5h", "armor on @ona")
    table.do("scene temperature=hot", "wait 1h").has(clock=8.5 * HOUR).do("result 1", "armor off @ona")
    table.do("sleep 1h", "armor on @ona", "wait 3h").has(clock=12 * HOUR)


def test_sleeping_in_armour_is_still_checked():
    ona("fatigue_value=1", "rule dice=table", "sleep").has(ask=None).do("sleep geared").has(clock=16 * HOUR)


def test_rest_and_sleep_add_up_and_effort_discards_them():
    tired = ("set @ona activity_fatigue=2", "scene effort=resting", "wait 2h")
    ona("", *tired, "scene effort=normal", "wait 1h", "sleep 20m").has("Ona", activity_fatigue=1)
    ona("", *tired, "scene effort=strenuous", "wait 1s", "sleep 20m").has("Ona", activity_fatigue=2)


def test_there_is_no_grace_until_all_activity_fatigue_is_gone():
    table = ona("stamina=5", "scene effort=strenuous", "wait 7h", "sleep 1h", "wait 90m").has("Ona", penalty=2)
    table.do("sleep 2h", "wait 5h59m").has("Ona", penalty=0)


def test_armour_fatigue_needs_eight_hours_out_of_it():
    table = ona("stamina=5 fatigue_value=1", "set @ona armor_fatigue=2", "sleep 5h", "armor off @ona", "wait 3h")
    table.has("Ona", armor_fatigue=2).do("scene effort=resting", "wait 3h").has("Ona", armor_fatigue=1)


def test_staying_awake_is_strenuous_after_twenty_hours():
    table = ona("stamina=3", "wait 24h").has("Ona", penalty=1)
    assert "`days 1`" in table.log
    ona("stamina=3", "rule awake_hours=0", "wait 9d").has("Ona", penalty=0)
    ona("stamina=3", "wait 18h", "sleep 2h", "wait 11h59m").has("Ona", penalty=0).do("wait 1m").has("Ona", penalty=1)


@pytest.mark.parametrize(
    ("rule", "activity", "armor", "conscious"),
    [("both", 5, 0, True), ("both", 6, 0, False), ("both", 4, 1, False), ("exceeds", 4, 1, True)],
)
def test_passing_out(rule, activity, armor, conscious):
    table = ona("stamina=5", f"rule collapse={rule}", f"set @ona activity_fatigue={activity} armor_fatigue={armor}")
    table.has("Ona", conscious=conscious)


def test_nobody_wakes_within_the_hour_or_while_their_armour_keeps_them_under():
    ona("", "set @ona activity_fatigue=3", "set @ona activity_fatigue=0", "wait 59m").has("Ona", conscious=False)
    table = ona("fatigue_value=9", "set @ona armor_fatigue=2")
    assert "cannot wake in their armour" in table.log
    table.do("wait 8h").has("Ona", conscious=False, armor_fatigue=3).do("armor off @ona", "wait 16h").has(
        "Ona", conscious=True
    )


def test_willpower():
    table = ona("stamina=9 parry=10", "set @ona activity_fatigue=4 armor_fatigue=1", "@ona willpower")
    table.has("Ona", penalty=4, willpower_left=4, parry_dv=5).do("wait 1s").has("Ona", parry_dv=3)
    table.do("rule willpower_removes=no", "start", "willpower").has("Ona", penalty=4, parry_dv=5)
    table.do("guard").has("Ona", parry_dv=3).do("set @ona willpower_left=0").refuses("willpower", "no Willpower")


def test_channelling_conviction():
    table = ona("stamina=9 parry=10 conviction=3", "set @ona activity_fatigue=2 armor_fatigue=2", "@ona channel")
    table.has("Ona", activity_fatigue=0, armor_fatigue=2, willpower_left=4, channels_left=2)
    table.do("wait 59s").has("Ona", parry_dv=5).do("wait 1s").has("Ona", parry_dv=4)
    table.do("@ona channel", "@ona channel").refuses("@ona channel", "no channel").do("regain channels @ona")
    table.has("Ona", channels_left=3, willpower_left=2).do("regain 9 willpower @ona").has("Ona", willpower_left=5)


@pytest.mark.parametrize(
    ("base", "change", "dice"), [(9, "", 5), (6, "", 3), (2, "", 2), (6, "lethal=4", 1), (9, "relief=3", 8)]
)
def test_a_pool_loses_fatigue_down_to_essence_and_then_wounds(base, change, dice):
    table = ona(
        "stamina=9 essence=3", "rule dice=table", f"set @ona activity_fatigue=4 {change}", f"@ona pool {base} 2"
    )
    assert table["ask"]["dice"] == dice and "Ona succeeds" in table.do("result 2").log


def test_a_pool_of_nothing_fails_unasked():
    ona("fatigue_value=1", "rule dice=table", "damage 4 @ona", "wait 4h").has(ask=None).has("Ona", armor_fatigue=1)


def test_the_clock_tires_no_foe():
    Table("exalted", "add Foe fatigue_value=5", "scene effort=strenuous @foe", "wait 9d").has(
        "Foe", penalty=0, check_interval=None
    )


def test_a_scene_reaches_those_who_join_the_party_later():
    table = ona("", "scene light=sun", "add Late side=party", "scene effort=resting @ona")
    table.has("Late", light="sun", effort="normal").has("Ona", effort="resting")


def test_motes_are_counters():
    table = ona("personal=10 peripheral=20", "@ona spend 12").has("Ona", personal_left=0, peripheral_left=18)
    table.refuses("@ona spend 19", "has 18").do("regain 5 motes @ona", "set @ona personal=12")
    table.has("Ona", personal_left=5, peripheral_left=20)


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("add A stamina=0", "1 to 20"),
        ("add A health=2,1", "rising order"),
        ("scene harsh=4", "0 to 3"),
        ("scene light=dim", "sun, neutral or shade"),
        ("days 0", "1 to 3650"),
        ("time 25:00", "09:30"),
    ],
)
def test_the_impossible_is_refused_with_the_range(command, advice):
    ona().refuses(command, advice)
