"""One run of a study: trains, scores the held-out animals, and leaves `result.json`."""

import json
import time
import traceback
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.memory import keep_freed_memory
from dgen_mmpose.core.outputs import locked_folder, write_whole
from dgen_mmpose.devices import choose_device
from dgen_mmpose.evaluation.pck import PckRule, pixel_errors
from dgen_mmpose.evaluation.scoring import score_poses
from dgen_mmpose.inference.card import Card
from dgen_mmpose.inference.predictor import Predictor
from dgen_mmpose.inference.testing import predict_labelled
from dgen_mmpose.inference.writers.drawing import draw_close_up, jpeg_text
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.launch import Requeued
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.plugin.config_files import literal_config
from dgen_mmpose.plugin.engine.checkpoints import find_checkpoints
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.folds import Fold
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.training.runner import run_training, save_settings

_EXAMPLES, _TILE = 3, 200


@dataclass(frozen=True)
class Trial(Requeued):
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
        with locked_folder(self.folder):
            if self.done:
                return
            try:
                self._run()
            except Exception as error:
                cause = " ".join(str(error).split()) if isinstance(error, UserError) else repr(error)
                write_whole(self.folder / "error.txt", f"{traceback.format_exc()}\n{cause}\n".encode())
                raise

    def _run(self) -> None:
        keep_freed_memory()  # a trial has a process to itself
        started = time.monotonic()
        config = literal_config(self.config)
        save_settings(self.folder, config)
        run_training(config, choose_device(), Console(verbose=True))
        minutes = (time.monotonic() - started) / 60
        result = self._score(Predictor(self.folder, trust_code=True)) | dict(minutes=round(minutes, 2))
        write_whole(self.folder / "result.json", json.dumps(result).encode())
        checkpoints = find_checkpoints(self.folder)
        for epoch, path in checkpoints.items():
            if not (self.keep_weights and epoch == max(checkpoints)):
                path.unlink()

    def _score(self, predictor: Predictor) -> dict[str, Any]:
        """On all of the target, or for an oracle on its test split. `split` has every method's score on that."""
        labels = read_labels(self.label_file, pictures="find").for_scoring(predictor.card.skeleton)
        fold = Fold.of_dataset(self.config["test_dataloader"]["dataset"])
        truth = labels.only(fold.divide(labels)["test"])
        split = labels.only(replace(fold, test_on="split").divide(labels)["test"])
        predictions = predict_labelled(predictor, truth, Console(verbose=True))
        prediction_of = dict(zip(truth.instances, predictions, strict=True))

        def figures(part: Labels) -> dict[str, Any]:
            own = [prediction_of[animal] for animal in part.instances]
            scores = score_poses(part, own, pck=PckRule.of_metric(self.pck))
            return {key: scores[key] for key in ("AP", "AP50", "AP75", "AR", "PCK", "instances") if key in scores}

        errors = np.ma.masked_invalid(pixel_errors(truth, predictions) / PckRule().sizes(truth)[:, None])
        ranked = [predictions[row] for row in errors.mean(axis=1).argsort().tolist()]
        return figures(truth) | dict(
            tested_on="all" if fold.tests_whole_target else "split",
            split=figures(split) if split.instances else {},
            concepts=len(set(predictor.card.concepts) - {-1}),
            concepts_asked=self.config["model"]["backbone"]["num_concepts"],
            joint_errors=dict(zip(truth.skeleton.names, errors.mean(axis=0).tolist(), strict=True)),
            examples=dict(
                best=[_tile(animal, predictor.card) for animal in ranked[:_EXAMPLES]],
                worst=[_tile(animal, predictor.card) for animal in ranked[::-1][:_EXAMPLES]],
            ),
        )


def _tile(animal: Instance, card: Card) -> str:
    return jpeg_text(draw_close_up(read_picture(animal.image), animal, card, _TILE))
