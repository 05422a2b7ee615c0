"""Tells the user what a run is about to do."""

from pathlib import Path

from mmengine.config import Config

from dgen_mmpose.core.text import counted, first_few, printable
from dgen_mmpose.inference.finding.route import Route
from dgen_mmpose.inference.shipped import QUADRUPED, is_shipped
from dgen_mmpose.labels.summary import NEVER_MIRRORED
from dgen_mmpose.plugin.config_files import largest_rotation
from dgen_mmpose.poses.animals import UNNAMED, Instance
from dgen_mmpose.poses.folds import Fold
from dgen_mmpose.poses.labels import Labels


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
    if request.get("from_run"):
        start = f"the shipped model {QUADRUPED}" if is_shipped(Path(request.from_run)) else request.from_run
        lines.append(f"It starts from the weights of {start}.")
    if fold.target is not None:
        lines.append(f"Every picture of {fold.target} is held out.")
    if tested := sum(animal.origin.split == "test" for animal in labels.instances):
        lines.append(f"The labels' test part ({counted(tested, 'animal')}) is not used. Score it with dgen test.")
    if (route := Route.of_config(config)).detector is not None:
        lines.append(route.describe())
    if largest_rotation(config) >= 180:
        lines.append("The animals seem to be seen from above, so pictures are turned by any angle.")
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
