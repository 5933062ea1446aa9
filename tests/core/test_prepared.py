import pytest

from tests.tools.table import Table


def test_a_template_gives_the_sheet_and_add_can_still_change_it():
    table = Table("elohim", "template Imp endurance=9 speed=7", "add imp x2 speed=8").has("imp 2", endurance=9, speed=8)
    table.do("forget Imp", "add Imp").has("Imp 3", endurance=20).refuses("template Ogre tier=9", "1 to 4")


def test_a_template_of_someone_is_their_sheet_unhurt():
    table = Table(
        "exalted", "add Thug x2 extra=yes essence=2 armor=lamellar mobility=0", "damage 1 @thug1", "template @thug1"
    )
    assert table.do("add Thug")["Thug 3"] == table["Thug 2"] | {"name": "Thug 3"}


def test_a_prepared_fight_leaves_one_in_progress_alone():
    table = Table(
        "elohim", "prepare Gate Imp x2 swiftness=90", "prepare Gate Ogre", "add Ari side=party speed=7", "start"
    )
    assert table.do("bring ga hidden").names == ["Ari", "Imp 1", "Imp 2", "Ogre"]
    table.has("Ogre", hidden=True, fighting=False).do("next").has(turn="Ari").do("end", "start").has(turn="Imp 1")
    table.do("bring Gate join=yes").has("Ogre 2", fighting=True, hidden=False).refuses("bring Moat", "Gate")


def test_foes_put_by_for_later_come_back_under_the_same_names():
    table = Table("obscured", "add Amy side=party", "add Ghoul x3 max_hp=7", "prepare Cellar @foes").refuses(
        "prepare Cellar @amy", "Only foes"
    )
    assert table.names == ["Amy"] and "Ghoul ×3" in table.do("prepare").log
    assert table.do("bring Cellar").has("Ghoul 3", hp=7).names == ["Amy", "Ghoul 1", "Ghoul 2", "Ghoul 3"]


@pytest.mark.parametrize("game", ["elohim", "exalted", "obscured"])
def test_clear_removes_the_foes_who_are_down(game):
    table = Table(game, "add A side=party", "add F x2").refuses("clear", "No foe").do("damage 99 @a @f1", "clear")
    assert table.names == ["A", "F 2"]


def test_a_sheets_own_actions():
    table = Table(
        "elohim", 'add A side=party actions="Trip: maneuver ap=2; Ward:effect; Hymn: sing 2"', "add B", "start"
    )
    assert table.do("use hymn", "use 2", "use trip @b").log.startswith("A uses Trip at B: 2 AP")
    table.has("A", ap=3, effect_names=["Ward"], building=5).refuses("use 4", "Trip, Ward or Hymn")
    Table("exalted", 'add A actions="Knife: attack speed=4"', "start", "use knife").has("A", next_tick=4)


@pytest.mark.parametrize(
    ("actions", "advice"),
    [
        ("Zap", "NAME: command"),
        ("Zap: strke", "strike?"),
        ("Zap: damage 9", "one of these"),
        ("Zap: use Zap", "one of these"),
    ],
)
def test_an_action_must_be_one(actions, advice):
    Table("elohim").refuses(f'add A actions="{actions}"', advice)
