"""A runner for people at a terminal: a progress bar in place of the log, which still goes to its file."""

import io
import logging
from contextlib import redirect_stdout
from typing import Any
from uuid import uuid4

from mmengine.hooks import Hook
from mmengine.logging import MMLogger
from mmengine.runner import Runner
from tqdm import tqdm

from dgen_mmpose.engine.checkpoints import fitting
from dgen_mmpose.engine.fold_guard import is_training
from dgen_mmpose.progress import progress_bar


class ConsoleRunner(Runner):
    """MMEngine's runner. It is quiet, and refuses weights that do not fit."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.progress = ProgressHook()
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
                handler.addFilter(_concerns_user)
        return logger

    def build_visualizer(self, visualizer: Any = None) -> Any:
        # MMEngine keeps one for each name, with the folder of the first runner that asked.
        return super().build_visualizer(visualizer and dict(visualizer, name=f"visualizer_{uuid4().hex}"))

    def load_checkpoint(self, filename: str, **options: Any) -> Any:
        # Weights that do not fit would otherwise stay random, with only a line in the log. Fine-tuning may want that.
        strict = self._resume or not is_training(self)
        with fitting(filename), redirect_stdout(io.StringIO()):  # the loader prints, where all else logs
            return super().load_checkpoint(filename, strict=strict, **options)


def _concerns_user(record: logging.LogRecord) -> bool:
    """MMEngine's own warnings are about its internals, such as deprecated calls that it makes itself."""
    return record.levelno > logging.WARNING or (record.levelno == logging.WARNING and "dgen_mmpose" in record.pathname)


class ProgressHook(Hook):
    """Steps done, time left and the latest loss."""

    bar: Any = tqdm(disable=True)

    def before_train(self, runner: Runner) -> None:
        self.bar = progress_bar("training", runner.max_iters, runner.iter)

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        loss = runner.message_hub.get_scalar("train/loss").mean(20)
        self.bar.set_postfix_str(f"epoch {runner.epoch + 1} of {runner.max_epochs}, loss {loss:.4g}", refresh=False)
        self.bar.update()

    def after_train(self, runner: Runner) -> None:
        self.bar.close()

    def before_test(self, runner: Runner) -> None:
        self.bar = progress_bar("testing", len(runner.test_dataloader))

    def after_test_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        self.bar.update()

    def after_test(self, runner: Runner) -> None:
        self.bar.close()
