"""The War Scroll, a Turn's choices, Wear, Falter and Inspiration."""

import pytest

from engines.elohim.game import score
from tests.elohim.test_exertion import war
from tests.tools.table import Table


def cycle(table):
    turns, began = [], table["cycle"]
    while table["cycle"] == began:
        turns.append((table["segment"], table["turn"], table[table["turn"]]["ap"]))
        table.do("next")
    return turns


@pytest.mark.parametrize(
    ("swiftness", "speed"),
    [(0, 7), (6, 7), (7, 8), (29, 10), (30, 11), (90, 17), (264, 29), (281, 29), (282, 30), (999, 49)],
)
def test_speed(swiftness, speed):
    Table("elohim", f"add A swiftness={swiftness}").has("A", speed=speed)


def test_segments_fill_in_one_order_and_play_in_another():
    assert [(segment, ap) for segment, _, ap in cycle(war(speed=38))] == [
        ("1", 7), ("2", 7), ("3", 7), ("A", 7), ("B", 7), ("C", 3),
    ]  # fmt: skip
    assert [segment for segment, _, _ in cycle(war(speed=49))] == list("1234ABC")


def test_order_within_a_segment():
    table = Table("elohim", "add Foe speed=7", "add P x2 side=party speed=7", "add Quick swiftness=21 speed=7", "start")
    table.do("set @p2 tiebreak=1")
    assert [who for _, who, _ in cycle(table)] == ["Quick", "P 1", "P 2", "Foe"]
    assert [who for _, who, _ in cycle(table)] == ["Quick", "P 2", "P 1", "Foe"]
    table.has(clock=10)


def test_a_change_of_speed_counts_from_the_next_cycle():
    table = war(speed=7).do("set @ari speed=9")
    assert cycle(table) == [("1", "Ari", 7)]
    assert cycle(table) == [("1", "Ari", 7), ("A", "Ari", 2)]


def test_a_late_arrival_gets_the_turns_still_to_come():
    table = war().do("add Hawk swiftness=90 speed=8", "add Slug swiftness=1 speed=7", "add Shy join=no")
    assert [(segment, who) for segment, who, _ in cycle(table)] == [
        ("1", "Ari"),
        ("1", "Slug"),
        ("A", "Hawk"),
        ("A", "Ari"),
    ]


def test_items_keep_their_distance_from_the_formula_and_edits_keep_wear():
    table = Table("elohim", "add A endurance=45 stamina=10 swiftness=30 speed=16", "damage 20 @a").has("A", stamina=8)
    table.do("set @a endurance=65 swiftness=39").has("A", current_endurance=45, stamina=10, speed=17)
    table.do("set @a stamina=auto speed=auto").has("A", stamina=7, speed=12)
    table.do("set @a stamina=1").has("A", stamina=1)


def test_stance_comes_before_ap_and_a_full_one_lasts_the_cycle():
    war().do("move").refuses("stance", "before any AP")
    war().do("falter 2", "stance").has("Ari", stance=True, ap=5).do("next").has("Ari", stance=False)
    table = war().do("stance full", "next").has("Ari", stance=True)
    table.do("next").has("Ari", stance=False).do("next").refuses("stance full", "first Turn")


def test_songs_begin_only_in_a_first_turn_and_what_has_built_stays():
    table = war().do("sing 2", "next").refuses("sing 3", "first Turn")
    table.do("sing 0").has("Ari", songs=0, building=5).do("next").has("Ari", exertion=2, building=0)


def test_dropping_as_the_turn_starts_undoes_even_the_fatigue_it_caused():
    table = war().do("sing 1", "set @ari effects=5 exertion=20", "next").has("Ari", condition="fatigued", effects=0)
    table.do("stance", "tag Weakened", "drop")
    table.has("Ari", condition="weary", hindered=False, effects=4, exertion=20, allowance=1, songs=1, stance=True)


def test_dropping_keeps_the_songs_chosen():
    war().do("effect", "next", "next", "sing 2", "drop").has("Ari", allowance=3, songs=2, building=5)


@pytest.mark.parametrize("change", ["move", "exert 1", "damage 1", "token ap"])
def test_dropping_later_gives_nothing_back(change):
    war().do("effect Ward", "next", change, "drop ward").has("Ari", allowance=2, effects=0).refuses("drop", "no Effect")


def test_a_falter_token_counts_from_before_the_opening():
    table = war().do("move 7", "falter 5", "next").has("Ari", ap=2, falter=0)
    table.do("token falter").has("Ari", ap=5, tokens=2).do("token falter").has("Ari", ap=7, tokens=1)


def test_readied_ap_pay_outside_the_turn_and_become_rest():
    table = war(speed=7).do("add Imp speed=7").refuses("@imp strike", "Readied").do("strike", "ready", "next")
    table.do("@ari effect").has("Ari", readied=2, exertion=2, ap=0).refuses("@ari ready", "own turn")
    table.do("next").has("Ari", readied=0, exertion=0, ap=7)
    table.do("ready 5").refuses("strike", "has 2")


def test_carry_over_may_not_pass_seven():
    war().refuses("carry", "may not pass 7")
    table = war(speed=9).refuses("carry 6", "Carry 5 at most").do("carry 2", "carry").has("Ari", ap=2)
    assert "2 +5 carried → 7 AP" in table.do("next").has("Ari", ap=7).log
    war(speed=5).do("carry", "next").has("Ari", ap=7)


def test_finish_rests_every_ap_and_ends_the_turn():
    war().do("strike", "exert 6", "finish").has("Ari", exertion=2).has(segment="A")


def test_falter_wastes_ap_as_soon_as_they_are_held():
    table = war(speed=7).do("add Imp speed=7", "ready 2", "falter 6").has("Ari", ap=0, readied=1, falter=0)
    table.do("next", "falter 4 @ari").has("Ari", readied=0, falter=3)
    table.do("@ari token ap").has("Ari", readied=0, falter=1).do("next").has("Ari", ap=6)


def test_falter_over_seven_is_wear():
    war().do("add Imp", "falter 9 @imp").has("Imp", falter=7, current_resolve=14, current_passion=14)
    Table("elohim", "add Imp").refuses("falter 1 @imp", "needs a War")


@pytest.mark.parametrize("pool", ["endurance", "resolve", "passion"])
def test_any_pool_at_zero_is_defeat(pool):
    table = war(20).do("add Imp speed=7", "sing 1", "stance", "effect", "ready 1", f"damage 20 {pool}").has(turn="Ari")
    table.has("Ari", defeated=True, ap=0, readied=0, stance=False, effects=0, songs=0, building=0)
    table.refuses("rest", "Defeated").do("next")
    assert cycle(table) + cycle(table) == [("1", "Imp", 7)] * 2
    table.do(f"damage 99 {pool} @ari").has("Ari", **{f"current_{pool}": -40})
    table.do("damage 20 @imp").refuses("next", "Nobody").do(f"heal 41 {pool} @ari", "next").has(turn="Ari")


@pytest.mark.parametrize(("tier", "tokens"), [(1, 3), (2, 4), (3, 5), (4, 7)])
def test_tokens_by_tier(tier, tokens):
    war(more=f"tier={tier}").do("add Imp").has("Ari", tokens=tokens).has("Imp", tokens=0)


def test_tokens():
    table = war().do("add Imp", "exert 5", "token exertion", "token ap", "token ap").has("Ari", exertion=2, ap=11)
    table.refuses("token ap", "inspire").do("leave @ari", "join @ari").has("Ari", tokens=0)
    table.do("inspire 2 @ari").has("Ari", tokens=2).do("end", "start").has("Ari", tokens=3)


@pytest.mark.parametrize(
    ("faces", "parts"),
    [([4, 5, 6, 7, 8, 3, 9], (1, 1, 0)), ([12, 12, 12, 1, 2, 5, 11], (4, 2, 2)), ([12, 1, 1, 5, 5, 5, 5], (1, 2, 0))],
)
def test_the_usual_roll(faces, parts):
    assert score(faces) == parts
    assert war().do("roll").log.startswith("Roll: 7d12 [")


def test_the_host_can_overrule_stored_values():
    table = war().do("add Imp", "set @imp exertion=11").has("Imp", condition="fatigued", hindered=True)
    table.do("set @imp hindered=no condition=weary").has("Imp", condition="weary", hindered=False)
    table.do("set @ari ap=9 tokens=0 stance=yes current_resolve=3").has("Ari", ap=9, tokens=0, stance=True)
    table.refuses("set @imp ap=3", "readied").refuses("set @ari current_resolve=21", "Raise resolve")
