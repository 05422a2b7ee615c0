"""A run folder: `config.py` and the checkpoints, wherever it has been moved to."""

import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from mmengine.config import Config

from dgen_mmpose import plugin  # noqa: F401
from dgen_mmpose.config_files import load_config, set_fold
from dgen_mmpose.engine.console import ConsoleRunner
from dgen_mmpose.errors import UserError
from dgen_mmpose.evaluation import SpeciesMetric
from dgen_mmpose.evaluation.report import Report
from dgen_mmpose.labels import Labels, write_coco


@dataclass(frozen=True)
class Run:
    """A folder that `dgen train` or `tools/train.py` wrote."""

    folder: Path

    def config(self) -> Config:
        # tools/train.py saves the config under its original name.
        files = list(self.folder.glob("config.py")) or list(self.folder.glob("*.py"))
        if len(files) != 1:
            raise UserError(f"{self.folder} is not a run folder: it has no config.py.")
        return load_config(files[0])

    def checkpoints(self) -> dict[int, Path]:
        """By epoch. MMEngine's `last_checkpoint` file is no use, as it holds an absolute path."""
        matches = (re.fullmatch(r"epoch_(\d+)\.pth", path.name) for path in self.folder.glob("*.pth"))
        return {int(match[1]): self.folder / match[0] for match in matches if match}

    def last_checkpoint(self) -> Path:
        if not (checkpoints := self.checkpoints()):
            raise UserError(f"{self.folder} has no checkpoint yet.")
        return checkpoints[max(checkpoints)]

    def concepts(self) -> str | None:
        """The decomposition in words, if the model was split."""
        path = self.folder / "concepts.json"
        return json.loads(path.read_bytes())["text"] if path.exists() else None

    def train(self, config: Config, labels: Labels | None = None) -> Report | None:
        """Train to the end, from the last checkpoint if there is one. Returns the last validation scores.

        `labels` are saved in the folder and replace the config's own.
        """
        config.work_dir = str(self.folder.absolute())
        if labels is not None:
            write_coco(labels, self.folder / "labels.json")
            set_fold(config, data_root=config.work_dir, ann_file="labels.json")
        runner = ConsoleRunner.from_cfg(config)
        if self.checkpoints():
            # Set on the runner, so that the saved config stays one that starts from the beginning.
            runner._resume, runner._load_from = True, str(self.last_checkpoint())
        runner.train()
        return None if runner.val_loop is None else _report(runner.val_evaluator.metrics)

    def test(self, labels: Labels | None = None, pictures: Path | None = None) -> Report:
        """Score the last checkpoint on `labels`, or on the run's own test set. The folder is left as it is."""
        config = self.config()
        config.update(load_from=str(self.last_checkpoint()), resume=False, launcher="none")
        if (epoch := max(self.checkpoints())) < config.train_cfg.max_epochs:
            print(f"Note: training stopped at epoch {epoch} of {config.train_cfg.max_epochs}.", file=sys.stderr)
        if pictures is not None:
            config.default_hooks.visualization.update(enable=True, out_dir=str(pictures.absolute()))
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            config.work_dir = scratch
            if labels is not None:
                write_coco(labels, Path(scratch, "labels.json"))
                own = config.test_dataloader.dataset
                config.test_dataloader.dataset = dict(
                    type="LeaveOneOutDataset",
                    role="test",
                    data_root=scratch,
                    ann_file=dict(test="labels.json"),
                    metainfo=own.metainfo,
                    pipeline=own.pipeline,
                )
            runner = ConsoleRunner.from_cfg(config)
            runner.test()
        if (report := _report(runner.test_evaluator.metrics)) is None:
            raise UserError(f"The config in {self.folder} does not score with SpeciesMetric. Use tools/test.py.")
        return report


def _report(metrics: list[object]) -> Report | None:
    return next((metric.report for metric in metrics if isinstance(metric, SpeciesMetric)), None)
