"""How sure a predicted pose is, as MMPose ranks them."""

import numpy as np
from numpy.typing import NDArray

#: A keypoint with no more confidence than this is taken not to be there.
CONFIDENT = 0.2


def pose_scores(keypoints: NDArray[np.floating], box_scores: NDArray[np.floating]) -> NDArray[np.floating]:
    """(N,): each box's score times the mean of the confident ones among its (K, 3) keypoints."""
    confident = keypoints[..., 2] > CONFIDENT
    return box_scores * (keypoints[..., 2] * confident).sum(axis=1) / confident.sum(axis=1).clip(min=1)
