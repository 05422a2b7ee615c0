"""From boxes to poses: crops, batches, a second look where the first was badly framed, and doubtful poses dropped."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from dgen_mmpose.inference.card import Card
from dgen_mmpose.inference.finding.route import WHOLE_FRAME
from dgen_mmpose.inference.runtimes import Engine
from dgen_mmpose.poses.animals import Instance, box_around
from dgen_mmpose.poses.boxes import Boxes, overlaps
from dgen_mmpose.poses.crops import Floats, Picture
from dgen_mmpose.poses.frames import Frame

#: A pose whose own box overlaps the one that it was found in by less than this is looked at again.
_WELL_FRAMED_IOU = 0.75
#: Below this mean confidence of its surer half of keypoints, or below the model's cutoff, a pose is of no animal.
_SURE_POSE = 0.4
#: A box with this score holds an animal, whatever the pose. One with less needs a sure pose.
_SURE_BOX = 0.5


@dataclass(frozen=True)
class Poser:
    """A model, and how far it trusts its boxes.

    Attributes:
        reframe: The boxes were found, so a pose may show a better one. Boxes that the user gave stay as they are.
        doubt_boxes: The detector offers boxes that may be empty, for the pose to decide.
    """

    engine: Engine
    card: Card
    reframe: bool = False
    doubt_boxes: bool = False

    def pose(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        """Each frame, with keypoints for its boxes."""
        waiting, animals = [], 0
        for frame in frames:
            waiting.append(frame)
            animals += len(frame.animals)
            if not animals or max(animals, len(waiting)) >= self.engine.batch_size:
                yield from self._pose_batch(waiting)
                waiting, animals = [], 0
        yield from self._pose_batch(waiting)

    def _pose_batch(self, frames: list[Frame]) -> list[Frame]:
        self._look([(frame, frame.animals) for frame in frames])
        if self.reframe:
            self._look([(frame, [own for own in frame.animals if self._move_box(own, frame)]) for frame in frames])
        for frame in frames:
            frame.keypoint_count = len(self.card.skeleton.names)
            if self.doubt_boxes:
                frame.animals = [animal for animal in frame.animals if self._is_there(animal)]
            if self.reframe and len(frame.animals) > 1:
                frame.animals = _without_twins(frame.animals)
        return frames

    def _look(self, animals_by_frame: list[tuple[Frame, list[Instance]]]) -> None:
        rule = self.card.crop
        crops: list[Picture] = []
        places: list[tuple[Instance, Floats, Floats]] = []
        for frame, animals in animals_by_frame:
            centres, windows = rule.windows(Boxes.of([animal.corners for animal in animals]).corners)
            crops += rule.crops(frame.picture, centres, windows)
            places += zip(animals, centres, windows, strict=True)
        for start in range(0, len(crops), self.engine.batch_size):
            batch = slice(start, start + self.engine.batch_size)
            poses = self.engine(np.stack(crops[batch])).astype(float)
            for pose, (animal, centre, window) in zip(poses, places[batch], strict=True):
                pose[:, :2] = (pose[:, :2] - 0.5) * window + centre
                animal.pose = pose
                animal.area = float(window[0] * window[1])  # as MMPose takes it, to tell duplicates

    def _move_box(self, animal: Instance, frame: Frame) -> bool:
        """Give the animal the box that its pose suggests, if that is much different."""
        pose, box = animal.pose, np.array([animal.corners])
        sure = pose[pose[:, 2] > _SURE_POSE, :2]
        if 2 * len(sure) < len(pose) or not (around := box_around(sure)):
            return False
        if self.card.route.keypoint_boxes:
            better = np.array([around])
        elif frame.boxes_guessed:
            # A person's box holds more than the keypoints, so it is only moved far enough to hold them.
            shift = np.minimum(sure.min(axis=0) - box[0, :2], 0) + np.maximum(sure.max(axis=0) - box[0, 2:], 0)
            better = box + 2 * np.tile(shift, 2)
        else:
            return False
        if overlaps(box, better)[0, 0] >= _WELL_FRAMED_IOU:
            return False
        left, top, right, bottom = better[0].tolist()
        animal.box = (left, top, right - left, bottom - top)
        return True

    def _is_there(self, animal: Instance) -> bool:
        is_sure = animal.sureness >= max(_SURE_POSE, self.card.cutoff)
        return bool(is_sure or (animal.box_score >= _SURE_BOX and self.card.route.detector != WHOLE_FRAME))


def _without_twins(animals: list[Instance]) -> list[Instance]:
    """Two boxes can lead to one animal. Then most of their keypoints coincide, and the surer is kept."""
    animals = sorted(animals, key=lambda animal: -animal.score)
    places = np.array([animal.keypoints[:, :2] for animal in animals])
    kept: list[int] = []
    for row, animal in enumerate(animals):
        gaps = np.median(np.linalg.norm(places[kept] - places[row], axis=2), axis=1)
        if not (gaps < 0.1 * max(animal.box[2:])).any():
            kept.append(row)
    return [animals[row] for row in kept]
