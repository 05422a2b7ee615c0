"""The options of every command that trains."""

import argparse
from typing import Any

from dgen_mmpose.errors import UserError


def add_recipe_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--recipe", metavar="NAME", help="dinov2 (the default), dinov2-split, dinov2-small, or paper")
    parser.add_argument("--epochs", type=int, metavar="N", help="rescales the whole schedule")
    parser.add_argument(
        "--cfg-options", nargs="+", metavar="KEY=VALUE", help="change the config, as with MMPose's tools/train.py"
    )


def require_positive(args: argparse.Namespace, *options: str) -> None:
    for option in options:
        if (value := getattr(args, option)) is not None and value < 1:
            raise UserError(f"--{option} must be at least 1, not {value}.")


def key_values(words: list[str] | None, option: str) -> dict[str, Any] | None:
    """KEY=VALUE words, read as MMEngine reads them."""
    if malformed := [word for word in words or () if "=" not in word]:
        raise UserError(f"{option} takes KEY=VALUE, not {malformed[0]!r}.")
    if not words:
        return None
    from mmengine.config import DictAction

    parsed = argparse.Namespace(options=None)
    DictAction([], "options")(None, parsed, words)
    return parsed.options
