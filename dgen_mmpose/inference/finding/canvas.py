"""Runs a run's own finder: puts a picture on its canvas, and takes the boxes back. No torch."""

from collections.abc import Sequence

import cv2
import numpy as np

from dgen_mmpose.inference.runtimes import Engine
from dgen_mmpose.poses.boxes import Boxes, without_overlaps
from dgen_mmpose.poses.crops import Picture
from dgen_mmpose.poses.frames import Frame

#: The mean colour of the trunk's training pictures, in BGR.
BACKGROUND = (104, 116, 124)
_SAME_ANIMAL_IOU = 0.6


def fit_zoom(size: Sequence[int], canvas: Sequence[int]) -> float:
    return min(canvas[0] / size[0], canvas[1] / size[1])


def on_canvas(picture: Picture, canvas: tuple[int, int]) -> Picture:
    """Whole, at the top left."""
    zoom = fit_zoom(picture.shape[1::-1], canvas)
    width, height = (
        max(1, min(round(side * zoom), most)) for side, most in zip(picture.shape[1::-1], canvas, strict=True)
    )
    shrunk = cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR)
    return np.asarray(
        cv2.copyMakeBorder(shrunk, 0, canvas[1] - height, 0, canvas[0] - width, cv2.BORDER_CONSTANT, value=BACKGROUND)
    )


class OwnFinder:
    def __init__(self, engine: Engine, canvas: tuple[int, int], min_score: float) -> None:
        self.engine, self.canvas, self.min_score = engine, canvas, min_score

    def __call__(self, frame: Frame) -> Boxes:
        (rows,) = self.engine(on_canvas(frame.picture, self.canvas)[None])
        corners = rows[:, :4] / fit_zoom(frame.size, self.canvas)
        centres = (corners[:, :2] + corners[:, 2:]) / 2
        kept = (rows[:, 4] >= max(self.min_score, 1e-6)) & (centres < frame.size).all(axis=1)
        return without_overlaps(Boxes.of(corners[kept], rows[kept, 4]), _SAME_ANIMAL_IOU)
