"""Campaigns of any size, played at random from a seed."""

import random
from contextlib import suppress

from engines.core.refusal import Refusal
from saves import shelf

SIZES = {"usual": (12, 1_000), "huge": (200, 100_000)}  # characters, entries


class Elohim:
    def sheet(self, dice):
        return f"swiftness={dice.randint(5, 90)} endurance={dice.randint(150, 300)} resolve=200 passion=200"

    def command(self, dice, state, name):
        if not state.fight:
            return dice.choice(["wait 10m", "start"])
        if dice.random() < 0.002:
            return "end"
        own = ["next", "next", "next", "finish", "strike", "strike", "move 2", "rest", "effect", "drop", "sing 1"]
        aimed = [f"damage {dice.randint(1, 9)} @{name}", f"heal 30 @{name}", f"tag Weakened 2 @{name}"]
        return dice.choice([*own, *aimed, "roll", "undo"])

    def mixes(self, dice):
        """For each mix: the commands that set the scene, and what is pressed in a round of it."""
        hit = f"d{dice.randint(1, 9)}\r"
        return {"War": (["start"], [("next", "n"), ("Strike", "s"), ("select", "j"), ("damage", hit), ("undo", "u")])}


PLAYERS = {"elohim": Elohim()}


def attempt(campaign, command):
    with suppress(Refusal):
        campaign.do(command)
        return True
    return False


def generate(name, game, size, seed):
    characters, entries = SIZES[size]
    dice, player = random.Random(f"{game} {size} {seed}"), PLAYERS[game]
    names = [f"{dice.choice(['Aru', 'Belén', 'Caspian', 'Dov', 'Élodie'])}{number}x" for number in range(characters)]
    path = shelf.create(name, game, seed)
    with shelf.open_to_write(path) as campaign:
        for number, each in enumerate(names):
            campaign.do(f"add {each} side={'party' if number < 6 else 'foe'} {player.sheet(dice)}")
        done = characters
        while done < entries:
            done += attempt(campaign, player.command(dice, campaign.state, dice.choice(names)))
    return path
