"""SWAD (Cha et al., NeurIPS 2021): the mean of the weights over the valley of the source validation loss."""

from dataclasses import dataclass, field
from itertools import islice
from statistics import fmean
from typing import Any

import torch
from mmengine.dist import all_reduce
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmpose.registry import HOOKS
from torch import Tensor
from torch.nn.modules.batchnorm import _BatchNorm

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.plugin.datasets.views import loader_through
from dgen_mmpose.plugin.engine.split import bare_model

#: The number of steps, and the sum of the weights over them, as one vector.
Sum = tuple[int, Tensor]
_NORM_BATCHES = 100


def _add(first: Sum | None, second: Sum) -> Sum:
    return second if first is None else (first[0] + second[0], first[1] + second[1])


@dataclass
class Valley:
    """Takes segments of the run in order, each with its validation loss, and keeps those in the valley."""

    converge: int = 3
    tolerate: int = 6
    ratio: float = 1.3
    recent: list[tuple[Sum, float]] = field(default_factory=list)
    limit: float | None = None
    kept: Sum | None = None
    #: The latest segments above the limit, which count only if the loss comes back under it.
    doubtful: Sum | None = None
    strikes: int = 0

    @property
    def ended(self) -> bool:
        return self.strikes >= self.tolerate

    def add(self, segment: Sum, loss: float) -> None:
        if self.limit is None:
            self.recent = [*self.recent, (segment, loss)][-self.converge :]
            losses = [loss for _, loss in self.recent]
            if len(losses) == self.converge and losses[0] == min(losses):
                self.limit, waiting, self.recent = self.ratio * fmean(losses), self.recent, []
                for earlier in waiting:
                    self.add(*earlier)
        elif not self.ended:
            self.doubtful, self.strikes = _add(self.doubtful, segment), self.strikes + 1
            if loss <= self.limit:
                self.kept, self.doubtful, self.strikes = _add(self.kept, self.doubtful), None, 0

    def mean(self) -> Tensor:
        """Of the last segment alone, if the loss was still falling."""
        steps, total = self.kept or self.recent[-1][0]
        return total / steps


@HOOKS.register_module()
class SWADHook(Hook):
    """The last checkpoint gets the mean weights, with BatchNorm's statistics computed anew.

    Args:
        segments: How many the run is cut into. The validation loss is computed after each.
        **valley: `converge`, `tolerate` and `ratio`.
    """

    def __init__(self, segments: int = 50, **valley: Any) -> None:
        self.segments, self.settings, self.valley = segments, valley, Valley(**valley)
        self.segment: Sum | None = None
        self.split = False

    def before_train(self, runner: Runner) -> None:
        if runner.val_loop is None:
            raise UserError("SWADHook needs validation animals, from the source species.")
        # The validation crop, ended as in training so that it has targets.
        *train, pack = runner.cfg.train_dataloader.dataset.pipeline
        targets = [step for step in train if step["type"].endswith("GenerateTarget")]
        pipeline = [*runner.cfg.val_dataloader.dataset.pipeline[:-1], *targets, pack]
        self.validation = loader_through(runner.val_dataloader, pipeline, runner.train_dataloader.collate_fn)
        self.trained = [parameter for parameter in bare_model(runner).parameters() if parameter.requires_grad]

    def after_train_iter(self, runner: Runner, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        if getattr(bare_model(runner).backbone, "is_split", False) and not self.split:
            # The branches' earlier weights were never trained.
            self.split, self.valley, self.segment = True, Valley(**self.settings), None
        if self.valley.ended:
            return
        self.segment = _add(self.segment, (1, torch.cat([weights.detach().flatten() for weights in self.trained])))
        if (runner.iter + 1) * self.segments // runner.max_iters > runner.iter * self.segments // runner.max_iters:
            self.valley.add(self.segment, self._validation_loss(runner))
            self.segment = None

    @torch.no_grad()
    def after_train_epoch(self, runner: Runner) -> None:
        if not self.is_last_train_epoch(runner):
            return
        sizes = [weights.numel() for weights in self.trained]
        for weights, mean in zip(self.trained, self.valley.mean().split(sizes), strict=True):
            weights.copy_(mean.view(weights.shape))
        runner.logger.info(f"SWAD averaged {(self.valley.kept or self.valley.recent[-1][0])[0]} steps' weights.")
        self.valley = Valley(**self.settings)  # which keeps the sums out of the last checkpoint
        norms = {m: m.momentum for m in runner.model.modules() if isinstance(m, _BatchNorm) and m.training}
        for norm in norms:
            norm.reset_running_stats()
            norm.momentum = None  # a plain mean over the batches
        for batch in islice(runner.train_dataloader, _NORM_BATCHES if norms else 0):
            self._loss(runner, batch)
        for norm, momentum in norms.items():
            norm.momentum = momentum

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        checkpoint["swad"] = dict(valley=vars(self.valley), segment=self.segment, split=self.split)

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        if runner._resume and (state := checkpoint.get("swad")):
            self.valley, self.segment, self.split = Valley(**state["valley"]), state["segment"], state["split"]

    @torch.no_grad()
    def _validation_loss(self, runner: Runner) -> float:
        runner.model.eval()
        total = self.trained[0].new_zeros(())
        for batch in self.validation:
            total += self._loss(runner, batch) * len(batch["inputs"])
        runner.model.train()
        all_reduce(total)
        return total.item() / len(runner.val_dataloader.dataset)

    def _loss(self, runner: Runner, batch: Any) -> Tensor:
        model = bare_model(runner)
        with runner.optim_wrapper.optim_context(model):
            return model.parse_losses(model(**model.data_preprocessor(batch, False), mode="loss"))[0]
