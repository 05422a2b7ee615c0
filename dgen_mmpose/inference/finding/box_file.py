"""Boxes that another program found."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.text import first_few, quoted
from dgen_mmpose.inference.finding.between import Stretch
from dgen_mmpose.inference.finding.box_formats import Entry, read_entries
from dgen_mmpose.inference.finding.box_names import match_names
from dgen_mmpose.media.pictures import open_picture, orientation
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.frames import Frame, Source

#: A box may reach this share of the picture past its edge.
_OVERHANG = 0.25


class BoxFile:
    """A detector that looks its boxes up. In a video that was only sampled, it fills in the frames between."""

    def __init__(self, path: Path, sources: Sequence[Source], min_score: float | None) -> None:
        entries, self.notes = read_entries(path, min_score)
        names = match_names(sources, list(entries), path.parent)
        if not names:
            raise UserError(f"{path} names none of the inputs. Its first file is {quoted(next(iter(entries), None))}.")
        self.entries = {source: entries[name] for source, name in names.items()}
        if unlisted := [source.name for source in sources if source not in names]:
            self.notes.append(f"The boxes file does not name {first_few(unlisted)}, so no animal is looked for there.")
        self._looks = cache(lambda source: _Looks(self.entries[source]))

    def __call__(self, frame: Frame) -> Boxes:
        entry = self.entries.get(frame.source)
        if entry is None:
            return Boxes.of()
        if entry.failure:
            raise UserError(f"the detector failed on it: {entry.failure}")
        if frame.index is None:
            rows = np.reshape(entry.frames.get(None) or entry.frames.get(0, []), (-1, 5))
        elif entry.frames.get(None):
            raise UserError("its boxes name no frame. Give `frame_index` in COCO, or MegaDetector's `frame_number`.")
        else:
            rows = self._looks(frame.source).rows(frame.index)
        corners = rows[:, :4] * (frame.size * 2 if entry.in_shares else 1)
        _check_frame_of_reference(entry, frame, corners)
        return Boxes.of(corners, rows[:, 4])


class _Looks:
    """The frames of one video that a detector looked at."""

    def __init__(self, entry: Entry) -> None:
        self.frames = {number: rows for number, rows in entry.frames.items() if number is not None}
        self.numbers = sorted(self.frames)
        steps = np.diff(self.numbers)
        self.reach = math.inf
        if len(steps) and (not entry.lists_every_look or np.median(steps) == 1):
            # A look that is not listed found nothing, so boxes carry no further than the usual step.
            self.reach = float(np.median(steps))

    def rows(self, number: int) -> NDArray[np.floating]:
        place = bisect_left(self.numbers, number)
        around = self.numbers[max(place - 1, 0) : place + 1]
        if not around:
            return np.empty((0, 5))
        nearest = min(around, key=lambda own: abs(own - number))
        if len(around) == 2 and nearest != number and around[1] - around[0] <= 1.5 * self.reach:
            before, after = (np.reshape(self.frames[own], (-1, 5)) for own in around)
            return Stretch(before, after).rows_at((number - around[0]) / (around[1] - around[0]))
        return np.reshape(self.frames[nearest] if abs(nearest - number) < self.reach else [], (-1, 5))


def _check_frame_of_reference(entry: Entry, frame: Frame, corners: NDArray[np.floating]) -> None:
    if not len(corners):
        return
    size = np.array(frame.size)
    if entry.size and sorted(entry.size) != sorted(frame.size):
        raise UserError(f"its boxes are for a picture of {entry.size}, but it is {frame.size}. Was it resized?")
    # A size on its side is harmless only if the boxes show that they were found in the upright picture.
    sideways = entry.size is not None and entry.size != frame.size and (corners[:, 2:] <= np.add(entry.size, 1)).all()
    if sideways or (entry.as_stored and _is_turned(frame)):
        raise UserError(
            "it is stored turned, and its boxes may be for the pixels as stored. Find them in an upright copy."
        )
    if (corners[:, 2:] > size + _OVERHANG * size.max()).any() or (corners[:, :2] >= size).any():
        raise UserError(f"a box lies outside its {frame.size} pixels. Was it resized, or are the boxes corners?")


def _is_turned(frame: Frame) -> bool:
    if frame.source.is_video:
        return False
    with open_picture(frame.source.path) as picture:
        return orientation(picture) != 1
