"""Draw a run's concepts, their attention, and the gradient conflict between its joints."""

import argparse
from pathlib import Path

from dgen_mmpose.cli.recipe_options import require_positive
from dgen_mmpose.outputs import claim, require_unused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="RUN", help="the folder of a training run")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--batches", type=int, default=16, metavar="N", help="of four animals, for the conflict")
    parser.add_argument("--images", type=Path, metavar="DIR", help="the training pictures, if they have moved")


def run(args: argparse.Namespace) -> None:
    require_positive(args, "batches")
    with claim(args.out):
        require_unused(args.out)

        from dgen_mmpose.runs import Run
        from dgen_mmpose.study.explain import explain

        for remark in explain(Run(args.folder), args.out, args.batches, args.images):
            print(remark, flush=True)
    print(f"The figures are in {args.out}.")
