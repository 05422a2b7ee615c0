"""Batches that come in parts, one for each domain, and the base of the methods that train on the parts."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import cycle, islice, pairwise
from typing import Any

import numpy as np
import torch
from mmengine.hooks import Hook
from mmengine.optim import OptimWrapper
from mmengine.runner import Runner
from mmpose.registry import DATA_SAMPLERS

from dgen_mmpose.core.errors import UserError, unknown_name


@DATA_SAMPLERS.register_module()
class DomainBatchSampler:
    """Fills each batch with equal parts from several domains. An epoch has as many steps as with plain batches.

    Args:
        sampler, batch_size: The loader's own, which the runner passes on.
        by: The key of an animal's domain in the dataset, such as `species`, `family` or `category_id`.
        domains: How many are drawn for a batch. None: all, as long as each part has two animals.
    """

    def __init__(self, sampler: Any, batch_size: int, by: str = "category_id", domains: int | None = None) -> None:
        self.sampler, self.batch_size, dataset = sampler, batch_size, sampler.dataset
        if by not in dataset.get_data_info(0):
            raise unknown_name("key of a domain", by, dataset.get_data_info(0))
        self.domain_of = [str(dataset.get_data_info(index)[by]) for index in range(len(dataset))]
        available = len(set(self.domain_of))
        self.parts = min(available, batch_size // 2) if domains is None else domains
        if not 2 <= self.parts <= min(available, batch_size):
            raise UserError(
                f"A batch of {batch_size} cannot hold {max(self.parts, 2)} domains, where the training animals "
                f"have {available} by {by}. If the labels name no species, dgen domains can find some."
            )

    def __len__(self) -> int:
        return math.ceil(len(self.sampler) / self.batch_size)

    def __iter__(self) -> Iterator[list[int]]:
        members = defaultdict(list)
        for index in self.sampler:
            members[self.domain_of[index]].append(index)
        queues = [cycle(members[domain]) for domain in sorted(members)]
        rng = np.random.default_rng([self.sampler.seed, self.sampler.epoch, self.sampler.rank])
        for _ in range(len(self)):
            # One process's share of the data may lack a domain, yet every process must take as many parts.
            drawn = np.resize(rng.permutation(len(queues)), self.parts)
            yield [
                index
                for domain, part in zip(drawn, self.slices(), strict=True)
                for index in islice(queues[domain], part.stop - part.start)
            ]

    def slices(self) -> list[slice]:
        ends = (part * self.batch_size // self.parts for part in range(self.parts + 1))
        return [slice(start, stop) for start, stop in pairwise(ends)]


class DomainStepHook(Hook):
    """Puts `step`, which is given each domain's part of the batch, in the place of the model's training step."""

    def step(self, model: Any, parts: list[Any], wrapper: OptimWrapper) -> list[dict[str, torch.Tensor]]:
        """Update the weights, and return each part's losses. `model` may be wrapped for several processes."""
        raise NotImplementedError

    def before_train(self, runner: Runner) -> None:
        sampler, name = runner.train_dataloader.batch_sampler, type(self).__name__
        if not isinstance(sampler, DomainBatchSampler):
            raise UserError(f"{name} needs train_dataloader.batch_sampler=dict(type='DomainBatchSampler').")
        if runner.optim_wrapper._accumulative_counts != 1:
            raise UserError(f"{name} cannot accumulate gradients over steps.")
        model = runner.model

        def train_step(data: Any, optim_wrapper: OptimWrapper) -> dict[str, torch.Tensor]:
            losses = self.step(model, [_part(data, part) for part in sampler.slices()], optim_wrapper)
            return {key: torch.stack([part[key].detach() for part in losses]).mean() for key in losses[0]}

        model.train_step = train_step

    def after_train(self, runner: Runner) -> None:
        del runner.model.train_step


def _part(data: Any, part: slice) -> Any:
    return {key: _part(value, part) for key, value in data.items()} if isinstance(data, Mapping) else data[part]
