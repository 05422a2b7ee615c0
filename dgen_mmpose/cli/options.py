"""The options that several commands share."""

import argparse
from pathlib import Path
from typing import Any

from dgen_mmpose.core.errors import UserError


def add_label_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "labels", nargs="+", metavar="LABELS", help="label files or project folders: COCO, DeepLabCut, SLEAP or YOLO"
    )
    parser.add_argument("--images", metavar="DIR", help="the pictures' folder, if they are not beside the labels")
    parser.add_argument(
        "--name",
        action="append",
        metavar="SPECIES",
        help="the species of labels that name none; give it once for all of LABELS, or once for each",
    )


def add_detector_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--detector",
        metavar="NAME",
        help="in place of the model's own: finder, whole-frame, keypoints, a Hugging Face detector such as "
        "facebook/detr-resnet-50, rtmdet, or an MMDetection config",
    )
    source.add_argument("--boxes", type=Path, metavar="FILE", help="take the boxes from a COCO or MegaDetector file")
    parser.add_argument("--detector-weights", metavar="FILE", help="the checkpoint of an MMDetection detector")
    parser.add_argument(
        "--animals", type=int, metavar="N", help="at most this many, or 0 for any (default: as in each labelled frame)"
    )
    parser.add_argument("--min-score", type=float, metavar="P", help="drop boxes with a lower score")


def add_recipe_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--recipe", metavar="NAME", help="windows, dinov2, dinov2-small, dinov2-split or paper (default: by the labels)"
    )
    parser.add_argument("--epochs", type=int, metavar="N", help="rescales the whole schedule")
    parser.add_argument(
        "--cfg-options", nargs="+", metavar="KEY=VALUE", help="change the config, as with MMPose's tools/train.py"
    )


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


def add_device_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--device", default="auto", metavar="NAME", help="cpu, cuda or such as cuda:1 (default: a GPU if there is one)"
    )


def add_slurm_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--slurm", nargs="*", metavar="KEY=VALUE", help="submit job arrays, with such as partition=gpu")


def slurm_settings(args: argparse.Namespace) -> dict[str, Any] | None:
    """None without --slurm."""
    return None if args.slurm is None else key_values(args.slurm, "--slurm") or {}


def add_trust_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--trust-code", action="store_true", help="let a run that has modules of its own run them, and its config"
    )


def options_of(args: argparse.Namespace, **parsed: Any) -> dict[str, Any]:
    """For a command whose function has the same options. `parsed` replaces those that were left as words."""
    options = {name: value for name, value in vars(args).items() if name not in ("command", "run")}
    return options | dict(parsed, verbose=True)
