"""Boxes as (N, 4) corners: left, top, right and bottom."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Boxes(NamedTuple):
    """(N, 4) corners as left, top, right, bottom, and (N,) scores."""

    corners: NDArray[np.float32]
    scores: NDArray[np.float32]

    @classmethod
    def of(cls, corners: ArrayLike = (), scores: ArrayLike = 1.0) -> "Boxes":
        corners = np.asarray(corners, np.float32).reshape(-1, 4)
        return cls(corners, np.broadcast_to(np.asarray(scores, np.float32), len(corners)))


def overlaps(first: NDArray[np.floating], second: NDArray[np.floating]) -> NDArray[np.floating]:
    """(N, M) intersection over union."""
    shared = np.minimum(first[:, None, 2:], second[:, 2:]) - np.maximum(first[:, None, :2], second[:, :2])
    intersection = shared.clip(min=0).prod(axis=2)
    areas = [(corners[:, 2:] - corners[:, :2]).prod(axis=1) for corners in (first, second)]
    return intersection / np.maximum(areas[0][:, None] + areas[1] - intersection, 1e-9)


def without_overlaps(boxes: Boxes, most: float) -> Boxes:
    """The boxes, surest first, that overlap no surer one by more than this."""
    shared = overlaps(boxes.corners, boxes.corners)
    kept: list[int] = []
    for row in np.argsort(-boxes.scores, kind="stable").tolist():
        if not (shared[row, kept] > most).any():
            kept.append(row)
    return Boxes(boxes.corners[kept], boxes.scores[kept])
