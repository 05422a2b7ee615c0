"""Labels and a recipe in, an ordinary MMPose config out."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from mmengine.config import Config

from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.inference.finding.route import WHOLE_FRAME, Route
from dgen_mmpose.inference.runs import FORMAT
from dgen_mmpose.plugin.config_files import CONFIGS, LOADERS, load_config, set_fold, steps_of_type
from dgen_mmpose.poses.folds import Fold
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.skeleton import Skeleton
from dgen_mmpose.training.fitting import fit_to_footage
from dgen_mmpose.training.setting import Setting


@dataclass(frozen=True)
class Recipe:
    """A model and its training.

    Attributes:
        file: The config in `configs/_base_`.
        patch: For a recipe with a frozen trunk, the side of its patches. Its schedule is fitted to the labels.
    """

    name: str
    file: str
    patch: int | None = None

    @classmethod
    def named(cls, name: str) -> "Recipe":
        if name not in RECIPES:
            raise unknown_name("recipe", name, RECIPES)
        return RECIPES[name]


#: For photographs, and for footage, where one path can be trained for many more steps.
DEFAULT_RECIPE, FOOTAGE_RECIPE = "windows", "dinov2-small"
#: How many crops a run on footage is trained on, and the most epochs that this may take.
_FOOTAGE_CROPS, _FOOTAGE_EPOCHS = 6000, 400
RECIPES = {
    recipe.name: recipe
    for recipe in (
        Recipe("windows", "windows.py", patch=14),
        Recipe("dinov2", "dinov2.py", patch=14),
        Recipe("dinov2-split", "dinov2_split.py", patch=14),
        Recipe("dinov2-small", "dinov2_small.py", patch=14),
        Recipe("paper", "paper.py"),
        Recipe("student", "student.py"),
    )
}


@dataclass(frozen=True)
class Request:
    """What a user may choose. None leaves it to the recipe or, when resuming, to the run."""

    recipe: str | None = None
    hold_out: str | None = None
    epochs: int | None = None
    seed: int | None = None
    cfg_options: dict[str, Any] | None = None
    detector: str | None = None
    from_run: str | None = None


@dataclass(frozen=True)
class Schedule:
    """How long a run is.

    Attributes:
        views: How many crops each animal has, which come again so that the trunk's output can be kept.
            None: every crop is new.
    """

    epochs: int
    animals: int
    views: int | None = None

    @classmethod
    def with_cache(cls, epochs: int, animals: int, cached_crops: int) -> "Schedule":
        # Each crop is used twice, or more often if the cache is short of room, while that leaves some variety.
        wanted, room = math.ceil(epochs / 2), cached_crops // animals
        return cls(epochs, animals, min(wanted, room) if room >= min(wanted, 4) else None)

    def apply(self, config: Config) -> None:
        config.train_cfg.update(max_epochs=self.epochs, val_interval=math.ceil(self.epochs / 4))
        # A checkpoint for about every 2,000 animals trained on keeps the writing to a few percent of the time.
        interval = max(1, min(round(2000 / self.animals), self.epochs // 4))
        config.default_hooks.checkpoint.update(interval=interval, max_keep_ckpts=2, save_best=None)
        if config.train_dataloader.sampler.get("views"):
            config.train_dataloader.sampler.views = self.views
            if self.views is None:
                config.model.backbone.cache_gib = 0


def training_labels(labels: Labels, request: Request) -> Labels:
    """All that the request leaves for training and validation, and so all that a choice may be based on."""
    roles = Fold(request.hold_out, val_share=0).divide(labels)
    if not roles["train"]:
        raise _nothing_left(request)
    return labels.only(roles["train"])


def build_config(
    labels: Labels,
    request: Request,
    within: Sequence[str] = (),
    setting: Setting | None = None,
    route: Route | None = None,
) -> Config:
    """The recipe, fitted to these labels and, if given, to their setting. It does not yet say where the labels are."""
    footage = setting is not None and setting.footage
    recipe = Recipe.named(request.recipe or (FOOTAGE_RECIPE if footage else DEFAULT_RECIPE))
    config = load_config(CONFIGS / "_base_" / recipe.file)
    options, route = dict(request.cfg_options or {}), route or Route()
    set_fold(config, target=request.hold_out, within=list(within), **_fold_options(options))
    roles = Fold.of_dataset(config.train_dataloader.dataset).divide(labels)
    if not roles["train"]:
        raise _nothing_left(request)

    _set_skeleton(config, labels.skeleton)
    if route.detector == WHOLE_FRAME:
        set_fold(config, whole_frame=True)
    if setting is not None and footage and recipe.patch is not None:
        fit_to_footage(config, setting, route, recipe.patch)
    _schedule(recipe, config, len(roles["train"]), request.epochs, footage).apply(config)
    config.randomness.seed = request.seed or 0
    if not roles["val"]:
        config.update(val_cfg=None, val_dataloader=None, val_evaluator=None)
    try:
        config.merge_from_dict({key: value for key, value in options.items() if not _fold_options({key: value})})
    except (KeyError, TypeError) as error:
        raise UserError(f"--cfg-options does not fit the config: {error}") from None
    settled = replace(request, recipe=recipe.name, epochs=config.train_cfg.max_epochs, seed=config.randomness.seed)
    config.dgen = dict(format=FORMAT, request=asdict(settled), labels=labels.fingerprint(), route=asdict(route))
    return config


def _nothing_left(request: Request) -> UserError:
    reason = "the test and validation parts" if request.hold_out is None else repr(request.hold_out)
    return UserError(f"With {reason} held out, no picture is left to train on.")


def _fold_options(options: Mapping[str, Any]) -> dict[str, Any]:
    """Those such as `train_dataloader.dataset.val_share`. Set on any loader, they hold for all three."""
    names = {own.name for own in fields(Fold)} - {"target", "within"}
    paths = {f"{loader}.dataset.{name}": name for loader in LOADERS for name in names}
    return {paths[key]: value for key, value in options.items() if key in paths}


def _set_skeleton(config: Config, skeleton: Skeleton) -> None:
    set_fold(config, metainfo=skeleton.to_metainfo("labels"))
    config.model.backbone.num_joints = config.model.head.out_channels = len(skeleton.names)
    if not skeleton.pairs:
        # The names may hide sides (ear1, ear2), and mirroring would then teach each the other's place.
        for step in steps_of_type(config.train_dataloader.dataset.pipeline, "SmoothCrop"):
            step.pop("mirror", None)
        config.model.test_cfg.flip_test = False


def _schedule(recipe: Recipe, config: Config, animals: int, epochs: int | None, footage: bool) -> Schedule:
    if recipe.patch is None:
        return Schedule(epochs or config.train_cfg.max_epochs, animals)
    width, height = config.model.backbone.input_size
    tokens = (width // recipe.patch) * (height // recipe.patch) + 1
    tokens += (
        config.model.backbone.num_concepts * ((config.model.backbone.get("window_size") or 0) // recipe.patch) ** 2
    )
    crop_bytes = 2 * tokens * config.model.neck.in_channels
    cached_crops = int(config.model.backbone.cache_gib * 2**30 / crop_bytes)
    # The recipe's own epochs are for 750 animals. Steps grow with the root of their number, so epochs fall with it.
    usual = max(4, min(round(config.train_cfg.max_epochs * math.sqrt(750 / animals)), 100))
    if footage:
        usual = max(usual, min(round(_FOOTAGE_CROPS / animals), _FOOTAGE_EPOCHS))
    return Schedule.with_cache(epochs or usual, animals, cached_crops)
