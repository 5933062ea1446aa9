import shutil
import sys

import pytest

from saves import shelf
from tests.remote.shared_game import SharedGame


@pytest.fixture
def shared(home):
    """Makes a campaign and opens its dashboard."""
    if not shutil.which("ssh") or sys.platform != "linux":
        pytest.skip("needs the OpenSSH client, and Linux's /proc")
    games = []

    def shared(game="elohim", *commands, **env):
        if commands:
            with shelf.open_to_write(shelf.create("Gate", game, seed=1)) as campaign:
                for command in commands:
                    campaign.do(command)
        games.append(SharedGame(home, "Gate", **env))
        return games[-1]

    yield shared
    for game in games:
        game.__exit__()


@pytest.fixture
def war(shared):
    party = ["add Ari side=party swiftness=50 speed=7", "add Bel side=party swiftness=40 speed=7"]
    return shared("elohim", *party, "add Imp speed=7", "add Lurker hidden=yes join=no", "start").share()
