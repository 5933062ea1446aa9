"""Sheets in, and the roster out."""

import io
import json

import pytest

import engines
from engines.core.refusal import Refusal
from engines.core.runner import report
from saves import export, sheets, shelf
from tests.tools.terminal import ROOT, winded

CLEAN = "name,endurance,swiftness,side,hidden\nAri,45,30,,\nZoë d'Arc,33,9,foe,yes\n"
WANTED = [
    {"name": "Ari", "endurance": 45, "swiftness": 30},
    {"name": "Zoë d'Arc", "endurance": 33, "swiftness": 9, "side": "foe", "hidden": True},
]


def parsed(text, game="elohim", toml=False):
    found, passed_over = sheets.parse(text if isinstance(text, bytes) else text.encode(), toml, engines.load(game))
    return [sheet.values for sheet in found], passed_over


@pytest.fixture
def bring(tmp_path):
    """Imports some text into a campaign."""
    opened = {}

    def bring(text, game="elohim", name="c"):
        if name not in opened:
            opened[name] = shelf.open_to_write(shelf.create(name, game))
        (path := tmp_path / "sheets.txt").write_text(text, "utf-8")
        opened[name].import_sheets(path)
        return opened[name]

    yield bring
    for campaign in opened.values():
        campaign.close()


def people(campaign):
    return {who["name"]: who for who in report(campaign.game, campaign.state)["characters"]}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        f"```csv\n{CLEAN.replace('45', '4.5E+01')}```\n",
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , ")
        .replace("name", "NAME")
        .replace("endurance", "End.")
        .replace("swiftness", "Swift Ness"),
        "Our party,,,,\n,,,,\n\n" + CLEAN.replace("Ari", "\n,,,,\nAri") + ",,,,\n",
        CLEAN.replace("45", "45.0").replace("yes", "TRUE").replace("foe", "Foe").replace(",,\n", "\n"),
        "".join(f",{line},\n" for line in CLEAN.splitlines()),
        '[[character]]\nName = "Ari"\nEnd = "45"\nswiftness = 30.0\n'
        '[[character]]\nname = "Zoë d\'Arc"\nendurance = 33\nswiftness = 9\nside = "foe"\nhidden = true\n',
    ],
)
def test_files_as_people_save_them_read_the_same(text):
    assert parsed(text) == (WANTED, [])


@pytest.mark.parametrize(
    ("game", "heads", "fields"),
    [
        ("elohim", "End,Res,Pas,Spd", ["endurance", "resolve", "passion", "speed"]),
        (
            "exalted",
            "Sta,Res,WP,Dex,Fatigue Value",
            ["stamina", "resistance", "willpower", "dexterity", "fatigue_value"],
        ),
        ("obscured", "STR,Int,Cha,HP,Load (lb),Lvl", ["strength", "intellect", "charm", "max_hp", "load", "level"]),
    ],
)
def test_the_usual_abbreviations(game, heads, fields):
    assert list(parsed(f"Character,{heads}\nA{',5' * len(fields)}", game)[0][0]) == ["name", *fields]


def test_a_heading_that_means_something_else_is_never_taken_for_a_field():
    assert parsed("Name,Str (mod),HP (current)\nA,2,7", "obscured") == ([{"name": "A"}], ["Str (mod)", "HP (current)"])
    assert parsed("Name,Presence,Per\nA,2,3", "exalted") == ([{"name": "A"}], ["Presence", "Per"])
    for heading, advice in (("Parry (DV)", "whole pool"), ("Fatigue", "fatigue_value"), ("Health", "0,1,1,2,2,4")):
        with pytest.raises(Refusal, match=advice):
            parsed(f"Name,{heading}\nA,7", "exalted")


def test_a_fights_name_is_one_however_it_is_spelt(bring):
    assert [str(each) for each in bring("Name,Fight\nImp,Gate\nOgre,gate").state.prepared.values()] == ["Imp, Ogre"]


def test_a_row_of_totals_is_no_character():
    assert parsed(CLEAN + "Total,78,39,,\n") == (WANTED, ["row 4 (Total)"])


def test_extra_columns_are_named_and_passed_over():
    assert parsed("Name,Player,Weight,Notes,\nAri,Sam,80,=1+1,x\n") == (
        [{"name": "Ari"}],
        ["Player", "Weight", "Notes", "column E"],
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,Endurence\nA,1", "Did you mean endurance"),
        ("name,Swft\nA,1", "Did you mean swiftness"),
        ("name,Edn\nA,1", "Did you mean endurance"),
        ("Name,Ari,Bel\nEndurance,5,6\nResolve,7,8", "across the top"),
        ('side = "foe"\n[[character]]\nname = "A"', "under each one"),
        ('[[character]]\nname = "A"\n[character.stats]\nend = 5', "straight under"),
        ("name,Teir\nA,1", "Did you mean tier"),
        ("name,End\nAri,4\n\nVillains,\nImp,2", "row 4: “Villains” looks like a heading"),
        ("name,End\n#old sheet\nAri,4", "looks like a heading or a comment"),
        ("name,End,Endurance\nA,1,2", "both mean endurance"),
        ("Party\nname,End\nA,1\n\nB,lots", r"row 5, column B \(End\): endurance takes a whole number"),
        ('name,End\nA,"1,000"', "row 2, column B"),
        ("name,End\nSmith, John,4", "row 2, column B"),
        ("name,End\nA,4,5", "column C has no heading"),
        ("name,End\n,4", "row 2 has no name"),
        ('name,End\n"A,4\nB,5', "not closed"),
        ("name\nA\x1b[2J", "U\\+001B"),
        ("A,4\nB,5", "Name column"),
        ("name,End\n", "no character"),
        ("name\nZoë".encode("cp1252"), "CSV UTF-8"),
        ("name\nZoe".encode("utf-16-le"), "CSV UTF-8"),
        ("[[character]]\nname = Ari", "line 2"),
        ('[[character]]\nname = "A"\n[[charater]]\nname = "B"', r"\[charater\] is not known"),
        ('[[character]]\nname = "A"\ntier = 9', "character 1, tier: tier takes"),
    ],
)
def test_a_fault_is_refused_with_its_place(text, message):
    with pytest.raises(Refusal, match=message):
        parsed(text)


def test_an_import_is_whole_or_nothing_and_one_step_of_undo(bring):
    campaign = bring("name\nFirst", "obscured")
    for text, message in (("name,load\nA,1\nB,200", "row 3: load takes 0 to 105"), ("name\nA\na", "also at row 2")):
        with pytest.raises(Refusal, match=message):
            bring(text)
    assert list(people(bring("name\nA\nB"))) == ["First", "A", "B"] and people(campaign)["A"]["side"] == "party"
    campaign.do("undo")
    assert list(people(campaign)) == ["First"]


def test_importing_again_updates_sheets_and_keeps_wounds_and_fatigue(bring):
    campaign = bring(CLEAN)
    campaign.do("damage 10 @ari")
    campaign.do("exert 4 @ari")
    ari = people(bring("name,End\nARI,55\nzoe d'arc,"))["Ari"]
    assert (ari["endurance"], ari["current_endurance"], ari["exertion"], ari["swiftness"]) == (55, 45, 4, 30)
    assert [(name, who["side"]) for name, who in people(campaign).items()] == [("Ari", "party"), ("Zoë d'Arc", "foe")]


@pytest.mark.parametrize("game", engines.GAMES)
def test_the_example_and_the_demo_export_and_import_back_the_same(bring, game):
    def roster(campaign):
        export.write_toml(campaign, False, out := io.StringIO())
        return out.getvalue()

    first = bring((ROOT / "saves" / "examples" / f"{game}.toml").read_text("utf-8"), game)
    first.do(f"bring {next(iter(first.state.prepared))} hidden join=no")
    first.do('add "=1+1 [x](y) \\ é" side=party')
    again = bring(roster(first), game, "again")
    assert people(again) == people(first) and roster(again) == roster(first)
    with shelf.open_to_read(shelf.demo(game, fresh=True)[0]) as demo:
        assert roster(bring(roster(demo), game, "third")) == roster(demo)


def test_import_from_the_command_line(home, tmp_path):
    winded(home, "new", "c", "--game", "exalted")
    (tmp_path / "p.toml").write_text(winded(home, "example", "exalted").stdout + 'player = "Sam"\n', "utf-8")
    done = winded(home, "import", "c", str(tmp_path / "p.toml"))
    assert done.returncode == 0 and done.stdout.endswith("Read 3 sheets. Passed over: player.\n")
    assert json.loads(winded(home, "show", "c", "--json").stdout)["characters"][0]["check_interval"] == 4 * 3600
    assert "no file" in winded(home, "import", "c", "nowhere.csv").stderr


@pytest.mark.parametrize(
    ("game", "heading", "field"),
    [
        ("obscured", "HP Max", "max_hp"),
        ("obscured", "Total HP", "max_hp"),
        ("obscured", "Str Score", "strength"),
        ("exalted", "Armor Type", "armor"),
        ("exalted", "perm_essence", "essence"),
    ],
)
def test_a_field_with_another_word_beside_it_is_a_near_miss(game, heading, field):
    with pytest.raises(Refusal, match=f"Did you mean {field}"):
        parsed(f"Name,{heading}\nA,5", game)
    assert parsed(f"Name,{field},{heading}\nA,,5", game)[1] == [heading]


def test_a_modifier_is_not_taken_for_a_score():
    with pytest.raises(Refusal, match="not its modifier"):
        parsed("Name,STR\nAmy,+2", "obscured")


def test_a_hunter_who_levels_up_is_as_hurt_as_before(bring):
    campaign = bring("Name,HP\nAmy,20\nBo,20\nCy,20", "obscured")
    campaign.do("damage 1 @bo")
    campaign.do("damage 20 @cy")
    assert [who["hp"] for who in people(bring("Name,HP\nAmy,30\nBo,30\nCy,30")).values()] == [30, 29, 0]


def test_importing_again_leaves_in_sight_and_hidden_those_whom_play_has(bring):
    campaign = bring(text := "Name,Side,Hidden\nSpy,foe,yes\nImp,foe,no\nHag,foe,no")
    for command in ("reveal @spy", "start @spy", "end", "hide @imp"):
        campaign.do(command)
    bring(text.replace("Hag,foe,no", "Hag,foe,yes"))
    assert [who.hidden for who in campaign.state.characters.values()] == [False, True, True]
