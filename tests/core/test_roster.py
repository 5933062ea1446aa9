import pytest

from engines.core.names import lettered
from tests.tools.table import Table


def three():
    return Table("elohim", "add A side=party speed=7", "add B speed=7", "add C speed=7", "start", "next")


def test_numbers_go_on_from_the_highest_ever_used():
    table = Table("elohim", "add Imp", "add imp", "add Imp x2", "remove @imp4", "add Imp", 'add "Imp 9"', "add Imp x1")
    assert table.names == ["Imp", "imp 2", "Imp 3", "Imp 5", "Imp 9", "Imp 10"]


def test_a_party_member_who_comes_back_keeps_their_name():
    assert Table("elohim", "add Ari side=party", "remove @ari", "add Ari side=party").names == ["Ari"]


def test_the_log_names_the_defaults_taken():
    log = Table("elohim", "add Imp swiftness=5 endurance=9 resolve=3").has("Imp", side="foe").log
    assert "defaults: passion, might, control 20; tier 1" in log


def test_a_campaign_has_a_limit():
    Table("elohim", "add A x200", "add B x200").refuses("add C x101", "at most 500")


@pytest.mark.parametrize(
    "change",
    ["add D swiftness=99 speed=7", "remove @a", "hide @b", "set @b swiftness=1", "set @c swiftness=99", "leave @a"],
)
def test_the_turn_stays_put(change):
    three().do(change).has(turn="B", cycle=1).do("next").has(turn="C", cycle=1)


@pytest.mark.parametrize("verb", ["remove", "leave"])
def test_losing_whoever_has_the_turn_begins_the_next_or_ends_the_fight(verb):
    three().do(verb).has(turn="C").do(f"{verb} @all").has(turn=None, cycle=None)


def test_whoever_leaves_sits_out_until_told():
    table = three().do("leave @c", "add D join=no", "end", "start").has("C", fighting=False).has("D", fighting=False)
    table.do("join @c").has("C", fighting=True).do("end", "start @d").has(turn="D").has("A", fighting=False)


def test_row_letters_stay_put_in_a_fight_and_are_tidied_after():
    table = three().do("remove @a", "add D side=party")
    assert lettered(table.state) == ("1", "2", "3", "4")
    assert lettered(table.do("end").state) == ("4", "2", "3")


def test_a_condition_ends_at_its_place_even_if_whoever_stood_there_has_left():
    table = three().do("tag Dazed 1 @a", "next", "remove @b", "next").has("A", tags=["Dazed"])
    table.do("next").has(turn="C").has("A", tags=[])


@pytest.mark.parametrize(
    ("edge", "lasts"), [("start=c", 0), ("end=c", 1), ("start=b", 2), ("end=b", 3), ("2 start=c", 3)]
)
def test_a_condition_tied_to_a_turn(edge, lasts):
    table = three().do(f"tag Dazed {edge} @a", *["next"] * lasts).has("A", tags=["Dazed"])
    table.do("next").has("A", tags=[])


def test_a_condition_tied_to_someone_who_falls_still_ends():
    three().do("tag Dazed end=c @a", "damage 99 @c", "next", "next", "next").has("A", tags=[])


def test_outside_a_fight_rounds_run_by_the_clock():
    table = three().do("tag Dazed 3 @a", "tag Wet 10m @a", "end", "wait 14s").has("A", tags=["Dazed", "Wet"])
    table.do("wait 1s").has("A", tags=["Wet"]).do("wait 1h").has("A", tags=[])
    assert table.events[-1].stamp == "08:10"


def test_a_repeat_replaces_and_names_stay_as_typed():
    table = three().do('tag "on Fire" 1', 'tag "ON fire"', *["next"] * 6).has("B", tags=["ON fire"])
    table.refuses("untag wet", "ON fire").do("untag on").has("B", tags=[])
