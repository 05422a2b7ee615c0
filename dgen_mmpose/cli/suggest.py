"""Pick the frames that are most worth labelling, with predictions to correct."""

import argparse
from pathlib import Path

from dgen_mmpose.cli.options import add_detector_arguments, add_device_argument, add_trust_argument, options_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="RUN", help="a run, an export, or the shipped quadruped")
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="pictures, videos, or folders of them")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="a new or empty folder")
    parser.add_argument("--frames", type=int, default=20, metavar="N", help="how many to suggest (default: 20)")
    parser.add_argument(
        "--format", metavar="NAME", help="deeplabcut, sleap, or coco for CVAT (default: that of the run's labels)"
    )
    parser.add_argument(
        "--labels",
        action="append",
        metavar="LABELS",
        help="in place of the run's own: labels whose frames are skipped, and whose format is used; may be repeated",
    )
    parser.add_argument(
        "--candidates", type=int, metavar="N", help="how many frames the model looks at (default: 20 for each of N)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another seed looks at other frames")
    add_detector_arguments(parser)
    parser.add_argument("--precision", choices=("auto", "fp32"), default="auto", help="auto: bf16 where it is native")
    add_device_argument(parser)
    add_trust_argument(parser)


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose import suggest

    suggest(**options_of(args))
