"""The server's bounds, each tried against a server that the test started on loopback."""

import asyncio
import os
import signal
import socket
import time

import asyncssh
import pytest

from engines.core.refusal import Refusal
from tests.remote.shared_game import OPTIONS, ends, megabytes
from tui.remote import connection, server
from tui.remote.host import read_address


def connect(game, who):
    user = game.codes.get(who, who)
    return asyncssh.connect(
        "127.0.0.1", int(game.port), username=user, known_hosts=None, config=None, client_keys=None, agent_path=None
    )


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("", ("127.0.0.1", 2222)),
        (":23", ("127.0.0.1", 23)),
        ("2300", ("127.0.0.1", 2300)),
        ("0.0.0.0", ("0.0.0.0", 2222)),
        ("[::1]:9", ("::1", 9)),
        ("localhost:9", ("localhost", 9)),
    ],
)
def test_addresses(typed, wanted):
    assert read_address(typed, 2222) == wanted


@pytest.mark.parametrize("typed", [":99999", "a b", "-x", "a:b"])
def test_bad_addresses(typed):
    with pytest.raises(Refusal, match=r"0\.0\.0\.0:2222"):
        read_address(typed, 2222)


def test_a_code_gives_the_game_and_nothing_else(war, tmp_path):
    marker = tmp_path / "marker"
    assert "not known here" in war.attempt(war.ssh("a" * 16)).stderr
    assert "exec request failed" in war.attempt([*war.ssh("Ari"), "touch", str(marker)]).stderr and not marker.exists()
    assert "subsystem request failed" in war.attempt(["sftp", *OPTIONS, "-P", war.port, war.ssh("Ari")[-1]]).stderr
    assert "forwarding failed" in war.attempt(war.ssh("Bel", "-W", f"127.0.0.1:{war.port}")).stderr
    remote = war.ssh("Bel", "-N", "-o", "ExitOnForwardFailure=yes", "-R", f"127.0.0.1:0:127.0.0.1:{war.port}")
    assert "forwarding failed" in war.attempt(remote).stderr
    assert "needs a terminal" in war.attempt(war.ssh("Spectators", "-T")).stdout


def test_guessing_is_slowed_but_the_players_still_get_in(war):
    async def guess():
        for number in range(server.FREE_FAILURES + 1):
            began = time.monotonic()
            with pytest.raises(asyncssh.DisconnectError):
                await connect(war, f"guess{number}")
        return time.monotonic() - began

    assert asyncio.run(guess()) >= server.SLOW_ANSWER_SECONDS
    war.join("Ari")


def test_connections_are_bounded(war):
    async def crowd(who, most):
        inside = [await connect(war, who) for _ in range(most)]
        with pytest.raises(asyncssh.DisconnectError, match="too many"):
            await connect(war, who)
        return inside

    async def fill():
        inside = await crowd("Spectators", server.MOST_CONNECTIONS // 2) + await crowd("Ari", server.MOST_OF_ONE_PLAYER)
        for each in [*inside, await connect(war, "Bel")]:
            each.close()

    asyncio.run(fill())
    silent = [
        socket.create_connection(("127.0.0.1", int(war.port)), 5) for _ in range(server.MOST_UNKNOWN_FROM_ONE + 3)
    ]
    assert sum(each.recv(3) == b"SSH" for each in silent) == server.MOST_UNKNOWN_FROM_ONE
    for each in silent:
        each.close()


def test_input_and_terminal_size_are_bounded(war):
    ari = war.join("Ari", size=(1000, 500))
    assert (
        len(ari.text.rstrip().splitlines()) == connection.LARGEST[1]
        and len(ari.lines[0].rstrip()) < connection.LARGEST[0]
    )
    bel = war.join("Bel")
    bel.send("o\r" * 40)
    bel.settle(0.3)
    assert 0 < (war.home / "Gate.winded").read_text().count("public=yes") <= connection.COMMANDS_AT_ONCE + 2
    for _ in range(3):
        bel.send("j" * 2000)
        bel.read(0.01)
    bel.until("more input than anyone types")


def test_a_players_escape_sequences_reach_no_terminal(war):
    ari, bel = war.join("Ari"), war.join("Bel")
    ari.send(':effect "a\x1b[41;5m\x07\u009b\u202e[b]\x1b[200~\x1b]0;title\x07\x1b[201~z"\r')
    for terminal in (war.gm, ari, bel):
        terminal.until("begins a[b] ]0;title z")
        assert not any(part in terminal.output for part in (b"41;5", b"\x1b]0;", "\u009b".encode(), "\u202e".encode()))


def test_a_stalled_player_costs_bounded_memory_and_catches_up(war):
    async def stall():
        async with connect(war, "Ari") as conn:
            process = await conn.create_process(term_type="xterm", term_size=(240, 80), window=4096, encoding=None)
            await process.stdout.read(1)
            before = megabytes(war.server_pid)
            for turn in range(150):
                war.gm.send(f"n\x1b[200~note {f'{turn} words ' * 150} public=yes\x1b[201~\r")
                while war.gm.read(0.008):
                    war.gm.output = b""
            war.gm.send("Nthe last word public=yes\r")
            await asyncio.sleep(0.5)
            grew, backlog = megabytes(war.server_pid) - before, b""
            while b"the last word" not in backlog:
                backlog += await asyncio.wait_for(process.stdout.read(1 << 16), 20)
            return grew, len(backlog)

    grew, backlog = asyncio.run(stall())
    assert grew < 20 and backlog < 4 * connection.MOST_UNSENT


def test_a_port_in_use_is_a_clear_message(shared):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        gm, port = shared("elohim", "add Ari side=party").gm, taken.getsockname()[1]
        gm.send(f":share :{port}\r")
        gm.until(f"Port {port} is in use")


def test_a_stopped_or_killed_server_leaves_the_gm_playing(war):
    os.kill(war.server_pid, signal.SIGSTOP)
    for _ in range(60):
        war.gm.send("n")
        war.gm.settle(0.01)
    war.gm.until("Cycle 21")
    os.kill(war.server_pid, signal.SIGKILL)
    war.gm.until("server has stopped").send("s")
    war.gm.until("Ari Strikes")


def test_a_killed_dashboard_leaves_no_server(war):
    ari, pid = war.join("Ari"), war.server_pid
    war.gm.kill()
    assert ends(pid) and ari.wait() == 0
