"""Compare methods over leave-one-out folds and seeds, and write a report."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from dgen_mmpose.cli.label_options import add_label_arguments, labels_from
from dgen_mmpose.cli.recipe_options import add_recipe_arguments, key_values, require_positive
from dgen_mmpose.errors import UserError, unknown_name
from dgen_mmpose.outputs import claim, require_unused

if TYPE_CHECKING:
    from dgen_mmpose.study.job import Job


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_label_arguments(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="a new folder, or a study to add to")
    parser.add_argument("--targets", nargs="+", metavar="NAME", help="species or families (default: every species)")
    parser.add_argument(
        "--methods", nargs="+", metavar="NAME", help="such as erm, swad or attention:k=6 (default: erm attention)"
    )
    parser.add_argument("--seeds", type=int, default=3, metavar="N", help="default: 3")
    parser.add_argument("--preset", metavar="NAME", help="a table or ablation of the paper, such as table2")
    add_recipe_arguments(parser)
    parser.add_argument("--jobs", type=int, metavar="N", help="runs at a time (default: one for each GPU)")
    parser.add_argument("--slurm", nargs="*", metavar="KEY=VALUE", help="submit job arrays, with such as partition=gpu")
    parser.add_argument("--discard-weights", action="store_true", help="delete each checkpoint once it is scored")
    parser.add_argument("--dry-run", action="store_true", help="only list the runs")


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose.study.presets import PRESETS, Preset

    require_positive(args, "epochs", "seeds", "jobs")
    if args.preset is not None and args.preset not in PRESETS:
        raise unknown_name("preset", args.preset, PRESETS)
    out = args.out.absolute()
    if not any(out.glob("labels-*.json")):
        require_unused(out, "It is not a study's folder. Choose another --out.")
    labels = labels_from(args)
    species = tuple(sorted({animal.species for animal in labels.instances}))
    if len(species) < 2:
        raise UserError("A study needs two species or more. If the labels name none, dgen domains can find some.")
    grid = PRESETS.get(args.preset) or Preset("", species, ("erm", "attention"))
    grid = replace(grid, targets=tuple(args.targets or grid.targets), methods=tuple(args.methods or grid.methods))

    from dgen_mmpose.labels import write_coco
    from dgen_mmpose.labels.report import printable
    from dgen_mmpose.recipes import Request
    from dgen_mmpose.study import plan, report, tables

    recipe, options = args.recipe or (args.preset and "paper"), key_values(args.cfg_options, "--cfg-options")
    request = Request(recipe, epochs=args.epochs, cfg_options=options)
    jobs = plan.plan_jobs(labels, grid, args.seeds, request, out, not args.discard_weights)
    if args.dry_run:
        for job in jobs:
            print(printable(f"{'done ' if job.done else 'to do'}  {job}"))
    print(f"{len(jobs)} runs, of which {sum(not job.done for job in jobs)} are still to do.", flush=True)
    if args.dry_run:
        return
    with claim(out):
        write_coco(labels, jobs[0].label_file)
        try:
            _launch(jobs, out, args)
        finally:
            summaries = report.write_report(jobs, grid, out, request == Request("paper"))
    print(*map(tables.as_markdown, summaries.values()), f"The report is {args.out / 'report.html'}.", sep="\n")
    if failed := sum(not job.done for job in jobs):
        raise UserError(f"{failed} of {len(jobs)} runs failed. The same command tries only those again.")


def _launch(jobs: list["Job"], out: Path, args: argparse.Namespace) -> None:
    from contextlib import closing

    from dgen_mmpose.labels.report import printable
    from dgen_mmpose.study import launch

    # Two names for the same settings are one run.
    missing = list({job.folder: job for job in jobs if not job.done}.values())
    for job in missing:
        (job.folder / "error.txt").unlink(missing_ok=True)
    if args.slurm is None:
        ended = launch.run_locally(missing, out / "logs", args.jobs)
    else:
        ended = launch.run_on_slurm(missing, out / "logs", args.jobs, key_values(args.slurm, "--slurm") or {})
    with closing(ended):
        for number, job in enumerate(ended, start=1):
            outcome = f"AP {job.result()['AP']:.3f}" if job.done else f"failed: {job.error() or 'see logs/'}"
            print(printable(f"[{number}/{len(missing)}] {job}: {outcome}"), file=sys.stderr, flush=True)
