"""MMEngine's runner, with a progress bar in place of the log, which still goes to its file."""

import gc
import io
import logging
import multiprocessing
import random
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any
from uuid import uuid4

import cv2
import numpy as np
import torch
from mmengine.config import Config
from mmengine.hooks import Hook
from mmengine.logging import MMLogger
from mmengine.registry import DefaultScope
from mmengine.runner import Runner
from mmengine.runner.checkpoint import _load_checkpoint_to_model
from tqdm import tqdm

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.marks import LABELS_FILE
from dgen_mmpose.core.outputs import remove_abandoned, write_whole
from dgen_mmpose.devices import Device
from dgen_mmpose.inference.finding.route import FINDER_FILE
from dgen_mmpose.labels.formats.canonical import write_coco
from dgen_mmpose.plugin.config_files import set_fold
from dgen_mmpose.plugin.engine.checkpoints import find_checkpoints, refusing_other_weights
from dgen_mmpose.plugin.engine.hardware import running_on
from dgen_mmpose.plugin.engine.split import bare_model
from dgen_mmpose.plugin.plain_data import read_checkpoint
from dgen_mmpose.poses.labels import Labels


def save_settings(folder: Path, config: Config, labels: Labels | None = None) -> None:
    """Write what a run starts from. `labels` replace the config's own."""
    config.work_dir = str(folder.absolute())
    if labels is not None:
        set_fold(config, data_root=config.work_dir, ann_file=LABELS_FILE)
    if checkpoints := find_checkpoints(folder):
        read_checkpoint(checkpoints[max(checkpoints)])  # a bad one is refused before anything is written
    for name in ("config.py", LABELS_FILE, FINDER_FILE):
        remove_abandoned(folder / name)
    # The config comes first, since a folder that has one can be resumed.
    write_whole(folder / "config.py", config.pretty_text.encode())
    if labels is not None:
        write_coco(labels, folder / LABELS_FILE)


def run_training(config: Config, device: Device, console: Console) -> None:
    """After `save_settings`: train to the end, from the last checkpoint if there is one."""
    checkpoints = find_checkpoints(Path(config.work_dir))
    with running_on(device), _restoring_the_process(device):
        runner = ConsoleRunner.from_cfg(config)
        runner.attach(console)
        # On the runner, so that the saved config stays one that starts from the beginning.
        runner._resume = bool(checkpoints)
        if checkpoints:
            runner._load_from = str(checkpoints[max(checkpoints)])
        runner.train()
    # The runner is in cycles, which would keep gibibytes of cached features through whatever comes next.
    del runner
    gc.collect()


@contextmanager
def _restoring_the_process(device: Device) -> Iterator[None]:
    """A runner seeds every generator, and changes OpenCV's threads, cuDNN, the way to start processes and the scope."""
    threads, start_method = cv2.getNumThreads(), multiprocessing.get_start_method(allow_none=True)
    python_state, numpy_state = random.getstate(), np.random.get_state()
    scopes, tunes_cudnn = DefaultScope._instance_dict.copy(), torch.backends.cudnn.benchmark
    try:
        multiprocessing.set_start_method(None, force=True)  # or MMEngine warns that it replaces Python's default
        with torch.random.fork_rng(devices=[device.name] if device.kind == "cuda" else []):
            yield
    finally:
        cv2.setNumThreads(threads)
        torch.backends.cudnn.benchmark = tunes_cudnn
        multiprocessing.set_start_method(start_method, force=True)
        random.setstate(python_state)
        np.random.set_state(numpy_state)
        DefaultScope._instance_dict = scopes


class ConsoleRunner(Runner):
    """It is quiet, and resumes only from plain weights that fit."""

    #: For `HardwareHook`. A command tunes its process by itself.
    owns_process = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.console = Console()
        # MMEngine keeps a logger and a message hub for each name, which is otherwise only the time.
        super().__init__(*args, **kwargs | dict(experiment_name=uuid4().hex))

    def attach(self, console: Console) -> None:
        self.console = console
        self.progress = ProgressHook(console)
        self.register_hook(self.progress, "LOWEST")

    def train(self) -> Any:
        try:
            return super().train()
        finally:
            self.progress.after_train(self)  # so that an error's message comes after the bar

    def dump_config(self) -> None:
        """Left to the caller. MMEngine would write over the file in place, and a kill would leave half of it."""

    def build_logger(self, *args: Any, **kwargs: Any) -> MMLogger:
        logger = super().build_logger(*args, **kwargs)
        for handler in logger.handlers:
            if not isinstance(handler, logging.FileHandler):
                handler.addFilter(self._pass_to_console)
        return logger

    def build_visualizer(self, visualizer: Any = None) -> Any:
        # MMEngine keeps one for each name, with the folder of the first runner that asked.
        return super().build_visualizer(visualizer and dict(visualizer, name=f"visualizer_{uuid4().hex}"))

    def load_checkpoint(self, filename: str, **options: Any) -> Any:
        if not self._resume:
            with redirect_stdout(io.StringIO()):  # the loader prints, where all else logs
                return super().load_checkpoint(filename, **options)
        checkpoint = read_checkpoint(Path(filename))
        self.call_hook("after_load_checkpoint", checkpoint=checkpoint)
        # Weights that do not fit would otherwise stay random, with only a line in the log.
        with refusing_other_weights(filename):
            _load_checkpoint_to_model(bare_model(self), checkpoint, strict=True)
        return checkpoint

    def _pass_to_console(self, record: logging.LogRecord) -> bool:
        """MMEngine's own warnings are about its internals, such as deprecated calls that it makes itself."""
        is_ours = Path(record.pathname).is_relative_to(Path(__file__).parents[1])
        if record.levelno > logging.WARNING or (record.levelno == logging.WARNING and is_ours):
            self.console.note(" ".join(record.getMessage().split()))
        return False


class ProgressHook(Hook):
    """Steps done, time left and the latest loss."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.bar = tqdm(disable=True)

    def before_train(self, runner: Runner) -> None:
        self.bar = self.console.progress_bar("training", runner.max_iters, runner.iter)

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        loss = runner.message_hub.get_scalar("train/loss").mean(20)
        self.bar.set_postfix_str(f"epoch {runner.epoch + 1} of {runner.max_epochs}, loss {loss:.4g}", refresh=False)
        self.bar.update()

    def after_train(self, runner: Runner) -> None:
        self.bar.close()
