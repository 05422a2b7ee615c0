"""Each frame's time, for which DeepLabCut's and SLEAP's tables have no place."""

import csv
from collections.abc import Iterable
from pathlib import Path

from dgen_mmpose.inference.card import Card
from dgen_mmpose.poses.frames import Frame


def write_times(path: Path, frames: Iterable[Frame], card: Card) -> None:
    with path.open("w", newline="", encoding="ascii") as file:
        table = csv.writer(file)
        table.writerow(("frame", "seconds"))
        table.writerows((frame.index, round(frame.time or 0, 6)) for frame in frames)
