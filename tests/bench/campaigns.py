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


class Exalted:
    def sheet(self, dice):
        armor = dice.choice(["breastplate", "lamellar", "none"])
        return f"stamina=5 resistance={dice.randint(3, 6)} essence=5 wits={dice.randint(1, 5)} dodge=3 armor={armor}"

    def command(self, dice, state, name):
        if not state.fight:
            return dice.choice(
                ["wait 1h", "skip", "scene effort=strenuous", "scene effort=normal", "sleep", "sleep", "start"]
            )
        if dice.random() < 0.004:
            return "end"
        own = ["attack", "attack", "next", "dash", "aim", "flurry 2", "pool 9 2"]
        aimed = [f"damage {dice.randint(1, 2)} @{name}", f"heal 7 @{name}", f"heal 7 @{name}", f"tag Prone 5 @{name}"]
        return dice.choice([*own, *aimed, "undo"])

    def mixes(self, dice):
        day = [
            ("hour", "."),
            ("select", "j"),
            ("next due", ">"),
            ("undo", "u"),
            ("light", "l" + dice.choice("snd")),
            ("undo", "u"),
            ("undo", "u"),
        ]
        fight = [("attack", "s"), ("Guard", "g"), ("select", "j"), ("damage", "d1\r"), ("undo", "u")]
        rested = ["end", "heal 99 @all", "sleep 2d", "scene effort=strenuous", "wait 4h"]
        return {"day": (rested, day), "fight": (["start"], fight)}


class Obscured:
    def sheet(self, dice):
        scores = " ".join(
            f"{name}={dice.randint(12, 20)}" for name in ("strength", "dexterity", "durability", "awareness")
        )
        return f"level={dice.randint(6, 9)} ward=2 {scores}"

    def command(self, dice, state, name):
        if not state.fight:
            return dice.choice(["wait 1h", f"fatigue 1 @{name}", "recover all @party", "sleep", "sleep", "start"])
        if dice.random() < 0.004:
            return "end"
        own = ["next", "next", "next", f"attack @{name}", "check dex 12 edge", "bonus", "charge"]
        aimed = [f"damage {dice.randint(1, 6)} @{name}", f"heal 20 @{name}", f"tag Burning @{name}"]
        return dice.choice([*own, *aimed, "undo"])

    def mixes(self, dice):
        night = [
            ("hour", "."),
            ("select", "j"),
            ("select", "k"),
            ("undo", "u"),
            ("Fatigue", "xt"),
            ("undo", "u"),
            ("rest", "r\r"),
            ("undo", "u"),
        ]
        fight = [
            ("next", "n"),
            ("attack", f"s{dice.choice('abc')}\r"),
            ("select", "j"),
            ("damage", "d1\r"),
            ("undo", "u"),
        ]
        rested = ["end", "set @party dead=no fatigue=1", "heal 99 @all", "scene effort=strenuous"]
        return {"night": (rested, night), "fight": (["start"], fight)}


PLAYERS = {"elohim": Elohim(), "exalted": Exalted(), "obscured": Obscured()}


def attempt(campaign, command):
    with suppress(Refusal):
        campaign.do(command)
        return True
    return False


def generate(name, game, size, seed):
    """Returns the bytes saved for each command, and the most allowed: 1 KB, and 200 for each further character."""
    characters, entries = SIZES[size]
    dice, player = random.Random(f"{game} {size} {seed}"), PLAYERS[game]
    names = [f"{dice.choice(['Aru', 'Belén', 'Caspian', 'Dov', 'Élodie'])}{number}x" for number in range(characters)]
    with shelf.open_to_write(shelf.create(name, game, seed)) as campaign:
        campaign.do("note the needle")
        done = further = 0
        for number, each in enumerate(names):
            done += attempt(campaign, f"add {each} side={'party' if number < 6 else 'foe'} {player.sheet(dice)}")
        while done < entries:
            before = campaign.state.characters
            done += attempt(campaign, player.command(dice, campaign.state, dice.choice(names)))
            further += max(sum(who is not before.get(key) for key, who in campaign.state.characters.items()) - 1, 0)
        return campaign.journal.size / done, 1000 + 200 * further / done
