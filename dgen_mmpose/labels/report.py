"""Gathers what is wrong with labels, so that the user sees all of it at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dgen_mmpose.errors import UserError
from dgen_mmpose.labels import limits

_LISTED_PER_KIND = 100


class LabelError(UserError):
    """Labels that cannot be used. The message names each file, record, cause and fix."""


class UnreadableError(LabelError):
    """A fault that ends the reading of one file. The catcher adds the file's name."""

    def __init__(self, cause: str, fix: str = "") -> None:  # torch rebuilds a worker's error from one string
        super().__init__(cause, fix)
        self.cause, self.fix = cause, fix

    def __str__(self) -> str:
        return f"{self.cause}. {self.fix}" if self.fix else self.cause


@dataclass
class Report:
    """Problems stop the work; notes say what was dropped or repaired."""

    problems: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    files_by_note: dict[str, dict[str, None]] = field(default_factory=dict)

    def refuse(self, file: Path | str, cause: str, fix: str) -> None:
        self.problems.setdefault((str(file), fix), []).append(cause)

    def note(self, file: Path | str, text: str, records: Sequence[str] = ()) -> None:
        self.files_by_note.setdefault(f"{text}: {some(records)}" if records else text, {})[str(file)] = None

    def notes(self) -> tuple[str, ...]:
        """A note that holds for several files is given once."""
        return tuple(printable(f"{some(list(files), 1)}: {text}.") for text, files in self.files_by_note.items())

    def raise_problems(self) -> None:
        if not self.problems:
            return
        count = sum(map(len, self.problems.values()))
        lines = [f"The labels have {count} problem{'s' * (count > 1)}."]
        for (file, fix), causes in self.problems.items():
            lines += [f"{file}:", *(f"  {cause}." for cause in causes[:_LISTED_PER_KIND])]
            if len(causes) > _LISTED_PER_KIND:
                lines.append(f"  ... and {len(causes) - _LISTED_PER_KIND:,} more of this kind.")
            lines.append(f"  Fix: {fix}")
        raise LabelError("\n".join(map(printable, lines)))


def some(items: Sequence[str], most: int = 5) -> str:
    """The first few of `items`, and a count of the rest."""
    rest = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + rest


def shown(value: object) -> str:
    """A value from a user's file, cut to fit in a message."""
    text = repr(value)
    return text if len(text) <= 80 else f"{text[:77]}..."


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would act on."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def check_counts(instances: int, keypoints: int) -> None:
    """Refuse labels past the limits, before an array of their size is made."""
    for count, limit, what in (
        (instances, limits.INSTANCES, "animals"),
        (keypoints, limits.KEYPOINTS, "keypoints"),
        (instances * keypoints, limits.POINTS, "points (animals times keypoints)"),
    ):
        if count > limit:
            raise UnreadableError(
                f"there are {count:,} {what}, and the limit is {limit:,}", "Use a part of the labels."
            )
