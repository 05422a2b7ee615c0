"""Fits a recipe on a frozen trunk to a laboratory's footage."""

import numpy as np
from mmengine.config import Config

from dgen_mmpose.inference.finding.route import WHOLE_FRAME, Route
from dgen_mmpose.plugin.config_files import LOADERS, set_sizes, steps_of_type
from dgen_mmpose.training.setting import Setting

#: The crop's longer side, in patches. Within these, it has as many pixels as the camera gave the animal.
_LEAST_PATCHES, _MOST_PATCHES = 12, 22


def fit_to_footage(config: Config, setting: Setting, route: Route, patch: int) -> None:
    whole_frame = route.detector == WHOLE_FRAME
    training = config.train_dataloader.dataset.pipeline
    steps = [step for loader in LOADERS for step in config[loader].dataset.pipeline]
    (jitter,), (crop,) = steps_of_type(training, "RandomBoxJitter"), steps_of_type(training, "SmoothCrop")
    if whole_frame:
        for step in steps_of_type(steps, "GetBBoxCenterScale"):
            step.update(padding=1.05)
        # A rig is never seen tilted far, or in a mirror.
        jitter.update(degrees=8, scale=(0.9, 1.1), shift=0.05)
        crop.update(mirror=0, stretch=0.05)
        config.model.test_cfg.flip_test = False
    elif setting.from_above:
        jitter.update(degrees=180)
    training.insert(training.index(crop) + 1, dict(type="RandomLighting"))

    padding = steps_of_type(training, "GetBBoxCenterScale")[0]["padding"]
    window = np.array(setting.picture_size if whole_frame else [setting.animal_side] * 2) * padding
    longer = np.clip(round(window.max() / patch), _LEAST_PATCHES, _MOST_PATCHES)
    patches = np.rint(longer * window / window.max()).clip(min=4).astype(int).tolist()
    set_sizes(config, (patches[0] * patch, patches[1] * patch), config.model.backbone.get("window_size"))
    config.model.neck.detail_channels = 32
