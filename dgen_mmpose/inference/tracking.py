"""Keeps each animal's identity through a video, by its box and its pose."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.frames import Frame
from dgen_mmpose.poses.matching import best_pairs

#: With no limit on the number of animals, one that is hidden for longer comes back with a new number.
_LOST_SECONDS = 2
#: An animal is sought within this many times its length of where it should be, and further the longer it is unseen.
_REACH, _REACH_A_SECOND = 1.0, 3.0
#: Its speed is trusted for this many frames.
_COASTING = 5
#: A pose that is not this share as sure as the surest in its frame is more likely of a stump or a shadow.
_FAINT_SHARE = 0.5


@dataclass(eq=False)
class _Track:
    number: int
    animal: Instance
    seen_at: int
    velocity: NDArray[np.float64] = field(default_factory=lambda: np.zeros(2))

    def move_to(self, animal: Instance, index: int) -> None:
        step = (_centres([animal]) - _centres([self.animal]))[0] / (index - self.seen_at)
        self.velocity = (self.velocity + step) / 2
        self.animal, self.seen_at = animal, index


class Tracker:
    """Numbers the animals from 1.

    Args:
        step: The time from one frame to the next, in seconds.
        most: There are at most this many animals, so one that appears while another is missing is that one.
        boxes_found: A detector found them, so a faint pose starts no track. It may still continue one.
    """

    def __init__(self, step: float, most: int | None = None, boxes_found: bool = False) -> None:
        self.step, self.most, self.boxes_found = step, most, boxes_found
        self.tracks: list[_Track] = []
        self.numbers = count(1)

    def follow(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        for frame in frames:
            frame.animals = self._number(frame.animals, frame.index or 0)
            yield frame

    def _number(self, animals: list[Instance], index: int) -> list[Instance]:
        if self.most is None:
            self.tracks = [track for track in self.tracks if (index - track.seen_at) * self.step <= _LOST_SECONDS]
        owners: dict[Instance, _Track] = {}
        if animals and self.tracks:
            costs = self._costs(animals, index)
            unseen = np.array([[index - track.seen_at - 1] for track in self.tracks])
            reach = _REACH + _REACH_A_SECOND * self.step * unseen
            # Of two that fit alike, the track that was seen last and the surer pose have the better claim.
            doubt = 0.1 * np.minimum(unseen, 3) + 0.3 * (1 - np.array([animal.score for animal in animals]))
            ranked = np.where(costs <= reach, costs + doubt, 1e3)
            for row, column in zip(*best_pairs(ranked), strict=True):
                if costs[row, column] <= reach[row, 0]:
                    owners[animals[column]] = self.tracks[row]
        for animal, track in owners.items():
            track.move_to(animal, index)
        newcomers = [animal for animal in animals if animal not in owners]
        if newcomers and self.boxes_found and self.most is None:
            least = _FAINT_SHARE * max(animal.sureness for animal in animals)
            newcomers = [animal for animal in newcomers if animal.sureness >= least]
        for animal in sorted(newcomers, key=lambda own: -own.score):
            if (spare := self._spare_track(animal, index)) is not None:
                owners[animal] = spare
        for animal, track in owners.items():
            animal.track = track.number
        return sorted(owners, key=lambda animal: animal.track or 0)

    def _costs(self, animals: list[Instance], index: int) -> NDArray[np.float64]:
        """(tracks, animals): how far each is from where the track should be, in lengths of the animal."""
        before = [track.animal for track in self.tracks]
        shifts = np.array([track.velocity * min(index - track.seen_at, _COASTING) for track in self.tracks])
        box_gaps = np.linalg.norm((_centres(before) + shifts)[:, None] - _centres(animals), axis=2)
        was, now = np.array([animal.pose for animal in before]), np.array([animal.pose for animal in animals])
        gaps = np.linalg.norm((was[..., :2] + shifts[:, None])[:, None] - now[..., :2], axis=3)
        weights = (was[:, None, :, 2] * now[..., 2]).clip(min=1e-6)
        pose_gaps = (gaps * weights).sum(axis=2) / weights.sum(axis=2)
        lengths = np.array([[max(animal.box[2:])] for animal in before])
        return (box_gaps + pose_gaps) / (2 * lengths)

    def _spare_track(self, animal: Instance, index: int) -> _Track | None:
        """A new one while there is room, and otherwise the nearest that has no animal in this frame."""
        if self.most is None or len(self.tracks) < self.most:
            self.tracks.append(_Track(next(self.numbers), animal, index))
            return self.tracks[-1]
        free = [track for track in self.tracks if track.seen_at < index]
        if not free:
            return None
        gaps = np.linalg.norm(_centres([track.animal for track in free]) - _centres([animal]), axis=1)
        track = free[int(gaps.argmin())]
        track.animal, track.seen_at, track.velocity = animal, index, np.zeros(2)
        return track


def _centres(animals: Sequence[Instance]) -> NDArray[np.float64]:
    boxes = np.array([animal.box for animal in animals])
    return boxes[:, :2] + boxes[:, 2:] / 2
