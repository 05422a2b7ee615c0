"""The options of every command that needs boxes."""

import argparse
from pathlib import Path


def add_detector_arguments(parser: argparse.ArgumentParser, default: str) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--detector",
        metavar="NAME",
        help="rtmdet, whole-frame, keypoints, a Hugging Face detector such as facebook/detr-resnet-50, "
        f"or an MMDetection config (default: {default})",
    )
    source.add_argument("--boxes", type=Path, metavar="FILE", help="take the boxes from a COCO or MegaDetector file")
    parser.add_argument("--detector-weights", metavar="FILE", help="the checkpoint of an MMDetection detector")
    parser.add_argument("--min-score", type=float, metavar="P", help="drop boxes with a lower score")
