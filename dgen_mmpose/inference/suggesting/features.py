"""Describes frames by a few numbers, to tell which are alike."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.poses.crops import Picture


def thumbnail(picture: Picture) -> NDArray[np.float32]:
    """(64, 64) grey levels about their mean."""
    small = _shrunk(picture, 64)
    return small - small.mean()


def scene(picture: Picture) -> NDArray[np.float32]:
    """(256,) grey levels, which show the place, the light and roughly where the animals are."""
    return _shrunk(picture, 16).ravel()


def _shrunk(picture: Picture, side: int) -> NDArray[np.float32]:
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    return cv2.resize(grey, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32)


def posture(keypoints: NDArray[np.float64]) -> NDArray[np.float64]:
    """(2K,): the mean shape of (N, K, 3) poses, wherever they are and whatever their size. Zeros for none."""
    places = keypoints[..., :2] - keypoints[..., :2].mean(axis=1, keepdims=True)
    sizes = np.ptp(places, axis=1).max(axis=1).clip(min=1)
    return (places / sizes[:, None, None]).sum(axis=0).ravel() / max(len(places), 1)


def side_by_side(*blocks: Sequence[NDArray[np.floating]]) -> NDArray[np.float64]:
    """(C, D) features in which each block of C rows counts equally."""
    arrays = [np.array(block, float) for block in blocks]
    return np.hstack([array / (np.sqrt(array.var(axis=0).sum()) or 1) for array in arrays])
