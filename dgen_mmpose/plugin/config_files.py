"""Finds, reads and edits MMPose configs."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmengine.config import Config

_PACKAGE = Path(__file__).parents[1]
#: Inside the package in a wheel, and beside it in a checkout.
CONFIGS = _PACKAGE / "configs" if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent / "configs"

LOADERS = ("train_dataloader", "val_dataloader", "test_dataloader")


class LiteralConfig(Config):
    """A config whose strings survive being written and read. MMEngine fills in any `{{...}}` as it reads."""

    @property
    def pretty_text(self) -> str:
        return re.sub(r"(?<=\{)\{", r"\\x7b", super().pretty_text)


def load_config(path: Path) -> Config:
    return literal_config(Config.fromfile(path, import_custom_modules=False).to_dict())


def literal_config(settings: dict[str, Any]) -> Config:
    """A config that a runner saves in its work folder as `config.py`."""
    config = LiteralConfig(settings)
    object.__setattr__(config, "_filename", "config.py")
    return config


def set_fold(config: Config, **dataset: Any) -> None:
    """Give every loader's dataset the same options."""
    for loader in LOADERS:
        if config.get(loader):
            config[loader].dataset.update(dataset)


def steps_of_type(pipeline: Sequence[dict[str, Any]], kind: str) -> list[dict[str, Any]]:
    return [step for step in pipeline if step["type"] == kind]


def largest_rotation(config: Config) -> float:
    """Of the training crops, in degrees."""
    jitters = steps_of_type(config.train_dataloader.dataset.pipeline, "RandomBoxJitter")
    return max((step.get("degrees", 30) for step in jitters), default=0)


def set_sizes(config: Config, seen: tuple[int, int], window: int | None) -> None:
    """Give path 0 this width and height, and each branch a window of that side. The heatmap keeps its stride.

    With windows, the crop is twice as large as path 0 sees it, so that they have detail to show.
    """
    backbone, codec = config.model.backbone, config.model.head.decoder
    before = input_size(config)
    crop = (2 * seen[0], 2 * seen[1]) if window else seen
    cells = tuple(side * cells // old for side, cells, old in zip(seen, codec.heatmap_size, before, strict=True))
    codec.update(input_size=crop, heatmap_size=cells)
    backbone.update(input_size=seen, window_size=window)
    for loader in filter(None, map(config.get, LOADERS)):
        for step in steps_of_type(loader.dataset.pipeline, "SmoothCrop"):
            step["input_size"] = crop


def input_size(config: Config) -> tuple[int, int]:
    """The width and height at which path 0 sees a crop."""
    width, height = config.model.backbone.get("input_size") or config.model.head.decoder.input_size
    return width, height
