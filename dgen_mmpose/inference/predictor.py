"""The one class behind `dgen predict`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.core.files import Location, absolute
from dgen_mmpose.inference import card, tracking
from dgen_mmpose.inference.finding import detectors
from dgen_mmpose.inference.finding.box_file import BoxFile
from dgen_mmpose.inference.runtimes import Engine, open_export
from dgen_mmpose.media.clips import Clip
from dgen_mmpose.media.reading import OnProblem, ahead, open_clip, read_pictures
from dgen_mmpose.media.sources import find_sources
from dgen_mmpose.poses.animals import CONFIDENT, Instance, box_around
from dgen_mmpose.poses.crops import Floats, Picture
from dgen_mmpose.poses.frames import Boxes, Frame, Source


class Predictor:
    """Poses from a run's last checkpoint, or from an export.

    Args:
        model: The folder of either.
        detector: `rtmdet`, `whole-frame`, `keypoints`, a Hugging Face detector's name or folder, or an
            MMDetection config. It is loaded only when boxes are needed.
        detector_weights: The checkpoint of an MMDetection config.
        min_score: Boxes with a lower score are dropped. Each kind of detector has its own default.
        precision: `auto` is bf16 where that is native. Or `fp32`.
        trust_code: Let a run that has modules of its own run them.

    Attributes:
        card: The model's skeleton, and what it was trained on.
        files: Those that the model was read from.
        notes: What the user should know of the model, and of the files that it has been given so far.
    """

    def __init__(
        self,
        model: Location,
        detector: str = detectors.DEFAULT,
        detector_weights: str | None = None,
        min_score: float | None = None,
        precision: str = "auto",
        trust_code: bool = False,
    ) -> None:
        folder = Path(model).expanduser()
        if precision not in ("auto", "fp32"):
            raise unknown_name("precision", precision, ("auto", "fp32"))
        if min_score is not None and not 0 <= min_score <= 1:
            raise UserError(f"The lowest score of a box is between 0 and 1, not {min_score}.")
        if not folder.is_dir():
            raise UserError(f"{folder} is not a folder. Give the --out of dgen train or of dgen export.")
        self.engine: Engine
        self.run: Any = None
        self.notes: list[str] = []
        if is_export(folder):
            self.card = card.Card.load(folder)
            self.files = sorted(folder.glob("model.*"))
            self.engine = open_export(folder, self.card, precision)
        else:
            from dgen_mmpose.inference.graph import TorchEngine, load_graph
            from dgen_mmpose.inference.runs import Run

            self.run = Run(folder, trust_code)
            graph, self.card = load_graph(self.run)
            self.files = [self.run.config_file, self.run.last_checkpoint()]
            self.notes += self.run.notes()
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
        frame = Frame.of_picture(Source(Path(), ""), picture)
        frame.place(given)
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
        _, sources, notes = find_sources(inputs)
        self.notes += notes
        detect, problems = self.detector(sources, boxes), []

        def note(source: Source, problem: str) -> None:
            problems.append(f"{source.name}: {problem}")

        yield from self.pictures([source for source in sources if not source.is_video], detect, note)
        for video in (source for source in sources if source.is_video):
            try:
                clip = open_clip(video)
            except UserError as error:
                note(video, str(error))
            else:
                yield from self.video(clip, detect, note, every, smooth)
        if problems:
            raise UserError("\n".join(problems))

    def detector(self, sources: Sequence[Source], boxes: Location | None = None) -> detectors.Detector:
        if boxes is not None:
            file = BoxFile(absolute(boxes), sources, self.min_score)
            self.notes += file.notes
            return file
        return self._around_keypoints if self._finds_own_box else self._load_detector()

    def _around_keypoints(self, frame: Frame) -> Boxes:
        """A box like those that are made for labels which have none, around the pose in the whole frame."""
        (pose,) = self.poses(frame.picture, [0, 0, *frame.size])
        return Boxes.of(box_around(pose[pose[:, 2] > CONFIDENT, :2]) or ())

    def pictures(self, sources: Iterable[Source], detect: detectors.Detector, on_problem: OnProblem) -> Iterator[Frame]:
        def boxed() -> Iterator[Frame]:
            for frame in ahead(read_pictures(sources, on_problem), self.engine.batch_size):
                try:
                    frame.place(detect(frame))
                except UserError as error:
                    on_problem(frame.source, str(error))
                else:
                    yield frame

        return self._in_batches(boxed())

    def video(
        self, clip: Clip, detect: detectors.Detector, on_problem: OnProblem, every: int, smooth: int
    ) -> Iterator[Frame]:
        frames = ahead(clip.frames(), self.engine.batch_size)
        # Looking a box up costs nothing, so no frame is skipped.
        every = 1 if isinstance(detect, BoxFile) else every
        posed = self._in_batches(tracking.follow(frames, detect, every, 1 / clip.step))
        try:
            yield from tracking.smooth(posed, smooth) if smooth else posed
        except UserError as error:
            on_problem(clip.source, str(error))
            return
        self.notes += [f"{clip.source.name}: {note}" for note in clip.notes]
        if clip.damage:
            on_problem(clip.source, f"{clip.damage}.")

    def _in_batches(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        waiting, animals = [], 0
        for frame in frames:
            waiting.append(frame)
            animals += len(frame.animals)
            if not animals or max(animals, len(waiting)) >= self.engine.batch_size:
                yield from self._add_poses(waiting)
                waiting, animals = [], 0
        yield from self._add_poses(waiting)

    def _add_poses(self, frames: list[Frame]) -> list[Frame]:
        rule = self.card.crop
        crops: list[Picture] = []
        places: list[tuple[Instance, Floats, Floats]] = []
        for frame in frames:
            frame.keypoint_count = len(self.card.skeleton.names)
            centres, windows = rule.windows(frame.boxes.corners)
            crops += rule.crops(frame.picture, centres, windows)
            places += zip(frame.animals, centres, windows, strict=True)
        for start in range(0, len(crops), self.engine.batch_size):
            batch = slice(start, start + self.engine.batch_size)
            poses = self.engine(np.stack(crops[batch])).astype(float)
            for pose, (animal, centre, window) in zip(poses, places[batch], strict=True):
                pose[:, :2] = (pose[:, :2] - 0.5) * window + centre
                animal.pose = pose
                animal.area = float(window[0] * window[1])  # as MMPose takes it, to tell duplicates
        return frames


def is_export(folder: Path) -> bool:
    return (folder / card.FILE).exists()


def check_video_options(every: int, smooth: int) -> None:
    if not 1 <= every <= tracking.MAX_GAP:
        raise UserError(f"The detector can run every 1 to {tracking.MAX_GAP} frames, not every {every}.")
    if not 0 <= smooth <= tracking.MAX_GAP // 2:
        raise UserError(f"Smoothing reaches 0 to {tracking.MAX_GAP // 2} frames each way, not {smooth}.")
