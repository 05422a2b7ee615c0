"""A sampler that makes augmentation repeatable."""

from collections.abc import Iterator

import numpy as np
from mmengine.dataset import DefaultSampler
from mmpose.registry import DATA_SAMPLERS


class Draw(int):
    """A dataset index, with the seed for that sample's augmentation."""

    seed: int


@DATA_SAMPLERS.register_module()
class SeededSampler(DefaultSampler):
    """MMEngine's sampler, with a seed for each sample that depends only on the run's seed and the epoch.

    Seeding the workers is not enough: a resumed run starts new ones, whose draws would repeat epoch 1's.
    """

    def __iter__(self) -> Iterator[Draw]:
        seeds = np.random.default_rng([self.seed, self.epoch]).integers(2**32, size=len(self.dataset))
        for index in super().__iter__():
            draw = Draw(index)
            draw.seed = int(seeds[index])
            yield draw
