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
