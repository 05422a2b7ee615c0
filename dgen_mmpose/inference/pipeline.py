"""The steps from a picture or a video to its animals: boxes, poses, identities and smoothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.inference.finding.detectors import Detector
from dgen_mmpose.inference.finding.looks import MAX_GAP, with_boxes
from dgen_mmpose.inference.posing import Poser
from dgen_mmpose.inference.smoothing import smoothed
from dgen_mmpose.inference.tracking import Tracker
from dgen_mmpose.media.clips import Clip
from dgen_mmpose.media.reading import OnProblem, ahead, read_pictures
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.frames import Frame, Source


@dataclass(frozen=True)
class Pipeline:
    """`every`, `smooth` and `animals` are as for `Predictor.predict`. With `animals` None, there may be any number."""

    detect: Detector
    poser: Poser
    every: int | None = None
    smooth: int = 0
    animals: int | None = None

    def pictures(self, sources: Iterable[Source], on_problem: OnProblem) -> Iterator[Frame]:
        return self.stills(ahead(read_pictures(sources, on_problem), self.poser.engine.batch_size), on_problem)

    def stills(self, frames: Iterable[Frame], on_problem: OnProblem) -> Iterator[Frame]:
        """Each frame by itself, with no tracks."""

        def boxed() -> Iterator[Frame]:
            for frame in frames:
                try:
                    frame.place(self._boxes(frame))
                except UserError as error:
                    on_problem(frame.source, str(error))
                else:
                    yield frame

        for frame in self.poser.pose(boxed()):
            if self.animals is not None:
                frame.animals = sorted(frame.animals, key=lambda animal: -animal.score)[: self.animals]
            yield frame

    def video(self, clip: Clip, on_problem: OnProblem) -> Iterator[Frame]:
        frames = with_boxes(ahead(clip.frames(), self.poser.engine.batch_size), self._boxes, self.every)
        frames = Tracker(clip.step, self.animals, boxes_found=self.poser.reframe).follow(self.poser.pose(frames))
        try:
            yield from smoothed(frames, self.smooth) if self.smooth else frames
        except UserError as error:
            on_problem(clip.source, str(error))
            return
        if clip.damage:
            on_problem(clip.source, f"{clip.damage}.")

    def _boxes(self, frame: Frame) -> Boxes:
        """With a limit on the animals, the boxes past it are posed only if they come near the last within it."""
        boxes = self.detect(frame)
        if self.animals is None or len(boxes.scores) <= self.animals:
            return boxes
        ranked = np.argsort(-boxes.scores, kind="stable")[: 2 * self.animals]
        kept = ranked[boxes.scores[ranked] >= 0.7 * boxes.scores[ranked[self.animals - 1]]]
        return Boxes(boxes.corners[kept], boxes.scores[kept])


def check_video_options(every: int | None, smooth: int, animals: int | None) -> None:
    if every is not None and not 1 <= every <= MAX_GAP:
        raise UserError(f"The detector can run every 1 to {MAX_GAP} frames, not every {every}.")
    if not 0 <= smooth <= MAX_GAP // 2:
        raise UserError(f"Smoothing reaches 0 to {MAX_GAP // 2} frames each way, not {smooth}.")
    if animals is not None and animals < 0:
        raise UserError(f"The number of animals is at least 1, or 0 for any number, and not {animals}.")
