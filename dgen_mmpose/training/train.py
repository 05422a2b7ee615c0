"""Trains a model on the user's labels."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mmengine.config import Config

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError, check_seed, require_positive, unknown_name
from dgen_mmpose.core.files import Location, absolute
from dgen_mmpose.core.marks import LABELS_FILE
from dgen_mmpose.core.outputs import locked_folder, require_unused
from dgen_mmpose.devices import Device, choose_device
from dgen_mmpose.evaluation.scores import Scores
from dgen_mmpose.inference.finding.route import FINDER, FINDER_FILE, OWN_DETECTORS, Route
from dgen_mmpose.inference.predictor import Predictor
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.inference.shipped import model_folder, shipped_run
from dgen_mmpose.inference.testing import score_model
from dgen_mmpose.labels.read import given_labels
from dgen_mmpose.models import finder
from dgen_mmpose.plugin.config_files import largest_rotation
from dgen_mmpose.plugin.engine.checkpoints import DivergedError
from dgen_mmpose.poses.folds import Fold
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.training.finding import choose_route, train_finder
from dgen_mmpose.training.plan import describe_plan
from dgen_mmpose.training.recipes import Request, build_config, training_labels
from dgen_mmpose.training.resuming import divided_as_before, resumed_config
from dgen_mmpose.training.runner import run_training, save_settings
from dgen_mmpose.training.setting import Setting
from dgen_mmpose.training.starting import open_start, start_from, starts_from_shipped, with_network_of


@dataclass(frozen=True)
class Training:
    """What `train` made. It can be given wherever a model's folder can.

    Attributes:
        scores: On the validation pictures, if there were any.
    """

    folder: Path
    scores: Scores | None
    notes: tuple[str, ...]

    def __fspath__(self) -> str:
        return str(self.folder)


def train(
    labels: Labels | Location | Sequence[Location],
    out: Location,
    *,
    images: Location | None = None,
    name: str | Sequence[str] | None = None,
    hold_out: str | None = None,
    from_run: Location | None = None,
    recipe: str | None = None,
    detector: str | None = None,
    epochs: int | None = None,
    seed: int | None = None,
    cfg_options: Mapping[str, Any] | None = None,
    device: str = "auto",
    resume: bool = False,
    trust_code: bool = False,
    verbose: bool = False,
) -> Training:
    """Train a model on labels, as `dgen train` does.

    Args:
        labels: Label files or project folders, or what `read_labels` gave.
        out: A new or empty folder or, with `resume`, that of an unfinished run.
        images, name: The pictures' folder, and the species of labels that name none.
        hold_out: A species or family to keep out of training.
        from_run: The command's `--from`: a run, or `quadruped`, to start from. Its keypoints may be others.
        recipe: `windows`, `dinov2`, `dinov2-split`, `dinov2-small` or `paper`. None chooses by the labels.
        detector: How the run finds animals: `finder`, `whole-frame` or `facebook/detr-resnet-50`. None chooses.
        epochs: Rescales the whole schedule.
        cfg_options: Changes to the config, such as `{"optim_wrapper.optimizer.lr": 1e-3}`.
        device: `auto`, `cpu`, `cuda` or such as `cuda:1`.
        trust_code: Let a resumed run that has modules of its own run them.
    """
    require_positive(epochs=epochs)
    check_seed(seed)
    if detector not in (None, *OWN_DETECTORS):
        raise unknown_name("detector for a run", str(detector), OWN_DETECTORS)
    console, run = Console(verbose), Run(Path(out).expanduser(), trust_code)
    start = None if from_run is None else str(absolute(model_folder(from_run)))
    request = Request(recipe, hold_out, epochs, seed, dict(cfg_options) if cfg_options else None, detector, start)
    chosen = choose_device(device)
    with locked_folder(run.folder):
        resuming = resume and (run.folder / "config.py").exists()
        if not resuming:
            require_unused(run.folder, "Choose another --out, or continue a run there with --resume.")
        labels = given_labels(labels, images, name, console)
        chosen.announce(console)
        if resuming:
            config = resumed_config(run, labels, request)
            labels = divided_as_before(run, labels)
        else:
            config = _new_config(labels, request, chosen, console)
        console.say(describe_plan(config, labels))
        roles = Fold.of_dataset(config.train_dataloader.dataset).divide(labels)
        try:
            save_settings(run.folder, config, labels)
            _add_finder(run.folder, config, labels.only(roles["train"]), chosen, console)
            run_training(config, chosen, console)
        except KeyboardInterrupt:
            console.say("Repeat the command with --resume to continue from the last checkpoint.")
            raise
        except UserError as error:
            if not (resuming or run.checkpoints() or isinstance(error, DivergedError)):
                _clear_false_start(run.folder)
            raise
    if (concepts := run.concepts()) is not None:
        console.say(concepts)
    scores = _validate(run.folder, labels.only(roles["val"]), chosen, console) if roles["val"] else None
    return Training(run.folder, scores, tuple(console.notes))


def _new_config(labels: Labels, request: Request, device: Device, console: Console) -> Config:
    if starts_from_shipped(labels, request):
        request = replace(request, from_run=str(shipped_run()))
    if request.from_run is None:
        return _fitted_config(labels, request, device, console)
    start = open_start(Path(request.from_run))
    console.note(*start.notes())
    config = _fitted_config(labels, with_network_of(start, request), device, console)
    start_from(start, config)
    return config


def _fitted_config(labels: Labels, request: Request, device: Device, console: Console) -> Config:
    usable = training_labels(labels, request)
    setting, on_gpu = Setting.of(usable), device.kind == "cuda"
    # This also finds a mistake in the request, before any detector is tried.
    config = build_config(labels, request, setting=setting, on_gpu=on_gpu)
    if request.detector is None and not setting.fixed_rig and not _is_online(config):
        if _finder_weights(config) == finder.WEIGHTS:
            console.note("The trunk is not from Hugging Face, so nothing is fetched, and the run gets no finder.")
            return config
        request = replace(request, detector=FINDER)
    route = choose_route(usable, setting, request.detector, device, console)
    return build_config(labels, request, setting=setting, route=route, on_gpu=on_gpu)


def _pretrained(config: Config) -> str:
    return str((config.model.backbone.get("init_cfg") or {}).get("checkpoint", ""))


def _is_online(config: Config) -> bool:
    return _pretrained(config).startswith("hf://")


def _finder_weights(config: Config) -> str:
    """The run's own, if its trunk is the finder's."""
    is_same_trunk = config.model.backbone.get("model_name") == finder.TRUNK
    return config.get("finder_weights") or (is_same_trunk and _pretrained(config)) or finder.WEIGHTS


def _add_finder(folder: Path, config: Config, labels: Labels, device: Device, console: Console) -> None:
    route = Route.of_config(config)
    if route.canvas is not None and not (folder / FINDER_FILE).exists():
        degrees, seed = largest_rotation(config), config.randomness.seed
        train_finder(labels, route, _finder_weights(config), degrees, seed, device, console).save(folder / FINDER_FILE)


def _validate(folder: Path, labels: Labels, device: Device, console: Console) -> Scores | None:
    """The model is trained by now, so a failure here costs only the scores."""
    try:
        scores = score_model(Predictor(folder, trust_code=True, device=device.name), labels, Console(console.verbose))
    except UserError as error:
        console.note(f"The validation pictures could not be scored, but their scores are in the log. {error}")
        return None
    # That validation is on the species that were trained on goes without saying.
    return replace(scores, several_species_trained=False)


def _clear_false_start(folder: Path) -> None:
    """After such as weights that cannot be fetched. The folder was unused, and the mended command needs it so."""
    for name in ("config.py", LABELS_FILE, FINDER_FILE):
        (folder / name).unlink(missing_ok=True)
    for made in (
        folder / "labels_frames",
        *(log.parent for log in folder.glob("*/*.log") if log.stem == log.parent.name),
    ):
        shutil.rmtree(made, ignore_errors=True)
