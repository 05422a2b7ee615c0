"""Gathers what is wrong with labels, so that the user sees all of it at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dgen_mmpose.core import limits
from dgen_mmpose.core.errors import LabelError, UnreadableError
from dgen_mmpose.core.text import counted, first_few, printable

_LISTED_PER_KIND = 100


@dataclass
class Findings:
    """Problems stop the work; notes say what was dropped or repaired."""

    problems: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    files_by_note: dict[str, dict[str, None]] = field(default_factory=dict)

    def refuse(self, file: Path | str, cause: str, fix: str) -> None:
        self.problems.setdefault((str(file), fix), []).append(cause)

    def note(self, file: Path | str, text: str, records: Sequence[str] = ()) -> None:
        self.files_by_note.setdefault(f"{text}: {first_few(records)}" if records else text, {})[str(file)] = None

    def notes(self) -> tuple[str, ...]:
        """A note that holds for several files is given once."""
        return tuple(printable(f"{first_few(list(files), 1)}: {text}.") for text, files in self.files_by_note.items())

    def raise_problems(self) -> None:
        if not self.problems:
            return
        count = sum(map(len, self.problems.values()))
        lines = [f"The labels have {counted(count, 'problem')}."]
        for (file, fix), causes in self.problems.items():
            lines += [f"{file}:", *(f"  {cause}." for cause in causes[:_LISTED_PER_KIND])]
            if len(causes) > _LISTED_PER_KIND:
                lines.append(f"  ... and {len(causes) - _LISTED_PER_KIND:,} more of this kind.")
            lines.append(f"  Fix: {fix}")
        raise LabelError("\n".join(map(printable, lines)))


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
