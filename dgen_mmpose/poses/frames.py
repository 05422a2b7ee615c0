"""What passes through prediction: a picture or a video's frame, and the animals found in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.poses.animals import NO_ORIGIN, Instance, Origin
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.crops import Picture


class Source(NamedTuple):
    """An input file. `name` is its path below the folder that all the inputs share. A stack counts as a video."""

    path: Path
    name: str
    is_video: bool = False


@dataclass(eq=False)
class Frame:
    """Coordinates are pixels of the upright picture. N is the number of animals, and may be 0.

    Attributes:
        index: The frame's number in its video, from 0. None for a picture.
        size: Width and height.
        picture: (height, width, 3) BGR.
        keypoint_count: K, once the model has seen the frame.
        time: In seconds from the video's first frame. None for a picture, and in a stack that has no times.
        boxes_guessed: The detector did not look at this frame, so its boxes are from the frames around it.
        lost: The video has no picture for this frame, so nothing is known of its animals.
    """

    source: Source
    index: int | None
    size: tuple[int, int]
    picture: Picture = field(default_factory=lambda: np.empty((0, 0, 3), np.uint8), repr=False)
    animals: list[Instance] = field(default_factory=list)
    keypoint_count: int = 0
    time: float | None = None
    boxes_guessed: bool = False
    lost: bool = False

    @classmethod
    def of_picture(
        cls, source: Source, picture: Picture, index: int | None = None, time: float | None = None
    ) -> "Frame":
        return cls(source, index, (picture.shape[1], picture.shape[0]), picture, time=time)

    def place(self, boxes: Boxes, tracks: Sequence[int] = ()) -> None:
        """Make an animal of each box, with no keypoints yet."""
        origin = NO_ORIGIN if self.index is None else Origin(recording=self.source.name, frame=self.index)
        self.animals = []
        for row, (left, top, right, bottom) in enumerate(boxes.corners.tolist()):
            width, height = right - left, bottom - top
            animal = Instance(str(self.source.path), (left, top, width, height), np.empty((0, 3)), width * height)
            animal.origin = origin
            animal.box_score = float(boxes.scores[row])
            animal.track = tracks[row] if tracks else None
            self.animals.append(animal)

    @property
    def boxes(self) -> Boxes:
        return Boxes.of([animal.corners for animal in self.animals], [animal.box_score for animal in self.animals])

    @property
    def tracks(self) -> list[int]:
        """In a video, each animal's number, from 1."""
        return [animal.track for animal in self.animals if animal.track is not None]

    @property
    def keypoints(self) -> NDArray[np.float64]:
        """(N, K, 3) rows of x, y and confidence."""
        if not self.animals:
            return np.empty((0, self.keypoint_count, 3))
        return np.stack([animal.pose for animal in self.animals])

    @property
    def scores(self) -> list[float]:
        """Each pose's score, as AP ranks them."""
        return [animal.score for animal in self.animals]
