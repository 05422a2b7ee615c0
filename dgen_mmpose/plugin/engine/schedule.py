"""Schedules given as shares of the run, so that `max_epochs` alone rescales them, and repeatable epochs."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from mmengine.hooks import Hook
from mmengine.optim import LinearLR, MultiStepLR
from mmengine.runner import Runner
from mmpose.registry import HOOKS, PARAM_SCHEDULERS


@PARAM_SCHEDULERS.register_module()
class RelativeWarmupLR(LinearLR):
    """A linear warm-up over a `share` of the run. The runner supplies `end`, the run's length."""

    def __init__(self, optimizer: Any, share: float, end: int, **linear: Any) -> None:
        super().__init__(optimizer, end=max(2, round(share * end)), **linear)


@PARAM_SCHEDULERS.register_module()
class RelativeStepLR(MultiStepLR):
    """Multiplies the rate by `gamma` at each of the `shares` of the run."""

    def __init__(self, optimizer: Any, shares: Sequence[float], end: int, **steps: Any) -> None:
        super().__init__(optimizer, milestones=[max(1, round(share * end)) for share in shares], end=end, **steps)


@HOOKS.register_module()
class EpochSeedHook(Hook):
    """Seeds torch for each epoch, so that a resumed run draws the dropout of an unbroken one."""

    def before_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None) -> None:
        # Not before the epoch: starting the loader's workers takes a number, and a resumed run starts them anew.
        if batch_idx == 0:
            torch.manual_seed(np.random.SeedSequence([runner.seed, runner.epoch, runner.rank]).generate_state(1)[0])
