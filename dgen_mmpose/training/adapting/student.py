"""Fits the student's recipe to the frames that it will learn from."""

import math
from dataclasses import replace

import numpy as np
from mmengine.config import Config

from dgen_mmpose.inference.finding.route import WHOLE_FRAME, Route
from dgen_mmpose.models.student import STRIDE
from dgen_mmpose.plugin.config_files import LOADERS, steps_of_type
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.training.recipes import Request, build_config
from dgen_mmpose.training.setting import Setting

RECIPE = "student"
#: The crop has as many pixels as the camera gave the animal, within these. A whole frame may have more.
_LEAST_PIXELS, _MOST_PIXELS, _MOST_FRAME_PIXELS = 96**2, 144**2, 192**2
#: Training sees this many pixels in all, which decides its time.
_PIXEL_BUDGET = 170e6
_MOST_EPOCHS = 300
#: The teacher's own labels are repeated until they are about this share of an epoch.
_OWN_SHARE = 0.3
_FRAME_PADDING = 1.05


def student_config(taught: Labels, own: Labels, route: Route, setting: Setting, request: Request) -> Config:
    """For `joined(taught, own)`: the model-labelled frames, and what the teacher was trained on."""
    trained = [animal for animal in taught.instances if animal.origin.split == "train"]
    whole_frame = route.detector == WHOLE_FRAME
    width, height = _crop_size(trained, setting, whole_frame)
    wanted = len(trained) * _OWN_SHARE / (1 - _OWN_SHARE)
    repeats = max(1, round(wanted / len(own.instances))) if own.instances else 1
    crops = len(trained) + repeats * len(own.instances)
    epochs = request.epochs or min(math.ceil(_PIXEL_BUDGET / (width * height * crops)), _MOST_EPOCHS)
    config = build_config(joined(taught, own), replace(request, recipe=RECIPE, epochs=epochs), route=route)

    config.train_dataloader.sampler.update(type="RepeatingSampler", first=len(own.instances), times=repeats)
    cells = ((width - 1) // STRIDE + 1, (height - 1) // STRIDE + 1)
    config.model.head.decoder.update(input_size=(width, height), heatmap_size=cells)
    steps = [step for loader in filter(None, map(config.get, LOADERS)) for step in loader.dataset.pipeline]
    for step in steps_of_type(steps, "SmoothCrop"):
        step.update(input_size=(width, height))
    training = config.train_dataloader.dataset.pipeline
    (jitter,), (crop,) = steps_of_type(training, "RandomBoxJitter"), steps_of_type(training, "SmoothCrop")
    if whole_frame:
        for step in steps_of_type(steps, "GetBBoxCenterScale"):
            step.update(padding=_FRAME_PADDING)
        jitter.update(degrees=5, scale=(0.92, 1.08), shift=0.04)
        crop.update(mirror=0, stretch=0.04)
    elif setting.from_above:
        jitter.update(degrees=180)
    return config


def joined(taught: Labels, own: Labels) -> Labels:
    """The teacher's own labels come first, where the sampler expects them."""
    return replace(own, instances=[*own.instances, *taught.instances], unlabelled=[*own.unlabelled, *taught.unlabelled])


def _crop_size(animals: list[Instance], setting: Setting, whole_frame: bool) -> tuple[int, int]:
    """Of the usual box's shape, unless the animals turn. Each side is three less than a multiple of 16."""
    if whole_frame:
        window = np.array(setting.picture_size, float)
    elif setting.from_above:
        window = np.full(2, setting.animal_side)
    else:
        window = np.median([animal.box[2:] for animal in animals], axis=0)
        window = window.clip(min=window.max() / 2)
    pixels = np.clip(1.15**2 * window.prod(), _LEAST_PIXELS, _MOST_FRAME_PIXELS if whole_frame else _MOST_PIXELS)
    width, height = (np.rint(window * math.sqrt(pixels / window.prod()) / 16).clip(min=3) * 16 - 3).astype(int).tolist()
    return width, height
