"""The one class behind `dgen predict`."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.core.files import Location, absolute
from dgen_mmpose.core.text import counted
from dgen_mmpose.devices import check_device_name, choose_device
from dgen_mmpose.inference import card, quick
from dgen_mmpose.inference.finding import detectors
from dgen_mmpose.inference.finding.box_file import BoxFile
from dgen_mmpose.inference.finding.canvas import OwnFinder
from dgen_mmpose.inference.finding.route import FINDER, FINDER_FILE, GENERAL, KEYPOINTS, WHOLE_FRAME
from dgen_mmpose.inference.pipeline import Pipeline, check_video_options
from dgen_mmpose.inference.posing import Poser
from dgen_mmpose.inference.runtimes import Engine, open_export
from dgen_mmpose.inference.shipped import model_folder
from dgen_mmpose.media.reading import open_clip
from dgen_mmpose.media.sources import find_sources
from dgen_mmpose.poses.animals import CONFIDENT, box_around
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.crops import Picture
from dgen_mmpose.poses.frames import Frame, Source


class Predictor:
    """Poses from a run's last checkpoint, or from an export.

    Args:
        model: The folder of either, or `quadruped` for the model that comes with the package.
        detector: None is the model's own. Or `finder`, `whole-frame`, `keypoints`, a Hugging Face detector's name
            or folder, `rtmdet`, or an MMDetection config. It is loaded only when boxes are needed.
        detector_weights: The checkpoint of an MMDetection config.
        min_score: Boxes with a lower score are dropped. Each kind of detector has its own default.
        precision: `auto` is bf16 where that is native. Or `fp32`.
        trust_code: Let a run that has modules of its own run them.
        device: `auto`, `cpu`, `cuda` or such as `cuda:1`.

    Attributes:
        card: The model's skeleton, and what it was trained on.
        files: Those that the model was read from.
        notes: What the user should know of the model, and of the files that it has been given so far.
    """

    def __init__(
        self,
        model: Location,
        detector: str | None = None,
        detector_weights: str | None = None,
        min_score: float | None = None,
        precision: str = "auto",
        trust_code: bool = False,
        device: str = "auto",
    ) -> None:
        self.folder = model_folder(model)
        check_device_name(device)
        if precision not in ("auto", "fp32"):
            raise unknown_name("precision", precision, ("auto", "fp32"))
        if min_score is not None and not 0 <= min_score <= 1:
            raise UserError(f"The lowest score of a box is between 0 and 1, not {min_score}.")
        if not self.folder.is_dir():
            raise UserError(f"{self.folder} is not a folder. Give quadruped, or the --out of dgen train or export.")
        self.engine: Engine
        self.run: Any = None
        self.notes: list[str] = []
        self._is_quick = quick.is_quickest(self.folder, device)
        self._export = export = self.folder / quick.FOLDER if self._is_quick else self.folder
        if (export / card.FILE).exists():
            self.card = card.Card.load(export)
            self.files = sorted([*export.glob("model.*"), *export.glob("finder.*")])
            self.engine = open_export(export, "model", self.card.crop.size, precision, device, self._is_quick)
        else:
            from dgen_mmpose.inference.graph import TorchEngine, load_graph
            from dgen_mmpose.inference.runs import Run

            self.run = Run(self.folder, trust_code)
            graph, self.card = load_graph(self.run)
            self.files = [self.run.config_file, self.run.last_checkpoint(), self.folder / FINDER_FILE]
            self.notes += self.run.notes()
            self.engine = TorchEngine(graph, precision, choose_device(device))
        self.detector_name = detector or self.card.route.detector or GENERAL
        self._is_own_route, self._device = detector is None, device
        self._detector_weights, self._min_score, self._precision = detector_weights, min_score, precision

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
        return next(Poser(self.engine, self.card).pose([frame])).keypoints

    def predict(
        self,
        *inputs: Location,
        boxes: Location | None = None,
        every: int | None = None,
        smooth: int = 0,
        animals: int | None = None,
    ) -> Iterator[Frame]:
        """Every picture among these files and folders, and then every frame of each video.

        Args:
            boxes: A COCO or MegaDetector file, in place of the detector.
            every: In video, run the detector on every so many frames. None: as often as the animals need.
            smooth: In video, average each keypoint over so many frames on either side.
            animals: There are at most this many. 0: any number. None: as many as in each labelled frame.

        Raises:
            UserError: After all the other frames, if any file could not be used.
        """
        _, sources, notes = find_sources(inputs)
        self.notes += notes
        pipeline, problems = self.pipeline(sources, boxes, every, smooth, animals), []

        def report(source: Source, problem: str) -> None:
            problems.append(f"{source.name}: {problem}")

        yield from pipeline.pictures([source for source in sources if not source.is_video], report)
        for video in (source for source in sources if source.is_video):
            try:
                clip = open_clip(video)
            except UserError as error:
                report(video, str(error))
            else:
                yield from pipeline.video(clip, report)
                self.notes += [f"{video.name}: {note}" for note in clip.notes]
        if problems:
            raise UserError("\n".join(problems))

    def pipeline(
        self,
        sources: Sequence[Source],
        boxes: Location | None = None,
        every: int | None = None,
        smooth: int = 0,
        animals: int | None = None,
    ) -> Pipeline:
        """The steps for these inputs, with the options of `predict`."""
        check_video_options(every, smooth, animals)
        if boxes is not None:
            file = BoxFile(absolute(boxes), sources, self._min_score)
            self.notes += file.notes
            return Pipeline(file, Poser(self.engine, self.card), 1, smooth, animals or None)
        name = self.detector_name
        if animals is None and (animals := self.card.route.animals) and name != WHOLE_FRAME:
            limit = counted(animals, "animal")
            self.notes.append(f"At most {limit} will be kept, as in every labelled frame. --animals changes that.")
        poser = Poser(
            self.engine,
            self.card,
            reframe=name not in (WHOLE_FRAME, KEYPOINTS),
            doubt_boxes=(name == FINDER and self._min_score is None) or (name == WHOLE_FRAME and self._is_own_route),
        )
        return Pipeline(self._detector, poser, every, smooth, animals or None)

    @cached_property
    def _detector(self) -> detectors.Detector:
        if self.detector_name == KEYPOINTS:
            return self._around_keypoints
        if self.detector_name != FINDER:
            return detectors.load_detector(self.detector_name, self._detector_weights, self._min_score, self._device)
        if (canvas := self.card.route.canvas) is None:
            raise UserError(f"{self.folder} has no finder. Train with --detector finder, or choose another detector.")
        if self.run is None:
            engine = open_export(self._export, "finder", canvas, self._precision, self._device, self._is_quick)
        else:
            from dgen_mmpose.inference.graph import TorchEngine

            engine = TorchEngine(self.run.finder(), self._precision, self.engine.device)
        return OwnFinder(engine, canvas, self.card.route.least_score if self._min_score is None else self._min_score)

    def _around_keypoints(self, frame: Frame) -> Boxes:
        """A box like those that are made for labels which have none, around the pose in the whole frame."""
        (pose,) = self.poses(frame.picture, [0, 0, *frame.size])
        return Boxes.of(box_around(pose[pose[:, 2] > CONFIDENT, :2]) or ())
