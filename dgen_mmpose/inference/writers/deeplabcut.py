"""DeepLabCut's table of predictions, in its layout for several animals: a row for each frame or picture."""

import csv
import math
import warnings
from collections.abc import Iterable, Iterator
from itertools import islice, product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.core.text import spreadsheet_text
from dgen_mmpose.inference.card import Card
from dgen_mmpose.poses.frames import Frame

LEVELS = ("scorer", "individuals", "bodyparts", "coords")
#: A long video can have thousands of tracks, and a table cannot have columns for each.
MAX_INDIVIDUALS = 20
_ROWS_AT_ONCE = 1000


def write_csv(path: Path, frames: Iterable[Frame], card: Card) -> None:
    columns, rows = _table(frames, card)
    with path.open("w", newline="", encoding="utf-8", errors="backslashreplace") as file:
        table = csv.writer(file)
        table.writerows([level, *map(spreadsheet_text, names)] for level, *names in zip(LEVELS, *columns, strict=True))
        for number, (label, values) in enumerate(rows):
            # pandas takes a blank first row for part of the header, and would lose that frame.
            blank = "NaN" if number == 0 and np.isnan(values).all() else ""
            entries = [blank if math.isnan(value) else value for value in values.tolist()]
            table.writerow([spreadsheet_text(str(label)), *entries])


def write_h5(path: Path, frames: Iterable[Frame], card: Card) -> None:
    pandas = import_extra("pandas", "H5 tables")
    columns, rows = _table(frames, card)
    header = pandas.MultiIndex.from_tuples(columns, names=LEVELS)
    with pandas.HDFStore(path, "w", complevel=1) as store, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of the size of the column names, and that pandas pickles them
        while chunk := list(islice(rows, _ROWS_AT_ONCE)):
            labels, values = zip(*chunk, strict=True)
            room = dict(index=4096) if isinstance(labels[0], str) else None
            table = pandas.DataFrame(np.stack(values), list(labels), header)
            store.append("df_with_missing", table, min_itemsize=room, index=False, errors="backslashreplace")
        # pandas 3 leaves this out. pandas 2, which DeepLabCut pins, then takes the table for one of 2012.
        store.get_storer("df_with_missing").attrs.pandas_version = "0.15.2"


def _table(
    frames: Iterable[Frame], card: Card
) -> tuple[list[tuple[str, ...]], Iterator[tuple[int | str, NDArray[np.float64]]]]:
    places = _places(frames)
    count = max(places.values(), default=0) + 1
    individuals = [f"animal{number}" for number in range(1, count + 1)]

    def rows() -> Iterator[tuple[int | str, NDArray[np.float64]]]:
        for frame in frames:
            row = np.full((count, len(card.skeleton.names), 3), np.nan)
            for track, pose in zip(tracks_of(frame), frame.keypoints, strict=True):
                row[places[track]] = pose
            yield frame.source.name if frame.index is None else frame.index, row.ravel()

    return list(product(["dgen"], individuals, card.skeleton.names, ("x", "y", "likelihood"))), rows()


def crowding_note(frames: Iterable[Frame]) -> str | None:
    places = _places(frames)
    individuals = len(set(places.values()))
    if individuals == len(places):
        return None
    return f"{len(places)} tracks take turns in the table's {individuals} individuals."


def tracks_of(frame: Frame) -> Iterable[int]:
    """A picture's animals are simply numbered."""
    return frame.tracks or range(1, len(frame.animals) + 1)


def _places(frames: Iterable[Frame]) -> dict[int, int]:
    """Each track's individual. Where there are too many, a track takes over from one that has ended."""
    spans: dict[int, list[int]] = {}
    for row, frame in enumerate(frames):
        for track in tracks_of(frame):
            spans.setdefault(track, [row, row])[1] = row
    if len(spans) <= MAX_INDIVIDUALS:
        return {track: place for place, track in enumerate(sorted(spans))}
    places, ends = {}, list[int]()
    for track, (first, last) in spans.items():
        places[track] = next((place for place, end in enumerate(ends) if end < first), len(ends))
        ends[places[track] : places[track] + 1] = [last]
    return places
