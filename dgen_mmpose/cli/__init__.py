"""The `dgen` command. Each module has `add_arguments` and `run`, and imports heavy libraries in `run`."""

import argparse
import errno
import io
import logging
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from dgen_mmpose import __version__
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.memory import keep_freed_memory

COMMANDS = (
    *("demo", "check", "train", "test", "predict", "suggest", "adapt", "export"),
    *("study", "explain", "domains", "configs"),
)
_RUN_A_MODEL = ("demo", "train", "test", "predict", "suggest", "adapt", "explain", "domains")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dgen", description="Pose estimation for animal species with no labels.")
    parser.add_argument("--version", action="version", version=f"dgen-mmpose {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(command=name, run=module.run)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a Windows console or pipe may lack a name's letters
    args = parser.parse_args(argv)
    if args.command in _RUN_A_MODEL:
        keep_freed_memory()
    # A scheduler or `kill` then stops a command as Ctrl-C does, and it keeps what it has finished.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    logging.raiseExceptions = False  # on a full disk, each line of the log would print a traceback
    try:
        args.run(args)
    except (UserError, OSError) as error:
        print(f"dgen: {_describe(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("dgen: interrupted", file=sys.stderr)
        return 130
    finally:
        signal.signal(signal.SIGTERM, before)
    return 0


def _describe(error: Exception) -> str:
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        return "The disk is full. What was finished is intact. Free some space; train and predict can then --resume."
    message = str(error)
    if "Original Traceback" in message:  # a loader's worker sends all of its own
        last_line = message.strip().splitlines()[-1]
        return last_line.partition(": ")[2]
    return message
