"""A runner for people at a terminal: a progress bar in place of the log, which still goes to its file."""

import io
import logging
import sys
from contextlib import redirect_stdout
from typing import Any
from uuid import uuid4

from mmengine.hooks import Hook
from mmengine.logging import MMLogger
from mmengine.runner import Runner
from tqdm import tqdm


class ConsoleRunner(Runner):
    """MMEngine's runner. Only its output differs."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.register_hook(ProgressHook(), "LOWEST")

    def build_logger(self, *args: Any, **kwargs: Any) -> MMLogger:
        logger = super().build_logger(*args, **kwargs)
        for handler in logger.handlers:
            if not isinstance(handler, logging.FileHandler):
                handler.addFilter(_concerns_user)
        return logger

    def build_visualizer(self, visualizer: Any = None) -> Any:
        # MMEngine keeps one for each name, with the folder of the first runner that asked.
        return super().build_visualizer(visualizer and dict(visualizer, name=f"visualizer_{uuid4().hex}"))

    def load_or_resume(self) -> None:
        with redirect_stdout(io.StringIO()):  # the loader prints, where all else logs
            super().load_or_resume()


def _concerns_user(record: logging.LogRecord) -> bool:
    """MMEngine's own warnings are about its internals, such as deprecated calls that it makes itself."""
    return record.levelno > logging.WARNING or (record.levelno == logging.WARNING and "dgen_mmpose" in record.pathname)


class ProgressHook(Hook):
    """Steps done, time left and the latest loss."""

    def before_train(self, runner: Runner) -> None:
        self.bar = _bar("training", runner.max_iters, runner.iter)

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        loss = runner.message_hub.get_scalar("train/loss").mean(20)
        self.bar.set_postfix_str(f"epoch {runner.epoch + 1} of {runner.max_epochs}, loss {loss:.4g}", refresh=False)
        self.bar.update()

    def after_train(self, runner: Runner) -> None:
        self.bar.close()

    def before_test(self, runner: Runner) -> None:
        self.bar = _bar("testing", len(runner.test_dataloader))

    def after_test_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        self.bar.update()

    def after_test(self, runner: Runner) -> None:
        self.bar.close()


def _bar(title: str, total: int, done: int = 0) -> tqdm:
    layout = "{desc} {percentage:3.0f}% |{bar}| {elapsed} gone, {remaining} left{postfix}"
    # A log file gets a line now and then, not ten a second.
    interval = 0.2 if sys.stderr.isatty() else 30
    return tqdm(
        desc=title, total=total, initial=done, bar_format=layout, smoothing=0.05, mininterval=interval, maxinterval=60
    )
