"""Train a model on your labels. There is no config to write."""

import argparse
import shutil
from pathlib import Path

from dgen_mmpose.cli.label_options import add_label_arguments, labels_from
from dgen_mmpose.cli.recipe_options import add_recipe_arguments, key_values, require_positive
from dgen_mmpose.errors import UserError
from dgen_mmpose.outputs import claim, require_unused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_label_arguments(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="RUN", help="the folder for config and checkpoints")
    parser.add_argument("--hold-out", metavar="NAME", help="a species or family to keep out of training")
    add_recipe_arguments(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="default: 0")
    parser.add_argument("--resume", action="store_true", help="continue RUN, with the settings that it began with")


def run(args: argparse.Namespace) -> None:
    require_positive(args, "epochs")
    if args.seed is not None and not 0 <= args.seed < 2**31:
        raise UserError(f"--seed must be between 0 and {2**31 - 1}, not {args.seed}.")
    with claim(args.out):
        try:
            _train(args)
        except KeyboardInterrupt:
            print("Repeat the command with --resume to continue from the last checkpoint.")
            raise


def _train(args: argparse.Namespace) -> None:
    resuming = args.resume and (args.out / "config.py").exists()
    if not resuming:
        require_unused(args.out, "Choose another --out, or continue a run there with --resume.")
    options, labels = key_values(args.cfg_options, "--cfg-options"), labels_from(args)

    from dgen_mmpose import recipes
    from dgen_mmpose.runs import Run

    run = Run(args.out)
    request = recipes.Request(args.recipe, args.hold_out, args.epochs, args.seed, options)
    config = (
        recipes.resumed_config(run.config(), labels, request) if resuming else recipes.build_config(labels, request)
    )
    print(recipes.describe(config), flush=True)
    try:
        report = run.train(config, labels)
    except UserError:
        if not resuming and not run.checkpoints():
            # Such as weights that cannot be fetched. The folder was unused, and the mended command needs it so.
            shutil.rmtree(args.out, ignore_errors=True)
        raise
    if report is not None:
        print(f"Scores on the validation pictures, which were not trained on:\n{report.table()}")
    if (concepts := run.concepts()) is not None:
        print(concepts)
    print(f"The model is in {args.out}. Score it with dgen test.")
