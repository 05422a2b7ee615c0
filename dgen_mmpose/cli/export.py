"""Write a trained model as ONNX or OpenVINO, to run without MMPose or torch."""

import argparse
from pathlib import Path

from dgen_mmpose.cli.options import add_trust_argument, options_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="RUN", help="the folder of a training run")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--format", choices=("onnx", "openvino"), default="onnx")
    parser.add_argument("--int8", action="store_true", help="quantise, calibrating on the run's training pictures")
    parser.add_argument("--images", type=Path, metavar="DIR", help="where those pictures are, if they have moved")
    parser.add_argument(
        "--flip-test",
        action=argparse.BooleanOptionalAction,
        help="also look at each crop mirrored, at twice the cost (default: as the recipe says)",
    )
    add_trust_argument(parser)


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose import export

    written = export(**options_of(args))
    print(f"The export is in {written.folder}, {'with' if written.card.flip_test else 'without'} the flip test.")
