"""The one class behind `dgen predict`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dgen_mmpose.confidence import CONFIDENT
from dgen_mmpose.crops import Picture
from dgen_mmpose.errors import UserError, unknown_name
from dgen_mmpose.inference import card, detectors, tracking
from dgen_mmpose.inference.box_file import BoxFile
from dgen_mmpose.inference.frames import Boxes, Frame, Source
from dgen_mmpose.inference.runtimes import Engine, open_export
from dgen_mmpose.inference.sources import OnProblem, ahead, find_sources, read_pictures
from dgen_mmpose.inference.video import probe, read_video
from dgen_mmpose.labels.validate import MARGIN

Location = str | PathLike[str]


class Predictor:
    """Poses from a run's last checkpoint, or from an export.

    Args:
        model: The folder of either.
        detector: `rtmdet`, `whole-frame`, `keypoints`, a Hugging Face detector's name or folder, or an
            MMDetection config. It is loaded only when boxes are needed.
        detector_weights: The checkpoint of an MMDetection config.
        min_score: Boxes with a lower score are dropped. Each kind of detector has its own default.
        precision: `auto` is bf16 where that is native. Or `fp32`.
    """

    def __init__(
        self,
        model: Location,
        detector: str = detectors.DEFAULT,
        detector_weights: str | None = None,
        min_score: float | None = None,
        precision: str = "auto",
    ) -> None:
        folder = Path(model).expanduser()
        if precision not in ("auto", "fp32"):
            raise unknown_name("precision", precision, ("auto", "fp32"))
        if min_score is not None and not 0 <= min_score <= 1:
            raise UserError(f"The lowest score of a box is between 0 and 1, not {min_score}.")
        if not folder.is_dir():
            raise UserError(f"{folder} is not a folder. Give the --out of dgen train or of dgen export.")
        self.engine: Engine
        if is_export(folder):
            self.card = card.Card.load(folder)
            self.engine = open_export(folder, self.card, precision)
        else:
            from dgen_mmpose.inference.graph import TorchEngine, load_graph

            graph, self.card = load_graph(folder)
            self.engine = TorchEngine(graph, precision)
        self.min_score, self._finds_own_box = min_score, detector == detectors.KEYPOINTS
        self._load_detector = cache(partial(detectors.load_detector, detector, detector_weights, min_score))

    def poses(self, picture: Picture, boxes: ArrayLike) -> NDArray[np.floating]:
        """(N, K, 3) rows of x, y and confidence, for (N, 4) boxes as left, top, right, bottom in a BGR picture."""
        if picture.dtype != np.uint8 or picture.ndim != 3 or picture.shape[2] != 3:
            raise UserError(f"A picture is (height, width, 3) bytes, not {picture.shape} of {picture.dtype}.")
        if np.size(boxes) and np.shape(boxes)[-1:] != (4,):
            raise UserError(f"A box is four numbers, but the boxes' shape is {np.shape(boxes)}.")
        given = Boxes.of(boxes)
        if not (np.isfinite(given.corners).all() and (given.corners[:, 2:] > given.corners[:, :2]).all()):
            raise UserError("A box is left, top, right, bottom, with right past left and bottom past top.")
        frame = Frame(Source(Path(), ""), None, (picture.shape[1], picture.shape[0]), picture, given)
        return self._add_poses([frame])[0].keypoints

    def predict(
        self, *inputs: Location, boxes: Location | None = None, every: int = 1, smooth: int = 0
    ) -> Iterator[Frame]:
        """Every picture among these files and folders, and then every frame of each video.

        Args:
            boxes: A COCO or MegaDetector file, in place of the detector.
            every: In video, run the detector on every so many frames.
            smooth: In video, average each keypoint over so many frames on either side.

        Raises:
            UserError: After all the other frames, if any file could not be used.
        """
        check_video_options(every, smooth)
        _, sources = find_sources(inputs)
        detect, problems = self.detector(sources, boxes), []

        def note(source: Source, problem: str) -> None:
            problems.append(f"{source.name}: {problem}")

        yield from self.pictures([source for source in sources if not source.is_video], detect, note)
        for video in (source for source in sources if source.is_video):
            yield from self.video(video, detect, note, every, smooth)
        if problems:
            raise UserError("\n".join(problems))

    def detector(self, sources: Sequence[Source], boxes: Location | None = None) -> detectors.Detector:
        if boxes is not None:
            return BoxFile(Path(boxes), sources, self.min_score)
        return self._around_keypoints if self._finds_own_box else self._load_detector()

    def _around_keypoints(self, frame: Frame) -> Boxes:
        """A box like those that are made for labels which have none, around the pose in the whole frame."""
        (pose,) = self.poses(frame.picture, [0, 0, *frame.size])
        if len(sure := pose[pose[:, 2] > CONFIDENT, :2]) < 2 or not (margin := MARGIN * np.ptp(sure, axis=0).max()):
            return Boxes.of()
        return Boxes.of([*(sure.min(axis=0) - margin), *(sure.max(axis=0) + margin)])

    def pictures(self, sources: Iterable[Source], detect: detectors.Detector, on_problem: OnProblem) -> Iterator[Frame]:
        def boxed() -> Iterator[Frame]:
            for frame in ahead(read_pictures(sources, on_problem), self.engine.batch_size):
                try:
                    frame.boxes = detect(frame) or Boxes.of()
                except UserError as error:
                    on_problem(frame.source, str(error))
                else:
                    yield frame

        return self._in_batches(boxed())

    def video(
        self, source: Source, detect: detectors.Detector, on_problem: OnProblem, every: int, smooth: int
    ) -> Iterator[Frame]:
        frames = ahead(read_video(source, on_problem), self.engine.batch_size)
        posed = self._in_batches(tracking.follow(frames, detect, every, float(probe(source.path).rate)))
        try:
            yield from tracking.smooth(posed, smooth) if smooth else posed
        except UserError as error:
            on_problem(source, str(error))

    def _in_batches(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        waiting, animals = [], 0
        for frame in frames:
            waiting.append(frame)
            animals += len(frame.boxes.scores)
            if not animals or max(animals, len(waiting)) >= self.engine.batch_size:
                yield from self._add_poses(waiting)
                waiting, animals = [], 0
        yield from self._add_poses(waiting)

    def _add_poses(self, frames: list[Frame]) -> list[Frame]:
        rule, size = self.card.crop, self.engine.batch_size
        windows = [rule.windows(frame.boxes.corners) for frame in frames]
        crops = [
            crop for frame, window in zip(frames, windows, strict=True) for crop in rule.crops(frame.picture, *window)
        ]
        batches = [self.engine(np.stack(crops[start : start + size])) for start in range(0, len(crops), size)]
        found = np.concatenate([np.empty((0, len(self.card.skeleton.names), 3)), *batches])
        for frame, (centres, sizes) in zip(frames, windows, strict=True):
            frame.keypoints, found = found[: len(centres)], found[len(centres) :]
            frame.keypoints[..., :2] = (frame.keypoints[..., :2] - 0.5) * sizes[:, None] + centres[:, None]
        return frames


def is_export(folder: Path) -> bool:
    return (folder / card.FILE).exists()


def check_video_options(every: int, smooth: int) -> None:
    if not 1 <= every <= tracking.MAX_GAP:
        raise UserError(f"The detector can run every 1 to {tracking.MAX_GAP} frames, not every {every}.")
    if not 0 <= smooth <= tracking.MAX_GAP // 2:
        raise UserError(f"Smoothing reaches 0 to {tracking.MAX_GAP // 2} frames each way, not {smooth}.")
