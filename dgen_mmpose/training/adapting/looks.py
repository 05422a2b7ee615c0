"""Several looks at an animal, turned and zoomed, and what they agree on. L is the number of looks."""

import cv2
import numpy as np

from dgen_mmpose.inference.runtimes import Engine
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.crops import CropRule, Floats, Picture, pyramid

#: Two looks agree on a point if they put it within this share of the animal's size.
_AGREEMENT = 0.05
_ZOOMS = (0.95, 1.08)


def look_again(engine: Engine, rule: CropRule, picture: Picture, animal: Instance, degrees: float) -> Floats:
    """(2, K, 3) more poses of the animal, from crops that are turned so far each way."""
    (centre,), (window,) = rule.windows(np.array([animal.corners]))
    halvings = rule.halvings(window)
    halved = pyramid(picture, halvings)[-1]
    warps = [rule.warp(centre, window * zoom, turn) for zoom, turn in zip(_ZOOMS, (degrees, -degrees), strict=True)]
    poses = engine(np.stack([rule.cut(halved, halvings, warp) for warp in warps])).astype(float)
    for pose, warp in zip(poses, warps, strict=True):
        back = np.asarray(cv2.invertAffineTransform(warp), float)
        pose[:, :2] = pose[:, :2] * (np.array(rule.size) - rule.udp) @ back[:, :2].T + back[:, 2]
    return poses


def consensus(looks: Floats) -> Floats:
    """(K, 3) from (L, K, 3): the mean place of the looks that agree with the most confidence behind them.

    Its confidence is theirs if they are the majority, and is otherwise cut to their share of the looks.
    """
    places, confidences = looks[..., :2], looks[..., 2].clip(min=1e-6)
    size = np.ptp(np.median(places, axis=0), axis=0).max()
    agree = np.linalg.norm(places[:, None] - places, axis=3) <= _AGREEMENT * size
    best = (agree * confidences).sum(axis=1).argmax(axis=0)
    backers = agree[best, :, np.arange(len(best))].T
    weights, count = backers * confidences, backers.sum(axis=0)
    place = (places * weights[..., None]).sum(axis=0) / weights.sum(axis=0)[:, None]
    return np.column_stack([place, weights.sum(axis=0) / np.where(2 * count > len(looks), count, len(looks))])
