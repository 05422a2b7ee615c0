"""Continues a run only with the labels and the settings that it began with."""

from dataclasses import asdict, replace

from mmengine.config import Config

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.marks import LABELS_FILE
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.poses.animals import Instance, Origin
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.names import group_key
from dgen_mmpose.training.recipes import Request


def resumed_config(run: Run, labels: Labels | None, request: Request) -> Config:
    """The config that the run saved. With `labels` None, they are the run's own."""
    if "dgen" not in run.config:
        raise UserError("This run was not started by dgen train. Continue it with tools/train.py --resume.")
    run.vetted({key: value for key, value in run.config.to_dict().items() if key != "dgen"})
    for option, asked in asdict(request).items():
        began = run.config.dgen.request.get(option)
        if option == "cfg_options" and asked and run.config.dgen.request.get("from_run"):
            asked = (began or {}) | asked  # it has those of the run that it started from, too
        if option == "hold_out" and asked and began and group_key(asked) == group_key(began):
            continue
        if asked is not None and asked != began:
            flag = "--" + option.removesuffix("_run").replace("_", "-")
            raise UserError(f"Cannot resume with {flag} {asked}: the run began with {began}. Leave it out.")
    if labels is not None and run.config.dgen.labels != labels.fingerprint():
        raise UserError(
            "Cannot resume: these are not the labels that the run began with. "
            f"Give its own copy of those, {run.folder / LABELS_FILE}, or start a new run."
        )
    return run.config


def divided_as_before(run: Run, labels: Labels) -> Labels:
    """The same labels, with the origins that the run stored, so that no picture changes sides."""
    if not (run.folder / LABELS_FILE).exists():
        # Format 1 knew of no splits or recordings.
        return labels.with_origins(lambda origin: Origin(origin.group)) if run.config.dgen.format == 1 else labels
    stored = read_labels(run.folder / LABELS_FILE, pictures="ignore")

    def restored(animals: list[Instance], before: list[Instance]) -> list[Instance]:
        if len(animals) != len(before):
            return animals
        return [replace(animal, origin=old.origin) for animal, old in zip(animals, before, strict=True)]

    return replace(
        labels,
        instances=restored(labels.instances, stored.instances),
        unlabelled=restored(labels.unlabelled, stored.unlabelled),
    )
