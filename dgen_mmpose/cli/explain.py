"""Draw a run's concepts, their attention or windows, and the gradient conflict between its joints."""

import argparse
from pathlib import Path

from dgen_mmpose.cli.options import add_device_argument, add_trust_argument
from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import require_positive
from dgen_mmpose.core.outputs import new_folder
from dgen_mmpose.devices import choose_device


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="RUN", help="the folder of a training run")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--batches", type=int, default=16, metavar="N", help="of four animals, for the conflict")
    parser.add_argument("--images", type=Path, metavar="DIR", help="the training pictures, if they have moved")
    add_device_argument(parser)
    add_trust_argument(parser)


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose.inference.runs import Run
    from dgen_mmpose.study.explain import explain

    require_positive(batches=args.batches)
    with new_folder(args.out):
        explain(
            Run(args.folder, args.trust_code),
            args.out,
            args.batches,
            args.images,
            choose_device(args.device),
            Console(verbose=True),
        )
    print(f"The figures are in {args.out}.")
