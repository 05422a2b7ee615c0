"""Logs the losses without making each step wait for the GPU."""

from typing import Any

import torch
from mmengine.hooks import RuntimeInfoHook
from mmengine.runner import Runner
from mmpose.registry import HOOKS

from dgen_mmpose.plugin.engine.checkpoints import diverged


@HOOKS.register_module()
class DeferredLossHook(RuntimeInfoHook):
    """Reads the losses of several steps at once, where the stock hook reads each. Stops a run that has diverged.

    Args:
        interval: In steps. The logger's should be a multiple of it.
    """

    def __init__(self, interval: int = 10) -> None:
        self.interval = interval
        self.unread: list[tuple[str, torch.Tensor]] = []

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        self.unread += [(name, value.detach()) for name, value in outputs.items()]
        if batch_idx and (batch_idx + 1) % self.interval and not self.end_of_epoch(runner.train_dataloader, batch_idx):
            return
        names, values = zip(*self.unread, strict=True)
        self.unread, read = [], torch.stack(values).cpu()
        if not read.isfinite().all():
            raise diverged(runner, "The loss")
        for name, value in zip(names, read.tolist(), strict=True):
            runner.message_hub.update_scalar(f"train/{name}", value)
