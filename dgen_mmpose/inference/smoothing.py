"""Steadies keypoints over time."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np

from dgen_mmpose.poses.frames import Frame


def smoothed(frames: Iterable[Frame], reach: int) -> Iterator[Frame]:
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
