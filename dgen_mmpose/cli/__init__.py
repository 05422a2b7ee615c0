"""The `dgen` command. Each module has `add_arguments` and `run`, and imports heavy libraries in `run`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from dgen_mmpose.errors import UserError

COMMANDS = ("demo", "check", "train", "test", "configs")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dgen", description="Pose estimation for animal species with no labels.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    try:
        args.run(args)
    except (UserError, OSError) as error:
        print(f"dgen: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("dgen: interrupted", file=sys.stderr)
        return 130
    return 0
