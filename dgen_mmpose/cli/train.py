"""Train a model on your labels. There is no config to write."""

import argparse
from pathlib import Path

from dgen_mmpose.cli.options import (
    add_device_argument,
    add_label_arguments,
    add_recipe_arguments,
    add_trust_argument,
    key_values,
    options_of,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_label_arguments(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="RUN", help="the folder for config and checkpoints")
    parser.add_argument("--hold-out", metavar="NAME", help="a species or family to keep out of training")
    parser.add_argument(
        "--from", dest="from_run", type=Path, metavar="RUN", help="start from this run, whose keypoints may be others"
    )
    add_recipe_arguments(parser)
    parser.add_argument(
        "--detector", metavar="NAME", help="finder, whole-frame or facebook/detr-resnet-50 (default: by the labels)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="default: 0")
    parser.add_argument("--resume", action="store_true", help="continue RUN, with the settings that it began with")
    add_device_argument(parser)
    add_trust_argument(parser)


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose import train

    args.cfg_options = key_values(args.cfg_options, "--cfg-options")
    training = train(**options_of(args))
    if training.scores is not None:
        print(f"Scores on the validation pictures, which were not trained on:\n{training.scores}")
    print(f"The model is in {training.folder}. Use it with dgen predict, or score it on other labels with dgen test.")
