"""Opens a run folder, wherever it has been moved to, and runs no code that comes with it."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from mmengine.config import Config
from mmengine.model import revert_sync_batchnorm
from mmengine.registry import DefaultScope
from mmpose.registry import DATASETS, MODELS

from dgen_mmpose.core.console import quietly
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.evaluation.history import History
from dgen_mmpose.inference.finding.route import FINDER_FILE, Route
from dgen_mmpose.models.finder import BoxNetwork
from dgen_mmpose.plugin.config_files import literal_config
from dgen_mmpose.plugin.datasets.animal import LeaveOneOutDataset
from dgen_mmpose.plugin.engine.checkpoints import find_checkpoints, own_record, refusing_other_weights
from dgen_mmpose.plugin.engine.fold_guard import check_keypoints
from dgen_mmpose.plugin.plain_data import read_checkpoint
from dgen_mmpose.plugin.saved_config import NeedsCodeError, check_parts, read_saved_config
from dgen_mmpose.poses.skeleton import Skeleton

#: The version of a run folder: its files, and the `dgen` entry of its config.
FORMAT = 2


@dataclass(frozen=True)
class Run:
    """A folder that `dgen train` or `tools/train.py` wrote.

    Attributes:
        trust_code: Run the config as MMPose's tools do, with the modules that it imports.
    """

    folder: Path
    trust_code: bool = False

    @property
    def config_file(self) -> Path:
        # tools/train.py saves the config under its original name.
        files = list(self.folder.glob("config.py")) or list(self.folder.glob("*.py"))
        if len(files) != 1 or not (files[0].name == "config.py" or self.checkpoints()):
            raise UserError(f"{self.folder} is not a run folder: it has no config.py.")
        return files[0]

    @cached_property
    def config(self) -> Config:
        file = self.config_file
        try:
            with self._refusing_code():
                config = _run_config(file) if self.trust_code else read_saved_config(file)
        except (SyntaxError, RecursionError) as error:
            raise UserError(f"{file} is damaged ({error}). Copy it again.") from None
        if "model" not in config:
            raise UserError(f"{self.folder} is not a run folder: {file.name} describes no model.")
        if config.get("dgen", {}).get("format", FORMAT) > FORMAT:
            raise UserError(f"The run {self.folder} is from a later release of dgen-mmpose. Upgrade to open it.")
        return config

    def vetted(self, settings: Any) -> Any:
        """A copy of a part of the config, which is safe to build."""
        if not self.trust_code:
            with self._refusing_code():
                check_parts(settings)
        return deepcopy(settings)

    def checkpoints(self) -> dict[int, Path]:
        return find_checkpoints(self.folder)

    def last_checkpoint(self) -> Path:
        if not (checkpoints := self.checkpoints()):
            raise UserError(f"{self.folder} has no checkpoint yet.")
        return checkpoints[max(checkpoints)]

    def notes(self) -> list[str]:
        reached, planned = max(self.checkpoints()), self.config.train_cfg.max_epochs
        return [f"Training stopped at epoch {reached} of {planned}."] if reached < planned else []

    def model(self) -> Any:
        """The last checkpoint's estimator on the CPU, as `init_model` gives it, with its `history`."""
        settings = self.vetted(self.config.model)
        settings.backbone.pop("cache_dir", None)  # it would keep the features of every crop ever predicted
        checkpoint = read_checkpoint(self.last_checkpoint())
        record, dataset_meta = own_record(checkpoint), checkpoint["meta"]["dataset_meta"]
        if "keypoint_info" in (metainfo := self.config.test_dataloader.dataset.get("metainfo") or {}):
            check_keypoints(list(dataset_meta["keypoint_id2name"].values()), Skeleton.from_metainfo(metainfo).names)
        with DefaultScope.overwrite_default_scope("mmpose"), torch.random.fork_rng(devices=[]):
            model = revert_sync_batchnorm(MODELS.build(settings))
        with refusing_other_weights(self.last_checkpoint()):
            model.load_state_dict(checkpoint["state_dict"])
        model.cfg, model.dataset_meta = self.config, dataset_meta
        model.history = History() if record is None else History(tuple(record["seen"]), record.get("pictures"))
        return model.eval()

    @property
    def route(self) -> Route:
        try:
            return Route.of_config(self.config)
        except TypeError as error:
            raise UserError(f"{self.config_file} is damaged ({error}). Copy it again.") from None

    def finder(self) -> BoxNetwork:
        assert self.route.canvas is not None
        return BoxNetwork.load(self.folder / FINDER_FILE, self.route.canvas)

    def training_set(self, images: Path | None = None) -> Any:
        """The dataset that the run was trained on. `images` is where its pictures have been moved to."""
        dataset = self.vetted(self.config.train_dataloader.dataset)
        if "dgen" in self.config:
            dataset.data_root = str(self.folder.absolute())
        if images is not None:
            dataset.images = str(images.absolute())
        try:
            with DefaultScope.overwrite_default_scope("mmpose"), quietly():
                return DATASETS.build(dataset)
        except UserError as error:
            raise UserError(f"This needs the run's training labels and pictures. {error}") from None

    def trace_pictures(self) -> tuple[str, ...] | None:
        """For a checkpoint that does not record its training pictures: their digests, if they are still there."""
        try:
            dataset = self.training_set()
        except (UserError, OSError):
            return None
        return tuple(sorted(dataset.picture_digests())) if isinstance(dataset, LeaveOneOutDataset) else None

    def concepts(self) -> str | None:
        """The decomposition in words, if the model was split."""
        path = self.folder / "concepts.json"
        return json.loads(path.read_bytes())["text"] if path.exists() else None

    @contextmanager
    def _refusing_code(self) -> Iterator[None]:
        try:
            yield
        except NeedsCodeError as error:
            if not self.checkpoints():
                raise UserError(f"{self.folder} is not a run folder: it has no checkpoint, and {error}.") from None
            raise UserError(
                f"The run {self.folder} cannot be opened without running its code: {error}. If you trust whoever "
                "made it, add --trust-code (in Python, trust_code=True)."
            ) from None


def _run_config(path: Path) -> Config:
    """Its own modules may lie beside it, or in the working folder."""
    folders = [str(path.parent.absolute()), str(Path.cwd())]
    sys.path += folders
    try:
        return literal_config(Config.fromfile(path).to_dict())
    except ImportError as error:
        raise UserError(f"{path} needs a module that is missing ({error.__cause__ or error}).") from None
    finally:
        del sys.path[-len(folders) :]
