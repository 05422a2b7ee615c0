"""Labels and a recipe's name in, an ordinary MMPose config out."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import PurePath
from typing import Any

from mmengine.config import Config

from dgen_mmpose.config_files import CONFIGS, load_config, set_fold
from dgen_mmpose.datasets.folds import Fold
from dgen_mmpose.errors import UserError, unknown_name
from dgen_mmpose.labels import Labels
from dgen_mmpose.labels.names import group_key

#: The version of a run folder: its files, and the `dgen` entry of its config.
FORMAT = 1
#: Each is a file in `configs/_base_`. The first is the default.
RECIPES = ("dinov2", "dinov2-split", "dinov2-small", "paper")
#: What the default recipe's 3.5 GiB hold, at 401 tokens of 768 two-byte numbers each.
_CACHED_CROPS = 6100


@dataclass(frozen=True)
class Request:
    """What a user may choose. None leaves it to the recipe or, when resuming, to the run."""

    recipe: str | None = None
    hold_out: str | None = None
    epochs: int | None = None
    seed: int | None = None
    cfg_options: dict[str, Any] | None = None


def build_config(labels: Labels, request: Request, within: Sequence[str] = ()) -> Config:
    """The recipe, fitted to this skeleton and this many animals. It does not yet say where the labels are."""
    recipe = request.recipe or RECIPES[0]
    if recipe not in RECIPES:
        raise unknown_name("recipe", recipe, RECIPES)
    config = load_config(CONFIGS / f"_base_/{recipe.replace('-', '_')}.py")
    val_share = config.train_dataloader.dataset.get("val_share", Fold.val_share)
    roles = Fold(request.hold_out, within, val_share=val_share).divide({"train": labels})
    if not roles["train"]:
        raise UserError(f"With {request.hold_out!r} held out, no picture is left to train on.")
    animals, skeleton = len(roles["train"]), labels.skeleton

    set_fold(config, metainfo=skeleton.to_metainfo("labels"), target=request.hold_out, within=list(within))
    config.model.backbone.num_joints = config.model.head.out_channels = len(skeleton.names)
    if recipe != "paper":
        _fit_schedule(config, animals, request.epochs)
    epochs = config.train_cfg.max_epochs = request.epochs or config.train_cfg.max_epochs
    config.randomness.seed = request.seed or 0
    # A checkpoint for about every 2,000 animals trained on keeps the writing to a few percent of the time.
    interval = max(1, min(round(2000 / animals), epochs // 4))
    config.default_hooks.checkpoint.update(interval=interval, max_keep_ckpts=2, save_best=None)
    config.train_cfg.val_interval = math.ceil(epochs / 4)
    if not roles["val"]:
        config.update(val_cfg=None, val_dataloader=None, val_evaluator=None)
    if not skeleton.pairs:
        # The names may hide sides (ear1, ear2), and mirroring would then teach each the other's place.
        for step in config.train_dataloader.dataset.pipeline:
            step.pop("mirror", None)
        config.model.test_cfg.flip_test = False
    try:
        config.merge_from_dict(request.cfg_options or {})
    except (KeyError, TypeError) as error:
        raise UserError(f"--cfg-options does not fit the config: {error}") from None
    config.dgen = dict(
        format=FORMAT,
        request=asdict(
            Request(recipe, request.hold_out, config.train_cfg.max_epochs, config.randomness.seed, request.cfg_options)
        ),
        labels=fingerprint(labels),
        species=sorted({animal.species for animal in roles["train"]}),
        animals=dict(train=animals, val=len(roles["val"])),
        mirrored=bool(skeleton.pairs),
    )
    return config


def resumed_config(config: Config, labels: Labels, request: Request) -> Config:
    """The config that a run saved, if the labels and the request are still its own."""
    if "dgen" not in config:
        raise UserError("This run was not started by dgen train. Continue it with tools/train.py --resume.")
    for option, asked in asdict(request).items():
        began = config.dgen.request[option]
        if option == "hold_out" and asked and began and group_key(asked) == group_key(began):
            continue
        if asked is not None and asked != began:
            flag = "--" + option.replace("_", "-")
            raise UserError(f"Cannot resume with {flag} {asked}: the run began with {began}. Leave it out.")
    if config.dgen.labels != fingerprint(labels):
        raise UserError("Cannot resume: these are not the labels that the run began with. Start a new run.")
    return config


def describe(config: Config) -> str:
    """The plan of a run, for the user."""
    plan = config.dgen
    lines = [
        f"Training the {plan.request.recipe} recipe for {plan.request.epochs} epochs on {plan.animals.train} animals "
        f"({', '.join(plan.species)}), with {plan.animals.val} more kept for validation."
    ]
    if plan.request.hold_out is not None:
        lines.append(f"Every picture of {plan.request.hold_out} is held out.")
    if not plan.mirrored:
        lines.append("The keypoints' names show no left-right pair, so pictures are never mirrored.")
    return "\n".join(lines)


def _fit_schedule(config: Config, animals: int, epochs: int | None) -> None:
    """The recipe is set for 750 animals. Steps grow with the square root of their number, so epochs fall with it."""
    epochs = epochs or max(4, min(round(config.train_cfg.max_epochs * math.sqrt(750 / animals)), 100))
    config.train_cfg.max_epochs = epochs
    # Each crop is used twice, or more often if the cache is short of room, while that leaves some variety.
    wanted, room = math.ceil(epochs / 2), _CACHED_CROPS // animals
    if room >= min(wanted, 4):
        config.train_dataloader.sampler.views = min(wanted, room)
    else:
        config.train_dataloader.sampler.views, config.model.backbone.cache_gib = None, 0


def fingerprint(labels: Labels) -> str:
    """The same for the same labels, wherever their pictures have been moved to."""
    digest = hashlib.sha256(repr(labels.skeleton.names).encode())
    for animal in labels.instances:
        digest.update(repr((PurePath(animal.image).name, animal.species, *map(float, animal.box))).encode())
        digest.update(animal.keypoints.tobytes())
    return digest.hexdigest()[:16]
