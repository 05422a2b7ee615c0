"""Decides which frames of a video the detector looks at, and gives boxes to the others."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, pairwise

import numpy as np

from dgen_mmpose.inference.finding.between import Rows, Stretch
from dgen_mmpose.inference.finding.detectors import Detector
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.frames import Frame

#: The most frames from one look to the next. They all wait in memory.
MAX_GAP = 60
#: Unless the user sets it, the detector looks this often while the animals are calm.
USUAL_GAP = 8


def with_boxes(frames: Iterable[Frame], detect: Detector, every: int | None) -> Iterator[Frame]:
    """With no `every`, the detector also looks in between wherever animals come, go or move fast."""
    before: Frame | None = None
    skipped: list[Frame] = []
    speeds: Rows | float = 0
    for frame, following in pairwise(chain(frames, [None])):
        assert frame is not None and frame.index is not None
        if frame.lost:
            before, speeds = None, 0
            yield frame
        elif frame.index % (every or USUAL_GAP) and before and following and not following.lost:
            skipped.append(frame)
        else:
            frame.place(detect(frame))
            # The boxes as they were found, since the model may move or drop those of a frame that it has had.
            look = replace(frame, animals=[replace(animal) for animal in frame.animals])
            if before is not None:
                speeds = _fill(skipped, before, look, speeds, None if every else detect)
            yield from skipped
            yield frame
            before, skipped = look, []


def _fill(frames: list[Frame], before: Frame, after: Frame, speeds: Rows | float, detect: Detector | None) -> Rows:
    """Takes the speeds of the boxes of `before`, in pixels a frame, and returns those of `after`."""
    steps = len(frames) + 1
    stretch = Stretch(np.column_stack(before.boxes), np.column_stack(after.boxes), speeds * steps)
    if frames and detect is not None and not stretch.is_calm():
        middle = len(frames) // 2
        frames[middle].place(detect(frames[middle]))
        speeds = _fill(frames[:middle], before, frames[middle], speeds, detect)
        return _fill(frames[middle + 1 :], frames[middle], after, speeds, detect)
    for place, frame in enumerate(frames, start=1):
        rows = stretch.rows_at(place / steps)
        frame.place(Boxes.of(rows[:, :4], rows[:, 4]))
        frame.boxes_guessed = True
    return stretch.moves() / steps
