"""The share of keypoints that are close enough to their labels."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.errors import unknown_name
from dgen_mmpose.labels import Labels


def correct_keypoints(
    truth: Labels, predicted: NDArray[np.floating], threshold: float, between: Sequence[str] | None
) -> NDArray[np.float64]:
    """(N, K): 1 where a prediction is within `threshold` of the animal's size, 0 where not, NaN where unknown.

    The size is the longer side of the box, or the distance `between` two named keypoints. An animal
    that lacks one of the two has no size, and so is unknown throughout.
    """
    labels = np.stack([animal.keypoints for animal in truth.instances])
    known = labels[..., 2] > 0
    if between is None:
        sizes = np.array([max(animal.box[2:]) for animal in truth.instances])
    else:
        a, b = truth.skeleton.positions(between)
        if min(a, b) < 0:
            raise unknown_name("keypoint", between[0] if a < 0 else between[1], truth.skeleton.names)
        sizes = np.linalg.norm(labels[:, a, :2] - labels[:, b, :2], axis=1) * (known[:, a] & known[:, b])
    errors = np.linalg.norm(predicted - labels[..., :2], axis=2)
    return np.where(known & (sizes > 0)[:, None], errors < threshold * sizes[:, None], np.nan)


def pck_by_joint(correct: NDArray[np.float64]) -> dict[int, float]:
    """The mean of each joint that has a known value. PCK is the mean of these, as in MMPose."""
    return {
        int(joint): float(np.nanmean(correct[:, joint])) for joint in np.flatnonzero(~np.isnan(correct).all(axis=0))
    }
