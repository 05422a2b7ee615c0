"""A sampler that makes augmentation repeatable."""

from collections.abc import Iterator
from typing import Any

from mmengine.dataset import DefaultSampler
from mmpose.registry import DATA_SAMPLERS


class Draw(int):
    """A dataset index, with the numbers that seed the animal's augmentation this time."""

    seed: tuple[int, ...]


@DATA_SAMPLERS.register_module()
class SeededSampler(DefaultSampler):
    """MMEngine's sampler, with an augmentation that depends only on the animal, the epoch and the run's seed.

    Seeding the workers is not enough: a resumed run starts new ones, whose draws would repeat epoch 1's.

    Args:
        views: Cycle through this many augmentations of each animal, the same in every run, so that a
            frozen trunk's output can be kept. None draws a new one in each epoch.
    """

    def __init__(self, dataset: Any, views: int | None = None, **sampler: Any) -> None:
        super().__init__(dataset, **sampler)
        self.views = views

    def __iter__(self) -> Iterator[Draw]:
        for index in super().__iter__():
            draw = Draw(index)
            draw.seed = (self.epoch % self.views,) if self.views else (self.epoch, self.seed)
            yield draw


@DATA_SAMPLERS.register_module()
class RepeatingSampler(SeededSampler):
    """Gives more weight to a few animals: the dataset's `first` come so many `times` in an epoch, each time anew."""

    def __init__(self, dataset: Any, first: int, times: int, **sampler: Any) -> None:
        self.places = [(index, 0) for index in range(len(dataset))]
        self.places += [(index, turn) for index in range(first) for turn in range(1, times)]
        super().__init__(self.places, **sampler)

    def __iter__(self) -> Iterator[Draw]:
        for place in super().__iter__():
            index, turn = self.places[place]
            draw = Draw(index)
            draw.seed = (*place.seed, turn)
            yield draw
