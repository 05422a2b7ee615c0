"""Starts a new run from the weights of an earlier one, whose keypoints may be others."""

from dataclasses import replace
from pathlib import Path

from mmengine.config import Config

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.inference import card
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.inference.shipped import is_shipped
from dgen_mmpose.plugin.plain_data import read_checkpoint
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.training.recipes import DEFAULT_RECIPE, FOOTAGE_RECIPE, Request, training_labels

#: With no more labelled pictures than this, a run starts from the shipped model.
_MOST_PICTURES = 50


def starts_from_shipped(labels: Labels, request: Request) -> bool:
    """Unasked. Never with a species held out, which that model may have seen under another name."""
    has_own_network = any(key.split(".")[0] in ("model", "load_from") for key in request.cfg_options or {})
    if request.from_run or request.hold_out or request.recipe or has_own_network:
        return False
    return len({animal.image for animal in training_labels(labels, request).instances}) <= _MOST_PICTURES


def open_start(folder: Path) -> Run:
    """Whatever is wrong with it is said now, and not after a finder has been trained."""
    if (folder / card.FILE).exists():
        raise UserError(f"{folder} is an export, which cannot be trained. Give --from the run that it was made from.")
    run = Run(folder)
    if "dgen" not in run.config:
        raise UserError(f"{folder} was not trained by dgen train. Start from it with load_from in a config.")
    read_checkpoint(run.last_checkpoint())
    return run


def with_network_of(start: Run, request: Request) -> Request:
    """The request, with the recipe of the earlier run and those of its options that shaped its network."""
    began = start.config.dgen.request
    if is_shipped(start.folder) and request.recipe in (None, DEFAULT_RECIPE, FOOTAGE_RECIPE):
        return request  # its path 0 suits both
    if request.recipe not in (None, began.recipe):
        raise UserError(f"{start.folder} has the recipe {began.recipe}, not {request.recipe}. Leave out --recipe.")
    options = start.config.to_dict()["dgen"]["request"].get("cfg_options") or {}
    inherited = {
        key: value
        for key, value in options.items()
        if (key.startswith("model.") or key.endswith(".input_size")) and _is_numbers(value)
    }
    return replace(request, recipe=began.recipe, cfg_options=inherited | (request.cfg_options or {}) or None)


def start_from(start: Run, config: Config) -> None:
    """The pretrained trunk is still loaded first, since at another size the run's position embedding does not fit."""
    for key in ("type", "model_name"):
        if (began := start.config.model.backbone.get(key)) != config.model.backbone.get(key):
            raise UserError(f"{start.folder} has a backbone of its own. Add --cfg-options model.backbone.{key}={began}")
    config.load_from = str(start.last_checkpoint())
    if channels := start.config.model.neck.get("detail_channels"):
        config.model.neck.detail_channels = channels


def _is_numbers(value: object) -> bool:
    """Text could name a file, a host or a module, and the run may be someone else's."""
    if isinstance(value, list | tuple):
        return all(map(_is_numbers, value))
    return value is None or isinstance(value, int | float)
