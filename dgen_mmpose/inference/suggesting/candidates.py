"""Has the model look at frames, and keeps little of each in memory."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.inference.pipeline import Pipeline
from dgen_mmpose.inference.suggesting.features import posture, scene
from dgen_mmpose.inference.suggesting.labelled import Labelled
from dgen_mmpose.media.pictures import png_bytes
from dgen_mmpose.media.reading import OnProblem
from dgen_mmpose.poses.frames import Frame, Source


@dataclass(frozen=True, eq=False)
class Candidate:
    """A frame that the model has looked at.

    Attributes:
        frame: With its animals, and without its picture.
        file: Its picture, as a PNG.
        confidence: The mean over the keypoints of its least sure animal, or 0 with none.
        missing: It has fewer animals than are expected.
        scene, posture: Its features.
    """

    frame: Frame
    file: Path
    confidence: float
    missing: bool
    scene: NDArray[np.floating] = field(repr=False)
    posture: NDArray[np.floating] = field(repr=False)


@dataclass
class Survey:
    """The pictures wait in `folder`, since some videos can only be decoded from their start.

    Attributes:
        skipped: How many frames had labels already.
    """

    pipeline: Pipeline
    labelled: Labelled
    folder: Path
    on_problem: OnProblem
    skipped: int = 0
    _files: dict[Frame, Path] = field(default_factory=dict)

    def candidates(self, frames: Iterable[Frame]) -> Iterator[Candidate]:
        for frame in self.pipeline.stills(self._unlabelled(frames), self._report):
            frame.animals.sort(key=lambda animal: -animal.score)
            yield Candidate(
                frame=replace(frame, picture=np.empty((0, 0, 3), np.uint8)),
                file=self._files.pop(frame),
                confidence=float(min(frame.keypoints[..., 2].mean(axis=1), default=0)),
                missing=len(frame.animals) < (self.pipeline.animals or 1),
                scene=scene(frame.picture),
                posture=posture(frame.keypoints),
            )

    def _unlabelled(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        for number, frame in enumerate(frames):
            file = self.folder / f"{number}.png"
            file.write_bytes(png_bytes(frame.picture))
            if self.labelled.has(frame, file):
                self.skipped += 1
            else:
                self._files[frame] = file
                yield frame

    def _report(self, source: Source, problem: str) -> None:
        """Such a frame never comes back, so its picture must not be held."""
        self._files.popitem()
        self.on_problem(source, problem)
