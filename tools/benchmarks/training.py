"""A training step through MMEngine's runner, with its loader and hooks."""

import time
from collections.abc import Callable
from itertools import count, islice
from pathlib import Path
from types import MethodType

import torch
from mmengine.runner import Runner
from torch import Tensor
from torch.nn import functional as F

from benchmarks import inputs
from dgen_mmpose.models.attention import ConceptAttention
from dgen_mmpose.models.paths import split_model
from dgen_mmpose.plugin.config_files import set_fold
from dgen_mmpose.study.methods import METHODS, Method

#: Both configs' batch is 64. A CPU gets less, so that the benchmark ends in minutes.
BATCH, STEPS = (64, 20) if inputs.CUDA else (8, 1)


def literal(self: ConceptAttention, features: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    """The paper's eq. 1 and 2 as printed, and then the head's convolution."""
    pixels = features.flatten(2).transpose(1, 2)
    logits = self.query(pixels) @ self.key(self.embeddings).T / pixels.shape[2] ** 0.5
    attended = pixels + self.merge(self.dropout(logits.softmax(dim=2)) @ self.value(self.embeddings))
    return F.conv2d(attended.transpose(1, 2).reshape(features.shape), weight[..., None, None], bias)


def step(folder: Path, kind: str) -> Callable[[], float]:
    """The default recipe's step has its window and no kept features, and so is its slowest."""
    labels, stock = inputs.pictures(folder), kind.startswith("stock")
    recipe = dict(default="windows", narrow="narrow").get(kind, "paper")
    config = inputs.stock_config(labels) if stock else inputs.our_config(labels, recipe)
    config.update(work_dir=str(folder / "work"), val_cfg=None, val_dataloader=None, val_evaluator=None)
    config.train_dataloader.batch_size = BATCH
    if kind in METHODS:
        Method.parse(kind).apply(config, "species")
    if kind == "swad":
        config.update(val_cfg={}, val_dataloader=config.test_dataloader, val_evaluator=config.test_evaluator)
        config.val_dataloader.dataset.role = "val"
        set_fold(config, val_share=0.1)
    if kind == "stock tuned" and inputs.BF16:
        config.optim_wrapper.type = "Bf16OptimWrapper"
    if kind == "literal":
        config.optim_wrapper = dict(optimizer=config.optim_wrapper.optimizer)
        del config.default_hooks["hardware"]
    runner = Runner.from_cfg(config)
    if kind == "stock tuned":
        inputs.tune_stock(runner.model)
    if kind == "literal":
        for attention in (module for module in runner.model.modules() if isinstance(module, ConceptAttention)):
            attention.forward = MethodType(literal, attention)  # type: ignore[method-assign]
    # All of the runner's set-up, but not its loop, whose steps are taken a few at a time below.
    runner.train_loop.run = lambda: runner.call_hook("before_train")
    runner.train()
    if kind in ("stage 2", "narrow", "literal"):
        split_model(runner.model, inputs.CONCEPTS)
    if kind == "default":
        split_model(runner.model, inputs.HEAD_WINDOW)
    runner.call_hook("before_train_epoch")
    runner.model.train()
    batches = (batch for _ in count() for batch in enumerate(runner.train_dataloader))

    def turn() -> float:
        started = time.perf_counter()
        for index, batch in islice(batches, STEPS):
            runner.train_loop.run_iter(index, batch)
        if inputs.CUDA:
            torch.cuda.synchronize()
        return (time.perf_counter() - started) / STEPS / BATCH * 1000

    for _ in range(
        2 if inputs.CUDA or kind in ("stock", "literal") else 3
    ):  # ours keeps its memory, which takes longer to grow
        turn()
    return turn


def work(folder: Path, kind: str) -> Callable[[], float]:
    """The part of such a step in which the GPU runs a kernel or a copy, by torch's profiler."""
    steps = step(folder, kind)

    def turn() -> float:
        with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA]) as profile:
            steps()
        microseconds = sum(event.self_device_time_total for event in profile.key_averages())
        return microseconds / 1000 / STEPS / BATCH

    return turn
