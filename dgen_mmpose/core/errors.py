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


class LabelError(UserError):
    """Labels that cannot be used. The message names each file, record, cause and fix."""


class UnreadableError(LabelError):
    """A fault that ends the reading of one file. The catcher adds the file's name."""

    def __init__(self, cause: str, fix: str = "") -> None:  # torch rebuilds a worker's error from one string
        super().__init__(cause, fix)
        self.cause, self.fix = cause, fix

    def __str__(self) -> str:
        return f"{self.cause}. {self.fix}" if self.fix else self.cause


def require_positive(**options: int | None) -> None:
    for option, value in options.items():
        if value is not None and value < 1:
            raise UserError(f"--{option} must be at least 1, not {value}.")


def check_seed(seed: int | None) -> None:
    if seed is not None and not 0 <= seed < 2**31:
        raise UserError(f"--seed must be between 0 and {2**31 - 1}, not {seed}.")
