"""The `dgen` command. Each module has `add_arguments` and `run`, and imports heavy libraries in `run`."""

import argparse
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from dgen_mmpose.errors import UserError

COMMANDS = ("demo", "check", "train", "test", "predict", "export", "study", "explain", "domains", "configs")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dgen", description="Pose estimation for animal species with no labels.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    # A scheduler or `kill` then stops a command as Ctrl-C does, and it keeps what it has finished.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        args.run(args)
    except (UserError, OSError) as error:
        print(f"dgen: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("dgen: interrupted", file=sys.stderr)
        return 130
    finally:
        signal.signal(signal.SIGTERM, before)
    return 0
