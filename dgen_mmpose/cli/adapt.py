"""Make a small, fast run for some footage, with no new labels."""

import argparse
from pathlib import Path

from dgen_mmpose.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "model", type=Path, metavar="RUN", help="the teacher: a run, an export, or the shipped quadruped"
    )
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="videos, pictures, or folders of them")
    parser.add_argument("--out", type=Path, required=True, metavar="NEW", help="a new or empty folder")
    parser.add_argument(
        "--frames", type=int, metavar="N", help="how many the teacher labels (default: 300, or four minutes' worth)"
    )
    parser.add_argument("--epochs", type=int, metavar="N", help="of the student (default: a few minutes' worth)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another seed samples other frames")
    parser.add_argument("--cfg-options", nargs="+", metavar="KEY=VALUE", help="change the student's config")
    options.add_detector_arguments(parser)
    parser.add_argument("--resume", action="store_true", help="continue where the same command stopped")
    options.add_device_argument(parser)
    options.add_trust_argument(parser)


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose import adapt

    changes = options.key_values(args.cfg_options, "--cfg-options")
    made = adapt(**options.options_of(args, cfg_options=changes))
    print(f"The new run is {made.folder}. Give it to dgen predict.")
