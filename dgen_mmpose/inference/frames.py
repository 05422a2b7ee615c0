"""What passes through prediction: a picture or a video's frame, and the animals found in it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dgen_mmpose.confidence import pose_scores
from dgen_mmpose.crops import Picture


class Source(NamedTuple):
    """An input file. `name` is its path below the folder that all the inputs share."""

    path: Path
    name: str
    is_video: bool = False


class Boxes(NamedTuple):
    """(N, 4) corners as left, top, right, bottom, and (N,) scores."""

    corners: NDArray[np.float32]
    scores: NDArray[np.float32]

    @classmethod
    def of(cls, corners: ArrayLike = (), scores: ArrayLike = 1.0) -> "Boxes":
        corners = np.asarray(corners, np.float32).reshape(-1, 4)
        return cls(corners, np.broadcast_to(np.asarray(scores, np.float32), len(corners)))


@dataclass(eq=False)
class Frame:
    """Coordinates are pixels of the upright picture. N is the number of animals, and may be 0.

    Attributes:
        index: The frame's number in its video, from 0. None for a picture.
        size: Width and height.
        picture: (height, width, 3) BGR.
        tracks: In a video, each animal's number, from 1.
        keypoints: (N, K, 3) rows of x, y and confidence.
    """

    source: Source
    index: int | None
    size: tuple[int, int]
    picture: Picture = field(default_factory=lambda: np.empty((0, 0, 3), np.uint8), repr=False)
    boxes: Boxes = field(default_factory=Boxes.of)
    tracks: list[int] = field(default_factory=list)
    keypoints: NDArray[np.floating] = field(default_factory=lambda: np.empty((0, 0, 3)))

    @property
    def scores(self) -> list[float]:
        """Each pose's score, as AP ranks them."""
        return pose_scores(self.keypoints, self.boxes.scores).tolist() if len(self.keypoints) else []
