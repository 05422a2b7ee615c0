"""Trains a model on the user's labels."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mmengine.config import Config

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError, check_seed, require_positive
from dgen_mmpose.core.files import Location
from dgen_mmpose.core.outputs import locked_folder, require_unused
from dgen_mmpose.core.text import counted, first_few, printable
from dgen_mmpose.evaluation.scores import Scores
from dgen_mmpose.inference.runs import LABELS_FILE, Run
from dgen_mmpose.labels.read import given_labels
from dgen_mmpose.labels.summary import NEVER_MIRRORED
from dgen_mmpose.plugin.engine.checkpoints import DivergedError
from dgen_mmpose.poses.animals import UNNAMED, Instance
from dgen_mmpose.poses.folds import Fold
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.training.recipes import Request, build_config
from dgen_mmpose.training.resuming import divided_as_before, resumed_config
from dgen_mmpose.training.runner import run_training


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
    recipe: str | None = None,
    epochs: int | None = None,
    seed: int | None = None,
    cfg_options: Mapping[str, Any] | None = None,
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
        recipe: `dinov2`, which is the default, `dinov2-split`, `dinov2-small` or `paper`.
        epochs: Rescales the whole schedule.
        cfg_options: Changes to the config, such as `{"optim_wrapper.optimizer.lr": 1e-3}`.
        trust_code: Let a resumed run that has modules of its own run them.
    """
    require_positive(epochs=epochs)
    check_seed(seed)
    console, run = Console(verbose), Run(Path(out).expanduser(), trust_code)
    request = Request(recipe, hold_out, epochs, seed, dict(cfg_options) if cfg_options else None)
    with locked_folder(run.folder):
        resuming = resume and (run.folder / "config.py").exists()
        if not resuming:
            require_unused(run.folder, "Choose another --out, or continue a run there with --resume.")
        labels = given_labels(labels, images, name, console)
        if resuming:
            config = resumed_config(run, labels, request)
            labels = divided_as_before(run, labels)
        else:
            config = build_config(labels, request)
        console.say(describe_plan(config, labels))
        try:
            scores = run_training(run.folder, config, console, labels)
        except KeyboardInterrupt:
            console.say("Repeat the command with --resume to continue from the last checkpoint.")
            raise
        except UserError as error:
            if not (resuming or run.checkpoints() or isinstance(error, DivergedError)):
                _clear_false_start(run.folder)
            raise
    if scores is not None:
        # That validation is on the species that were trained on goes without saying.
        scores = replace(scores, several_species_trained=False)
    if (concepts := run.concepts()) is not None:
        console.say(concepts)
    return Training(run.folder, scores, tuple(console.notes))


def describe_plan(config: Config, labels: Labels) -> str:
    request, fold = config.dgen.request, Fold.of_dataset(config.train_dataloader.dataset)
    roles = fold.divide(labels)
    species = sorted({animal.species for animal in roles["train"]})
    named = "" if species == [UNNAMED] else f" ({', '.join(species)})"
    animals = counted(len(roles["train"]), "animal")
    lines = [
        f"Training the {request.recipe} recipe for {counted(request.epochs, 'epoch')} on {animals}{named}.",
        _describe_validation(roles["train"], roles["val"]),
    ]
    if fold.target is not None:
        lines.append(f"Every picture of {fold.target} is held out.")
    if tested := sum(animal.origin.split == "test" for animal in labels.instances):
        lines.append(f"The labels' test part ({counted(tested, 'animal')}) is not used. Score it with dgen test.")
    if not labels.skeleton.pairs:
        lines.append(NEVER_MIRRORED)
    return "\n".join(map(printable, lines))


def _describe_validation(trained: list[Instance], validated: list[Instance]) -> str:
    if not validated:
        return "No picture is kept for validation."
    start = f"Validating on {len(validated):,} more"
    if all(animal.origin.split == "val" for animal in validated):
        return f"{start}: the labels' own validation part."
    recordings = sorted({animal.origin.recording for animal in validated if animal.origin.recording})
    if recordings and not {animal.origin.recording for animal in trained}.intersection(recordings):
        return f"{start}: all of {first_few(recordings)}."
    if all(animal.origin.frame is not None for animal in validated):
        return f"{start}: an unbroken stretch of the {'frames' if recordings else 'numbered pictures'}."
    return f"{start}, from pictures drawn at random."


def _clear_false_start(folder: Path) -> None:
    """After such as weights that cannot be fetched. The folder was unused, and the mended command needs it so."""
    for name in ("config.py", LABELS_FILE):
        (folder / name).unlink(missing_ok=True)
    for made in (
        folder / "labels_frames",
        *(log.parent for log in folder.glob("*/*.log") if log.stem == log.parent.name),
    ):
        shutil.rmtree(made, ignore_errors=True)
