"""Compare methods over leave-one-out folds and seeds, and write a report."""

import argparse
from pathlib import Path

from dgen_mmpose.cli.options import (
    add_device_argument,
    add_label_arguments,
    add_recipe_arguments,
    add_slurm_argument,
    key_values,
    slurm_settings,
)
from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import require_positive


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
    add_slurm_argument(parser)
    parser.add_argument("--discard-weights", action="store_true", help="delete each checkpoint once it is scored")
    parser.add_argument("--dry-run", action="store_true", help="only list the runs")
    add_device_argument(parser)


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose.labels.read import given_labels
    from dgen_mmpose.study.conduct import choose_grid, conduct_study
    from dgen_mmpose.training.recipes import Request

    require_positive(epochs=args.epochs, seeds=args.seeds, jobs=args.jobs)
    console = Console(verbose=True)
    labels = given_labels(args.labels, args.images, args.name, console)
    recipe = args.recipe or ("paper" if args.preset else None)
    conduct_study(
        labels,
        choose_grid(labels, args.preset, args.targets, args.methods),
        Request(recipe, epochs=args.epochs, cfg_options=key_values(args.cfg_options, "--cfg-options")),
        args.out.absolute(),
        console,
        seeds=args.seeds,
        at_once=args.jobs,
        device=args.device,
        slurm=slurm_settings(args),
        keep_weights=not args.discard_weights,
        dry_run=args.dry_run,
    )
