"""Train a model on your labels. There is no config to write."""

import argparse
import shutil
from pathlib import Path

from dgen_mmpose.cli.label_options import add_label_arguments, labels_from
from dgen_mmpose.errors import UserError
from dgen_mmpose.outputs import claim, require_unused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_label_arguments(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="RUN", help="the folder for config and checkpoints")
    parser.add_argument("--hold-out", metavar="NAME", help="a species or family to keep out of training")
    parser.add_argument("--recipe", metavar="NAME", help="dinov2 (the default), dinov2-split, or paper")
    parser.add_argument("--epochs", type=int, metavar="N", help="rescales the whole schedule")
    parser.add_argument("--seed", type=int, metavar="N", help="default: 0")
    parser.add_argument(
        "--cfg-options", nargs="+", metavar="KEY=VALUE", help="change the config, as with MMPose's tools/train.py"
    )
    parser.add_argument("--resume", action="store_true", help="continue RUN, with the settings that it began with")


def run(args: argparse.Namespace) -> None:
    if args.epochs is not None and args.epochs < 1:
        raise UserError(f"--epochs must be at least 1, not {args.epochs}.")
    if args.seed is not None and not 0 <= args.seed < 2**31:
        raise UserError(f"--seed must be between 0 and {2**31 - 1}, not {args.seed}.")
    if malformed := [option for option in args.cfg_options or () if "=" not in option]:
        raise UserError(f"--cfg-options takes KEY=VALUE, not {malformed[0]!r}.")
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
    labels = labels_from(args)

    from mmengine.config import DictAction

    from dgen_mmpose import recipes
    from dgen_mmpose.runs import Run

    parsed = argparse.Namespace(options=None)
    if args.cfg_options:
        DictAction([], "options")(None, parsed, args.cfg_options)
    run = Run(args.out)
    request = recipes.Request(args.recipe, args.hold_out, args.epochs, args.seed, parsed.options)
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
