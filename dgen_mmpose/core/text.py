"""Puts users' own text into messages and tables, where it stays text."""

from collections.abc import Sequence


def first_few(items: Sequence[str], most: int = 5) -> str:
    """The first few of `items`, and a count of the rest."""
    rest = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + rest


def quoted(value: object) -> str:
    """A value from a user's file, cut to fit in a message."""
    text = repr(value)
    return text if len(text) <= 80 else f"{text[:77]}..."


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would act on."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def spreadsheet_text(text: str) -> str:
    """A user's text for a CSV file. A spreadsheet would run it as a formula if it began like one."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text


def counted(number: int, noun: str) -> str:
    """Such as `1 animal` and `1,200 animals`."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
