"""The options of every command that takes labels."""

import argparse
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dgen_mmpose.labels import Labels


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


def labels_from(args: argparse.Namespace) -> "Labels":
    """Read the labels, and tell the user what was dropped or repaired."""
    from dgen_mmpose.labels import read_labels

    ignore = getattr(args, "no_pictures", False)
    labels = read_labels(args.labels, images=args.images, species=args.name, pictures="ignore" if ignore else "decode")
    for note in labels.notes:
        print(f"Note: {note}", file=sys.stderr)
    return labels
