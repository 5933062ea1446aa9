"""Small turns of phrase for the log and for refusals."""

from collections.abc import Iterable


def listed(words: Iterable[str], last: str = "and", most: int = 12) -> str:
    """Words as a sentence lists them: a, b and c."""
    items = list(words)
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def signed(amount: int) -> str:
    return f"{'−' if amount < 0 else '+'}{abs(amount)}"


def step(amount: int, why: str = "") -> str:
    """One step of a sum, or nothing if it is 0."""
    return f" {signed(amount)} {why}".rstrip() if amount else ""


def shown(typed: str) -> str:
    """What the user typed, short enough to quote back."""
    return f"“{typed if len(typed) <= 40 else typed[:39] + '…'}”"


def harm_word(left: int, of: int) -> str:
    return "unhurt" if left >= of else "hurt" if left * 2 > of else "badly hurt"
