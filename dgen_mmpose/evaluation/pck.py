"""The share of keypoints that are close enough to their labels."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.errors import unknown_name
from dgen_mmpose.labels import Labels


def joint_errors(
    truth: Labels, predicted: NDArray[np.floating], between: Sequence[str] | None = None
) -> NDArray[np.float64]:
    """(N, K) distances from the labels, as shares of each animal's size. NaN where unknown.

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
    return errors / np.where(known & (sizes > 0)[:, None], sizes[:, None], np.nan)


def pck_by_joint(errors: NDArray[np.float64], threshold: float) -> dict[int, float]:
    """For each joint with a known error, the share under the threshold. PCK is the mean of these, as in MMPose."""
    known, correct = (~np.isnan(errors)).sum(axis=0), (errors < threshold).sum(axis=0)
    return {joint: float(correct[joint] / known[joint]) for joint in np.flatnonzero(known).tolist()}
