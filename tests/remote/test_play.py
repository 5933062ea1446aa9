"""Players at the table, by SSH."""

import re
import stat
import subprocess
import time

from saves import seats
from tests.tools.terminal import winded


def test_players_see_the_fight_and_take_their_turns(war):
    ari, bel, watcher = war.join("Ari"), war.join("Bel", size=(80, 23)), war.join("Spectators")
    war.gm.until("3 connected")
    assert "YOUR TURN" in ari.text and b"\a" in ari.output and b"\a" not in bel.output
    assert re.search(r"s Strike +3 AP +\+0 → 0", ari.text) and re.search(r"Imp +unhurt", bel.text)
    bel.send("s")
    bel.until("not your turn")
    watcher.send("n")
    watcher.until("only watches")
    ari.send("s:roll 3d1\rnn")
    war.gm.until("Bel is up").until("by Ari's player")
    bel.until("YOUR TURN").until("[1 1 1] = 3").settle()
    assert b"\a" in bel.output and "Imp is up" not in war.gm.settle().text
    assert all(b"Lurker" not in player.output for player in war.players)
    ari.resize(130, 40)
    ari.until(lambda text: text.splitlines()[39].endswith("q leave ")).send("q")
    assert ari.wait() == 0
    war.gm.until("2 connected")
    bel.kill()
    war.gm.until("1 connected")


def test_secrets_and_their_undoing_send_nothing(war):
    ari = war.join("Ari").settle()
    war.gm.send("Nthe butler\r:damage 3 @lurker\ro\ruuu")
    war.gm.until("Undid: note")
    assert ari.read(0.3) == b""


def test_undo_names_the_player_and_holds_them_all(war):
    ari = war.join("Ari")
    ari.send("s")
    war.gm.until("Ari Strikes").send("u")
    war.gm.until("given by Ari's player").until("held")
    ari.send("m")
    ari.until("The GM has the floor")
    war.gm.send("y")
    war.gm.until(lambda text: "held" not in text)
    ari.send("m")
    war.gm.until("Ari Moves")


def test_a_players_command_waits_while_the_gm_types(war):
    ari = war.join("Ari")
    war.gm.send("jj:strike")
    war.gm.until(":strike")
    ari.send("n")
    ari.until("waits while the GM types")
    war.gm.until("1 waiting").send("\r")
    war.gm.until("Bel is up").send("d3\r")
    war.gm.until("Imp takes Wear")
    assert "Ari Strikes" in war.gm.text


def test_a_command_for_a_turn_that_has_passed_is_not_done(war):
    ari = war.join("Ari")
    ari.send(":strike")
    ari.until(":strike")
    war.gm.send("nnn")
    ari.until("Cycle 2").send("\r")
    ari.until("Play had moved on")


def test_the_gms_key_just_after_a_player_ends_a_turn_skips_nobody(war):
    war.join("Ari").send("n")
    war.gm.until("Bel is up").send("n")
    assert "Imp is up" not in war.gm.until("has just moved play on").text


def test_players_answer_their_own_rolls_in_exalted(shared):
    game = shared("exalted", "rule dice=players", "add Ona side=party", "add Bo side=party", "add Thug wits=1").share()
    ona, bo = game.join("Ona"), game.join("Bo")
    game.gm.send("f")
    bo.send(":result 9\r")
    bo.until("No roll of yours")
    ona.until("YOUR ROLL").until("Join Battle: 2 dice").send("4\r")
    bo.until("YOUR ROLL").send("b")
    ona.until("YOUR TURN").send("s")
    game.gm.until("Ona attacks")


def test_players_attack_by_letter_in_obscured(shared):
    sheets = ["add Amy side=party dexterity=40 awareness=40", "add Ghoul hidden=yes", "add Ghoul ht=1", "start"]
    amy = shared("obscured", *sheets).share().join("Amy")
    amy.until("YOUR TURN").send("sb")
    assert "HT 1)" not in amy.until("Amy hits").text and "Ghoul 2" not in amy.text


def test_a_seat_can_be_made_watch_only_and_revoked(war):
    ari, bel, old = war.join("Ari"), war.join("Bel"), war.codes["Ari"]
    war.gm.send(":seat watch @ari\r")
    ari.until("watching").send("s")
    ari.until("only watches")
    war.gm.send("R")
    war.gm.until("This cuts Ari off").send("y")
    war.gm.until("no longer works")
    war.share("")
    assert ari.wait() == 0 and "revoked" in ari.text and bel.process.poll() is None
    assert war.attempt(war.ssh(old)).returncode == 255
    war.join("Ari")


def test_the_codes_and_the_key_are_private_and_last(war, shared, home):
    codes, port = war.codes, war.port
    assert len(set(codes.values())) == 3 and all(len(code) * 5 >= 80 for code in codes.values())
    assert {stat.S_IMODE(path.stat().st_mode) for path in seats.folder().iterdir()} == {0o600}
    assert not any(code in (home / "Gate.winded").read_text() for code in codes.values())
    scanned = subprocess.run(
        f"ssh-keyscan -p {port} 127.0.0.1 | ssh-keygen -lf -", shell=True, capture_output=True, text=True
    )
    assert scanned.stdout.split()[1] in war.page
    ari = war.join("Ari")
    war.gm.send(":unshare\r")
    assert ari.wait() == 0 and "stopped sharing" in ari.text and war.attempt(war.ssh("Ari")).returncode == 255
    assert (war.share(":share\r").codes, war.port) == (codes, port)
    war.gm.kill()
    time.sleep(0.5)
    again = shared(SSH_CONNECTION="127.0.0.1 1 127.0.0.1 22", TMUX="", STY="")
    again.gm.until("share again")
    assert (again.share("y").codes, again.port) == (codes, port) and "drops everyone" in again.page
    again.gm.send("q")
    assert again.gm.wait() == 0 and "share again" not in shared().gm.text


def test_a_script_cannot_share(home):
    winded(home, "new", "c", "--game", "elohim")
    assert "dashboard" in winded(home, "do", "c", "share").stderr


def test_a_players_paste_is_never_taken_as_keys(war):
    ari = war.join("Ari")
    assert b"\x1b[?2004h" in ari.output
    ari.send("\x1b[200~see you\nin ten\x1b[201~")
    ari.until(":see you in ten")
    assert "Ari Strikes" not in war.gm.settle().text and "Bel is up" not in war.gm.text


def test_a_command_typed_over_the_players_page_is_a_command(war):
    ari = war.join("Ari")
    war.gm.send("P:add Rowan\r")
    assert "YOUR TURN" in ari.until("Rowan").text


def test_a_code_follows_a_rename_but_not_an_id_that_is_used_again(war):
    codes = war.codes
    war.gm.send(":unshare\r:set @ari name=Ariel\r:add Cy side=party\r")
    war.gm.until("Cy joins")
    assert war.share().codes["Ariel"] == codes["Ari"]
    cy = war.codes["Cy"]
    war.gm.send(":unshare\ru:add Dov side=party\r")
    war.gm.until("Dov joins")
    assert war.share().codes["Dov"] != cy
