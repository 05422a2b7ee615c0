"""A run folder: `config.py` and the checkpoints, wherever it has been moved to."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mmengine.config import Config

from dgen_mmpose import plugin  # noqa: F401

# isort: split
from mmengine.model import revert_sync_batchnorm
from mmengine.registry import init_default_scope
from mmpose.registry import DATASETS, MODELS

from dgen_mmpose.config_files import load_config, set_fold
from dgen_mmpose.datasets import LeaveOneOutDataset
from dgen_mmpose.engine.checkpoints import find_checkpoints, fitting, own_record, read_checkpoint
from dgen_mmpose.engine.console import ConsoleRunner
from dgen_mmpose.engine.fold_guard import check_keypoints
from dgen_mmpose.errors import UserError
from dgen_mmpose.evaluation import SpeciesMetric
from dgen_mmpose.evaluation.report import Report
from dgen_mmpose.labels import Labels, write_coco
from dgen_mmpose.outputs import write_whole
from dgen_mmpose.progress import quietly
from dgen_mmpose.recipes import FORMAT


@dataclass(frozen=True)
class Run:
    """A folder that `dgen train` or `tools/train.py` wrote."""

    folder: Path

    def config(self) -> Config:
        # tools/train.py saves the config under its original name.
        files = list(self.folder.glob("config.py")) or list(self.folder.glob("*.py"))
        if len(files) != 1:
            raise UserError(f"{self.folder} is not a run folder: it has no config.py.")
        try:
            config = load_config(files[0])
        except SyntaxError as error:
            raise UserError(f"{files[0]} is damaged ({error}). Copy it again.") from None
        if "model" not in config:
            raise UserError(f"{self.folder} is not a run folder: {files[0].name} describes no model.")
        if config.get("dgen", {}).get("format", FORMAT) > FORMAT:
            raise UserError(f"The run {self.folder} is from a later release of dgen-mmpose. Upgrade to open it.")
        return config

    def checkpoints(self) -> dict[int, Path]:
        return find_checkpoints(self.folder)

    def last_checkpoint(self) -> Path:
        if not (checkpoints := self.checkpoints()):
            raise UserError(f"{self.folder} has no checkpoint yet.")
        return checkpoints[max(checkpoints)]

    def model(self) -> Any:
        """The last checkpoint's estimator on the CPU, as `init_model` gives it, with the species it has `seen`."""
        config, checkpoint = self._open()
        record, meta = own_record(checkpoint), checkpoint["meta"]
        init_default_scope("mmpose")
        model = revert_sync_batchnorm(MODELS.build(config.model))
        with fitting(self.last_checkpoint()):
            model.load_state_dict(checkpoint["state_dict"])
        model.cfg, model.dataset_meta, model.seen = config, meta["dataset_meta"], record and tuple(record["seen"])
        return model.eval()

    def training_set(self, images: Path | None = None) -> Any:
        """The dataset that the run was trained on. `images` is where its pictures have been moved to."""
        config = self.config()
        dataset = config.train_dataloader.dataset
        if "dgen" in config:
            dataset.data_root = str(self.folder.absolute())
        if images is not None:
            dataset.images = str(images.absolute())
        init_default_scope("mmpose")
        try:
            with quietly():
                return DATASETS.build(dataset)
        except UserError as error:
            raise UserError(f"This needs the run's training labels and pictures. {error}") from None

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
            set_fold(config, data_root=config.work_dir, ann_file="labels.json")
        if resuming := bool(self.checkpoints()):
            read_checkpoint(self.last_checkpoint())
        # The config comes first, since a folder that has one can be resumed.
        write_whole(self.folder / "config.py", config.pretty_text.encode())
        if labels is not None:
            write_coco(labels, self.folder / "labels.json")
        runner = ConsoleRunner.from_cfg(config)
        runner._resume = resuming  # on the runner, so that the saved config stays one that starts from the beginning
        if resuming:
            runner._load_from = str(self.last_checkpoint())
        runner.train()
        return None if runner.val_loop is None else _report(runner.val_evaluator.metrics)

    def test(self, labels: Labels | None = None, pictures: Path | None = None) -> Report:
        """Score the last checkpoint on `labels`, or on the run's own test set. The folder is left as it is."""
        config, _ = self._open()
        config.update(load_from=str(self.last_checkpoint()), resume=False, launcher="none")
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

    def _open(self) -> tuple[Config, dict[str, Any]]:
        """The config for using the trained model, and the last checkpoint."""
        config, checkpoint = self.config(), read_checkpoint(self.last_checkpoint())
        config.model.backbone.pop("cache_dir", None)  # it would keep the features of every crop ever predicted
        skeleton = LeaveOneOutDataset._load_metainfo(config.test_dataloader.dataset.metainfo)
        check_keypoints(checkpoint["meta"]["dataset_meta"], skeleton)
        if (epoch := max(self.checkpoints())) < config.train_cfg.max_epochs:
            print(f"Note: training stopped at epoch {epoch} of {config.train_cfg.max_epochs}.", file=sys.stderr)
        return config, checkpoint


def _report(metrics: list[object]) -> Report | None:
    return next((metric.report for metric in metrics if isinstance(metric, SpeciesMetric)), None)
