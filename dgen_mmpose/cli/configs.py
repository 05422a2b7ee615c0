"""Copy the shipped MMPose configs into a folder, to run or to inherit from."""

import argparse
import shutil
from pathlib import Path

from dgen_mmpose.core.outputs import require_unused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose.plugin.config_files import CONFIGS

    require_unused(args.out)
    shutil.copytree(CONFIGS, args.out, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True)
    print(f"Copied the configs to {args.out}.")
