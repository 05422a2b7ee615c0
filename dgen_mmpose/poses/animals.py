"""An animal, labelled or predicted. K is the number of keypoints, and coordinates are pixels of the upright picture."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

#: What is known of a point, in COCO's numbers. A hidden point has a place, though it cannot be seen.
UNKNOWN, HIDDEN, VISIBLE = 0, 1, 2
#: The species of an animal that has been given none.
UNNAMED = "animal"
#: A keypoint with no more confidence than this is taken not to be there.
CONFIDENT = 0.2
#: A box made from points grows on each side by this share of its longer side, to take in the body around them.
MARGIN = 0.1


class Origin(NamedTuple):
    """Where a picture comes from, which decides the side of a split that it may be on. None: not known.

    Attributes:
        group: Names a set of near-duplicates, such as the augmented copies of one picture.
        split: `train`, `val` or `test`, where the labels come divided.
        recording: Names the video that the picture is a frame of.
        frame: Its number there. With no recording, its number among pictures that are only numbered.
    """

    group: str | None = None
    split: str | None = None
    recording: str | None = None
    frame: int | None = None


NO_ORIGIN = Origin()


@dataclass(slots=True, eq=False)
class Instance:
    """One animal in one picture.

    Attributes:
        image: The absolute path of the picture, or of the video that a predicted frame is in.
        box: Left, top, width and height.
        keypoints: (K, 3) rows of x, y and `UNKNOWN`, `HIDDEN` or `VISIBLE`. An unknown point is all zeros.
        area: The scale of OKS, in square pixels.
        family: The species itself, where the labels name no family.
        crowd: A region with many animals and no labelled point.
        track: The animal's number throughout its recording.
        confidence: (K,) for a prediction, and None for a person's label.
        box_score: How sure the detector was of the box.
    """

    image: str
    box: tuple[float, float, float, float]
    keypoints: NDArray[np.float64]
    area: float
    species: str = UNNAMED
    family: str = UNNAMED
    origin: Origin = NO_ORIGIN
    crowd: bool = False
    track: int | None = None
    confidence: NDArray[np.float64] | None = None
    box_score: float = 1.0

    @property
    def unit(self) -> str:
        """Names the pictures that stay together in any split."""
        return self.origin.group or self.image

    @property
    def corners(self) -> tuple[float, float, float, float]:
        """The box as left, top, right, bottom."""
        left, top, width, height = self.box
        return left, top, left + width, top + height

    @property
    def pose(self) -> NDArray[np.float64]:
        """(K, 3) rows of x, y and confidence. A person's label has a confidence of 1, and an unknown point 0."""
        pose = self.keypoints.copy()
        pose[:, 2] = pose[:, 2] > UNKNOWN if self.confidence is None else self.confidence
        return pose

    @pose.setter
    def pose(self, pose: NDArray[np.floating]) -> None:
        self.confidence = pose[:, 2].astype(float)
        self.keypoints = pose.astype(float)
        self.keypoints[:, 2] = VISIBLE

    @property
    def score(self) -> float:
        """How sure the whole pose is, as MMPose ranks them: the box's score times the mean confident keypoint's."""
        if self.confidence is None:
            return self.box_score
        confident = self.confidence[self.confidence > CONFIDENT]
        return self.box_score * float(confident.sum()) / max(len(confident), 1)

    @property
    def sureness(self) -> float:
        """The mean confidence of the surer half of its keypoints. The others may be hidden."""
        confidences = np.sort(self.pose[:, 2])
        return float(confidences[len(confidences) // 2 :].mean())

    def point_bytes(self) -> bytes:
        """The labelled places, for a hash. Stored hashes do not tell hidden points from visible ones."""
        points = self.keypoints.copy()
        points[points[:, 2] == HIDDEN, 2] = VISIBLE
        return points.tobytes()


def by_picture(animals: Iterable[Instance]) -> defaultdict[str, list[Instance]]:
    """Each picture's animals, in their order. Any other picture has none."""
    grouped = defaultdict(list)
    for animal in animals:
        grouped[animal.image].append(animal)
    return grouped


def box_around(points: NDArray[np.floating]) -> list[float] | None:
    """Left, top, right and bottom of the box that (n, 2) points get if they have none. None if they span nothing."""
    margin = MARGIN * np.ptp(points, axis=0).max() if len(points) else 0
    if not margin:
        return None
    return [*(points.min(axis=0) - margin).tolist(), *(points.max(axis=0) + margin).tolist()]
