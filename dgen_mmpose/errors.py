"""Errors that a user can mend, as opposed to faults in this package."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(ValueError):
    """A mistake in the input. The `dgen` command prints it without a traceback."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> UserError:
    """Answer a wrong name with the nearest right ones, or with all of them."""
    spellings = {choice.casefold(): choice for choice in known}
    near = [spellings[match] for match in get_close_matches(name.casefold(), spellings)]
    if near:
        return UserError(f"Unknown {kind} {name!r}. Did you mean {' or '.join(map(repr, near))}?")
    return UserError(f"Unknown {kind} {name!r}. Choose from: {', '.join(sorted(spellings.values()))}.")
