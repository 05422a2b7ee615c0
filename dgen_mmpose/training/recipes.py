"""Labels and a recipe in, an ordinary MMPose config out."""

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
from dgen_mmpose.training.schedule import Schedule, are_few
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
    on_gpu: bool = False,
) -> Config:
    """The recipe, fitted to these labels and, if given, to their setting. It does not yet say where the labels are."""
    footage = setting is not None and setting.footage
    recipe = Recipe.named(request.recipe or (FOOTAGE_RECIPE if footage else DEFAULT_RECIPE))
    config = load_config(CONFIGS / "_base_" / recipe.file)
    options, route = dict(request.cfg_options or {}), route or Route()
    if recipe.patch is not None and request.hold_out is None and are_few(labels.instances):
        set_fold(config, val_share=0)
    set_fold(config, target=request.hold_out, within=list(within), **_fold_options(options))
    roles = Fold.of_dataset(config.train_dataloader.dataset).divide(labels)
    if not roles["train"]:
        raise _nothing_left(request)

    _set_skeleton(config, labels.skeleton)
    if route.detector == WHOLE_FRAME:
        set_fold(config, whole_frame=True)
    if setting is not None and footage and recipe.patch is not None:
        fit_to_footage(config, setting, route, recipe.patch)
    if recipe.patch is None:
        Schedule(request.epochs or config.train_cfg.max_epochs, len(roles["train"])).apply(config)
    else:
        schedule = Schedule.on_frozen_trunk(config, recipe.patch, roles["train"], request.epochs, footage)
        if on_gpu:
            # It keeps no features, so it gains nothing from a crop that comes again.
            schedule = replace(schedule, views=None)
        schedule.apply(config)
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
