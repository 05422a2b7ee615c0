"""Keeps each animal's identity through a video, and gives boxes to the frames that the detector skips."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count, pairwise

import numpy as np

from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.poses.frames import Boxes, Frame

#: The most frames from one look of the detector to the next. They all wait in memory.
MAX_GAP = 60
#: An animal that is hidden for longer comes back with a new number.
_LOST_SECONDS = 2


class Identities:
    """ByteTrack, but every box has a number from its first frame. ByteTrack gives one only from the second."""

    def __init__(self, looks_a_second: float) -> None:
        self.tracker = import_extra("trackers", "Videos").ByteTrackTracker(
            lost_track_buffer=30 * _LOST_SECONDS,  # counted in frames at 30 a second
            frame_rate=looks_a_second,
            track_activation_threshold=0,
            high_conf_det_threshold=0,
        )
        self.fresh = count(1)
        self.numbers: dict[int, int] = {}
        self.newcomers: dict[int, np.ndarray] = {}

    def number(self, boxes: Boxes) -> list[int]:
        from supervision import Detections

        given = Detections(boxes.corners, confidence=boxes.scores, data=dict(row=np.arange(len(boxes.scores))))
        tracked = self.tracker.update(given)
        ids = dict(zip(tracked.data.get("row", ()), tracked.tracker_id.tolist(), strict=True))
        numbers, newcomers = [], {}
        for row, box in enumerate(boxes.corners):
            track = ids.get(row, -1)
            if track < 0:
                numbers.append(next(self.fresh))
                newcomers[numbers[-1]] = box
                continue
            if track not in self.numbers:
                distances = {number: np.abs(was - box).sum() for number, was in self.newcomers.items()}
                self.numbers[track] = min(distances, key=distances.__getitem__) if distances else next(self.fresh)
                self.newcomers.pop(self.numbers[track], None)
            numbers.append(self.numbers[track])
        self.newcomers = newcomers
        return numbers


def follow(frames: Iterable[Frame], detect: Callable[[Frame], Boxes], every: int, rate: float) -> Iterator[Frame]:
    """Give each frame its boxes and tracks."""
    identities, before = Identities(rate / every), None
    skipped: list[Frame] = []
    for frame, following in pairwise(chain(frames, [None])):
        assert frame is not None and frame.index is not None
        is_edge = before is None or following is None or following.lost
        if frame.index % every and not is_edge:
            skipped.append(frame)
            continue
        boxes = Boxes.of() if frame.lost else detect(frame)
        frame.place(boxes, identities.number(boxes))
        if before is not None:
            for place, between in enumerate(skipped, start=1):
                _interpolate(between, before, frame, place / (len(skipped) + 1))
        yield from skipped
        yield frame
        before, skipped = (None if frame.lost else frame), []


def _interpolate(frame: Frame, before: Frame, after: Frame, share: float) -> None:
    """An animal in both frames moves evenly. One that is only in the nearer frame stays where it is there."""
    was, will = (dict(zip(f.tracks, np.column_stack(f.boxes), strict=True)) for f in (before, after))
    tracks = list(was if share <= 0.5 else will)
    starts, ends = will | was, was | will
    rows = [(1 - share) * starts[track] + share * ends[track] for track in tracks]
    frame.place(Boxes.of([row[:4] for row in rows], [row[4] for row in rows]), tracks)


def smooth(frames: Iterable[Frame], reach: int) -> Iterator[Frame]:
    """Average each keypoint with its own `reach` frames before and after, by confidence.

    The neighbours count in pairs, one from each side, so steady motion is neither delayed nor shortened.
    """
    window: deque[tuple[Frame | None, dict[int, np.ndarray]]] = deque([(None, {})] * reach, maxlen=2 * reach + 1)
    for newest in chain(frames, [None] * reach):
        window.append((newest, dict(zip(newest.tracks, newest.keypoints, strict=True)) if newest else {}))
        if len(window) < 2 * reach + 1 or (frame := window[reach][0]) is None:
            continue
        for track, animal in zip(frame.tracks, frame.animals, strict=True):
            pose = animal.pose
            weight = pose[:, 2:].clip(min=1e-6)
            total = weight * pose[:, :2]
            for step in range(1, reach + 1):
                before, after = (window[reach + way][1].get(track) for way in (-step, step))
                if before is not None and after is not None:
                    share = np.minimum(before[:, 2:], after[:, 2:]).clip(min=0) * (1 - step / (reach + 1))
                    total, weight = total + share * (before[:, :2] + after[:, :2]), weight + 2 * share
            animal.keypoints[:, :2] = total / weight
        yield frame
