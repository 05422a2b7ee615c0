"""A whole study: plans its trials, runs those that are missing, and writes the report."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from dgen_mmpose import launch
from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.core.outputs import locked_folder, require_unused
from dgen_mmpose.core.text import printable
from dgen_mmpose.devices import check_device_name
from dgen_mmpose.labels.formats.canonical import write_coco
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.study.plan import plan_trials
from dgen_mmpose.study.presets import PRESETS, Preset
from dgen_mmpose.study.report import write_report
from dgen_mmpose.study.tables import as_markdown
from dgen_mmpose.study.trial import Trial
from dgen_mmpose.training.recipes import Request


def choose_grid(labels: Labels, preset: str | None, targets: Sequence[str], methods: Sequence[str]) -> Preset:
    """The preset, or every species by `erm` and `attention`, with whatever the user put in their place."""
    if preset is not None and preset not in PRESETS:
        raise unknown_name("preset", preset, PRESETS)
    species = tuple(sorted({animal.species for animal in labels.instances}))
    if len(species) < 2:
        raise UserError("A study needs two species or more. If the labels name none, dgen domains can find some.")
    grid = Preset("", species, ("erm", "attention")) if preset is None else PRESETS[preset]
    return replace(grid, targets=tuple(targets or grid.targets), methods=tuple(methods or grid.methods))


def conduct_study(
    labels: Labels,
    grid: Preset,
    request: Request,
    out: Path,
    console: Console,
    *,
    seeds: int,
    at_once: int | None,
    device: str,
    slurm: dict[str, Any] | None,
    keep_weights: bool,
    dry_run: bool,
) -> None:
    """`slurm` holds the options of job arrays. With None, the trials run on this machine."""
    check_device_name(device)
    if slurm is not None and device != "auto":
        raise UserError("Slurm chooses the device. For a CPU, give --slurm gpus_per_node=0 in place of --device.")
    if not any(out.glob("labels-*.json")):
        require_unused(out, "It is not a study's folder. Choose another --out.")
    # Every fold draws its own validation and test pictures, from all of them.
    labels = labels.with_origins(lambda origin: origin._replace(split=None))
    trials = plan_trials(labels, grid, seeds, request, out, keep_weights)
    if dry_run:
        for trial in trials:
            console.say(printable(f"{'done ' if trial.done else 'to do'}  {trial}"))
    console.say(f"{len(trials)} runs, of which {sum(not trial.done for trial in trials)} are still to do.")
    if dry_run:
        return
    with locked_folder(out):
        write_coco(labels, trials[0].label_file)
        try:
            _run_missing(trials, out / "logs", at_once, device, slurm, console)
        finally:
            summaries = write_report(trials, grid, out, as_in_paper=request == Request("paper"))
    for summary in summaries.values():
        console.say(as_markdown(summary))
    console.say(f"The report is {out / 'report.html'}.")
    if failed := sum(not trial.done for trial in trials):
        raise UserError(f"{failed} of {len(trials)} runs failed. The same command tries only those again.")


def _run_missing(
    trials: list[Trial], logs: Path, at_once: int | None, device: str, slurm: dict[str, Any] | None, console: Console
) -> None:
    # Two names for the same settings are one run.
    missing = list({trial.folder: trial for trial in trials if not trial.done}.values())
    for trial in missing:
        (trial.folder / "error.txt").unlink(missing_ok=True)
    if slurm is None:
        ended = launch.run_locally(missing, logs, at_once, device, console)
    else:
        ended = launch.run_on_slurm(missing, logs, at_once, slurm)
    with closing(ended):
        for number, trial in enumerate(ended, start=1):
            outcome = f"AP {trial.result()['AP']:.3f}" if trial.done else f"failed: {trial.error() or 'see logs/'}"
            console.warn(printable(f"[{number}/{len(missing)}] {trial}: {outcome}"))
