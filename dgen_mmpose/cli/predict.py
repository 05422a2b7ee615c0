"""Find the poses in pictures, folders and videos."""

import argparse
from pathlib import Path

from dgen_mmpose.cli.options import (
    add_detector_arguments,
    add_device_argument,
    add_slurm_argument,
    add_trust_argument,
    options_of,
    slurm_settings,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="RUN", help="a run, an export, or the shipped quadruped")
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="pictures, videos, or folders of them")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    add_detector_arguments(parser)
    parser.add_argument(
        "--every", type=int, metavar="N", help="in video, detect in every Nth frame (default: as needed)"
    )
    parser.add_argument("--smooth", type=int, default=0, metavar="N", help="in video, average over N frames each way")
    parser.add_argument(
        "--tables",
        nargs="*",
        choices=("csv", "h5", "slp"),
        default=["csv"],
        help="beside the COCO JSON: DeepLabCut's csv (the default) and h5, and SLEAP's slp",
    )
    parser.add_argument("--draw", action="store_true", help="also draw the poses on each picture and video")
    parser.add_argument("--precision", choices=("auto", "fp32"), default="auto", help="auto: bf16 where it is native")
    parser.add_argument("--jobs", type=int, metavar="N", help="videos at a time, spread over the GPUs or the cores")
    add_slurm_argument(parser)
    parser.add_argument("--resume", action="store_true", help="do only the files that an earlier run left")
    add_device_argument(parser)
    add_trust_argument(parser)


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose import predict

    predict(**options_of(args, slurm=slurm_settings(args)))
