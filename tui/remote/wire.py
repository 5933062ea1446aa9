"""What the dashboard and its server say to each other, a line of JSON each."""

from msgspec import Raw, Struct

LONGEST_FROM_SERVER = 1 << 14
LONGEST_COMMAND = 200  # from a player


class Message(Struct, frozen=True, tag=True):
    pass


class Chair(Struct, frozen=True):
    """What one code lets its holder be."""

    figure: str  # the id of their character in the players' view, if they have one there
    plays: bool


class Show(Message, frozen=True):
    title: str
    seen: Raw
    chairs: dict[str, Chair]  # by the digest of each code
    moment: int  # changes with the turn and with the roll waited for


class Reply(Message, frozen=True):
    guest: int
    text: str
    refused: bool


class Listening(Message, frozen=True):
    port: int
    fingerprint: str


class Failed(Message, frozen=True):
    why: str


class Present(Message, frozen=True):
    digests: tuple[str, ...]  # one for each connection


class Given(Message, frozen=True):
    """A player's command, with the moment that they saw when they gave it."""

    guest: int
    digest: str
    line: str
    moment: int


ToServer = Show | Reply
FromServer = Listening | Failed | Present | Given
