"""The pose view: distances between an animal's keypoints."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.skeleton import Skeleton

#: A skeleton with more pairs of keypoints than this gives an even sample of them.
_MAX_PAIRS = 512


def pose_view(animals: Sequence[Instance], skeleton: Skeleton) -> NDArray:
    """(animals, pairs of keypoints): distances as shares of the box's diagonal, less their mean over the animals.

    A distance is averaged with its left-right twin, so a mirrored animal has the same row.
    One that is not labelled on either side is 0, the mean.
    """
    first, second = np.triu_indices(len(skeleton.names), 1)
    step = len(first) // _MAX_PAIRS + 1
    first, second = first[::step], second[::step]
    twin = np.arange(len(skeleton.names))
    for left, right in skeleton.pairs:
        twin[left], twin[right] = right, left
    keypoints = np.stack([animal.keypoints for animal in animals])
    diagonals = np.array([max(np.hypot(*animal.box[2:]), 1) for animal in animals])
    points = np.ma.array((keypoints[..., 0] + 1j * keypoints[..., 1]) / diagonals[:, None], mask=keypoints[..., 2] == 0)
    sides = [abs(points[:, a] - points[:, b]) for a, b in ((first, second), (twin[first], twin[second]))]
    distances = np.ma.stack(sides).mean(axis=0)
    return np.ma.filled(distances - distances.mean(axis=0), 0)
