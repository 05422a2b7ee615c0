"""Run the whole job on drawn animals, offline, in a few minutes."""

import argparse
from itertools import count
from pathlib import Path

from dgen_mmpose.cli.options import add_device_argument
from dgen_mmpose.core.console import Console
from dgen_mmpose.core.outputs import require_unused
from dgen_mmpose.devices import choose_device


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: dgen-demo, or dgen-demo-2 and so on")
    add_device_argument(parser)


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose.training.demo import HELD_OUT, run_demo

    names = (Path("dgen-demo" if number == 1 else f"dgen-demo-{number}") for number in count(1))
    out = args.out or next(name for name in names if not name.exists())
    require_unused(out)
    scores = run_demo(out, choose_device(args.device), Console(verbose=True))
    print(scores)
    print(f"AP on the held-out {HELD_OUT}: {scores['AP']:.3f}, on drawn animals; photographs are harder.")
    print(f"The predictions are in {out / 'pictures'}, and the concepts in {out / 'run/concepts.png'}.")
