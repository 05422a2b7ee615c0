"""One run of a study: trains, scores the held-out animals, and leaves `result.json`."""

import base64
import json
import time
import traceback
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from dgen_mmpose.runs import Run

# isort: split
from dgen_mmpose.config_files import literal_config
from dgen_mmpose.crops import CropRule
from dgen_mmpose.datasets.folds import Fold
from dgen_mmpose.errors import UserError
from dgen_mmpose.evaluation.oks import Pose
from dgen_mmpose.evaluation.pck import joint_errors
from dgen_mmpose.evaluation.report import score_poses
from dgen_mmpose.inference import Predictor
from dgen_mmpose.inference.frames import Boxes, Frame, Source
from dgen_mmpose.inference.scoring import predict_labels
from dgen_mmpose.inference.writers.drawing import draw
from dgen_mmpose.labels import Labels, read_labels, read_picture
from dgen_mmpose.outputs import claim, write_whole

_EXAMPLES, _TILE = 3, 200


@dataclass(frozen=True)
class Job:
    target: str
    method: str
    seed: int
    folder: Path
    config: dict[str, Any]
    label_file: Path
    pck: float | None
    keep_weights: bool

    def __str__(self) -> str:
        return f"{self.target}, {self.method}, seed {self.seed}"

    @property
    def done(self) -> bool:
        return (self.folder / "result.json").exists()

    def result(self) -> dict[str, Any]:
        names = dict(target=self.target, method=self.method, seed=self.seed, run=f"runs/{self.folder.name}")
        return names | json.loads((self.folder / "result.json").read_bytes())

    def error(self) -> str | None:
        path = self.folder / "error.txt"
        return path.read_text("utf-8").strip().splitlines()[-1] if path.exists() else None

    def __call__(self) -> None:
        """Continues from the last checkpoint, if an earlier try left one."""
        with claim(self.folder):
            if self.done:
                return
            try:
                self._run()
            except Exception as error:
                cause = " ".join(str(error).split()) if isinstance(error, UserError) else repr(error)
                write_whole(self.folder / "error.txt", f"{traceback.format_exc()}\n{cause}\n".encode())
                raise

    def checkpoint(self) -> Any:
        """submitit calls this when Slurm stops the job, and queues what it returns."""
        from submitit.helpers import DelayedSubmission

        return DelayedSubmission(self)

    def _run(self) -> None:
        run, started = Run(self.folder), time.monotonic()
        run.train(literal_config(self.config))
        minutes = (time.monotonic() - started) / 60
        result = self._score(Predictor(self.folder)) | dict(minutes=round(minutes, 2))
        write_whole(self.folder / "result.json", json.dumps(result).encode())
        for path in sorted(run.checkpoints().items())[: -1 if self.keep_weights else None]:
            path[1].unlink()

    def _score(self, predictor: Predictor) -> dict[str, Any]:
        """On all of the target, or for an oracle on its test split. `split` has every method's score on that."""
        labels = read_labels(self.label_file, pictures="find").for_model(predictor.card.skeleton)
        dataset = self.config["test_dataloader"]["dataset"]
        fold = Fold(**{key: dataset[key] for key in Fold.__annotations__ if key in dataset})
        truth, split = (
            labels.only(f.divide(dict(train=labels))["test"]) for f in (fold, replace(fold, test_on="split"))
        )
        poses = predict_labels(predictor, truth)
        pose_of = dict(zip(truth.instances, poses, strict=True))

        def scores(part: Labels) -> dict[str, Any]:
            report = score_poses(part, [pose_of[animal] for animal in part.instances], None, self.pck).nested()
            return {key: report[key] for key in ("AP", "AP50", "AP75", "AR", "PCK", "instances") if key in report}

        errors = np.ma.masked_invalid(joint_errors(truth, np.stack([pose.keypoints[:, :2] for pose in poses])))
        ranked = errors.mean(axis=1).argsort().tolist()
        return scores(truth) | dict(
            tested_on="all" if fold.tests_whole_target else "split",
            split=scores(split) if split.instances else {},
            concepts=len(set(predictor.card.concepts)),
            concepts_asked=self.config["model"]["backbone"]["num_concepts"],
            joint_errors=dict(zip(truth.skeleton.names, errors.mean(axis=0).tolist(), strict=True)),
            examples={
                title: [_tile(predictor, poses[i], truth.instances[i].corners) for i in chosen]
                for title, chosen in (("best", ranked[:_EXAMPLES]), ("worst", ranked[: -_EXAMPLES - 1 : -1]))
            },
        )


def _tile(predictor: Predictor, pose: Pose, corners: tuple[float, ...]) -> str:
    """The predicted pose on its crop, as a JPEG in base64."""
    rule = CropRule((_TILE, _TILE), 1.15, smooth=True)
    centres, windows = rule.windows(Boxes.of(corners).corners)
    (crop,) = rule.crops(read_picture(pose.image), centres, windows)
    keypoints = np.column_stack([((pose.keypoints[:, :2] - centres) / windows + 0.5) * _TILE, pose.keypoints[:, 2]])
    frame = Frame(Source(Path(), ""), None, rule.size, crop, Boxes.of([-1, -1, _TILE, _TILE]), [], keypoints[None])
    return base64.b64encode(
        cv2.imencode(".jpg", draw(frame, predictor.card), [cv2.IMWRITE_JPEG_QUALITY, 80])[1].data
    ).decode()
