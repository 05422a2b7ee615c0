"""How long a run is, for the number of its labels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mmengine.config import Config

from dgen_mmpose.poses.animals import Instance

#: How many crops a run on footage is trained on, and the most epochs that this may take.
_FOOTAGE_CROPS, _FOOTAGE_EPOCHS = 6000, 400
#: With no more pictures than this, and no crowd in them, none is kept for validation and the run is short.
_FEW_PICTURES, _FEW_ANIMALS = 20, 100
#: Such a run trains on this many patches for each picture, counting ten at least. Each crop is used this often.
_PATCHES_A_PICTURE, _FEW_REPEATS = 45_000, 4


def are_few(animals: Sequence[Instance]) -> bool:
    return len(animals) <= _FEW_ANIMALS and _count_pictures(animals) <= _FEW_PICTURES


@dataclass(frozen=True)
class Schedule:
    """The epochs of a run on so many animals.

    Attributes:
        views: How many crops each animal has, which come again so that the trunk's output can be kept.
            None: every crop is new.
        batch_size: None leaves the recipe's own.
    """

    epochs: int
    animals: int
    views: int | None = None
    batch_size: int | None = None

    @classmethod
    def on_frozen_trunk(
        cls, config: Config, patch: int, animals: Sequence[Instance], epochs: int | None, footage: bool
    ) -> "Schedule":
        """`patch` is the side of the trunk's patches, and `epochs` the user's choice, if any."""
        backbone, count = config.model.backbone, len(animals)
        width, height = backbone.input_size
        tokens = (width // patch) * (height // patch) + 1
        tokens += backbone.num_concepts * ((backbone.get("window_size") or 0) // patch) ** 2
        if are_few(animals):
            crops = _PATCHES_A_PICTURE * max(10, _count_pictures(animals)) / tokens
            epochs = epochs or round(crops / count)
            # Small batches make more steps of the same arithmetic.
            return cls(epochs, count, math.ceil(epochs / _FEW_REPEATS), batch_size=2)

        # The recipe's own epochs are for 750 animals. Steps grow with the root of their number, so epochs fall with it.
        usual = max(4, min(round(config.train_cfg.max_epochs * math.sqrt(750 / count)), 100))
        if footage:
            usual = max(usual, min(round(_FOOTAGE_CROPS / count), _FOOTAGE_EPOCHS))
        epochs = epochs or usual
        # Each crop is used twice, or more often if the cache is short of room, while that leaves some variety.
        cached_crops = int(backbone.cache_gib * 2**30 / (2 * tokens * config.model.neck.in_channels))
        wanted, room = math.ceil(epochs / 2), cached_crops // count
        return cls(epochs, count, min(wanted, room) if room >= min(wanted, 4) else None)

    def apply(self, config: Config) -> None:
        config.train_cfg.update(max_epochs=self.epochs, val_interval=math.ceil(self.epochs / 4))
        # A checkpoint for about every 2,000 animals trained on keeps the writing to a few percent of the time.
        interval = max(1, min(round(2000 / self.animals), self.epochs // 4))
        config.default_hooks.checkpoint.update(interval=interval, max_keep_ckpts=2, save_best=None)
        if config.train_dataloader.sampler.get("views"):
            config.train_dataloader.sampler.views = self.views
            if self.views is None:
                config.model.backbone.cache_gib = 0
        if self.batch_size is not None:
            config.train_dataloader.batch_size = self.batch_size


def _count_pictures(animals: Sequence[Instance]) -> int:
    return len({animal.image for animal in animals})
