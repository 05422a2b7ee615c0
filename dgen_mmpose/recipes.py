"""Labels and a recipe's name in, an ordinary MMPose config out."""

import re
from pathlib import Path
from typing import Any

from mmengine.config import Config

from dgen_mmpose.errors import unknown_name
from dgen_mmpose.labels import Skeleton

_PACKAGE = Path(__file__).parent
#: Inside the package in a wheel, and beside it in a checkout.
CONFIGS = _PACKAGE / "configs" if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent / "configs"

RECIPES = {"paper": "_base_/paper.py"}
LOADERS = ("train_dataloader", "val_dataloader", "test_dataloader")


class LiteralConfig(Config):
    """A config whose strings survive being written and read. MMEngine fills in any `{{...}}` as it reads."""

    @property
    def pretty_text(self) -> str:
        return re.sub(r"(?<=\{)\{", r"\\x7b", super().pretty_text)


def load_config(path: Path) -> Config:
    """The resolved config, which a runner saves in its work folder as `config.py`."""
    config = LiteralConfig(Config.fromfile(path, import_custom_modules=False).to_dict())
    object.__setattr__(config, "_filename", "config.py")
    return config


def set_fold(config: Config, **dataset: Any) -> None:
    """Give every loader's dataset the same options."""
    for loader in LOADERS:
        if config.get(loader):
            config[loader].dataset.update(dataset)


def build_config(recipe: str, skeleton: Skeleton, animals: int, epochs: int | None = None) -> Config:
    """The recipe for this skeleton and this many training animals. `set_fold` adds the labels."""
    if recipe not in RECIPES:
        raise unknown_name("recipe", recipe, RECIPES)
    config = load_config(CONFIGS / RECIPES[recipe])
    set_fold(config, metainfo=skeleton.to_metainfo("labels"))
    config.model.backbone.num_joints = config.model.head.out_channels = len(skeleton.names)
    if epochs is not None:
        config.train_cfg.max_epochs = epochs
    return config
