"""Score a trained model on labels: the error in pixels, PCK and AP."""

import argparse
from pathlib import Path

from dgen_mmpose.cli.options import (
    add_detector_arguments,
    add_device_argument,
    add_label_arguments,
    add_trust_argument,
    options_of,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="RUN", help="a run, an export, or the shipped quadruped")
    add_label_arguments(parser)
    parser.add_argument("--species", action="append", metavar="NAME", help="score only this species or family")
    add_detector_arguments(parser)
    parser.add_argument(
        "--pck", type=float, metavar="SHARE", help="the threshold of PCK (default: the model's, or 0.1)"
    )
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the scores here too")
    parser.add_argument("--show-dir", type=Path, metavar="DIR", help="draw each prediction here")
    add_device_argument(parser)
    add_trust_argument(parser)


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose import test

    print(test(**options_of(args)))
