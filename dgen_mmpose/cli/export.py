"""Write a trained model as ONNX or OpenVINO, to run without MMPose or torch."""

import argparse
from pathlib import Path

from dgen_mmpose.outputs import claim, require_unused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="RUN", help="the folder of a training run")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--format", choices=("onnx", "openvino"), default="onnx")
    parser.add_argument("--int8", action="store_true", help="quantise, calibrating on the run's training pictures")
    parser.add_argument("--images", type=Path, metavar="DIR", help="where those pictures are, if they have moved")
    parser.add_argument(
        "--flip-test",
        action=argparse.BooleanOptionalAction,
        help="also look at each crop mirrored, at twice the cost (default: as the recipe says)",
    )


def run(args: argparse.Namespace) -> None:
    with claim(args.out):
        require_unused(args.out)

        from dgen_mmpose.inference.export import export

        print("Exporting. With --int8 this takes a few minutes." if args.int8 else "Exporting.", flush=True)
        card = export(args.folder, args.out, args.format, args.int8, args.flip_test, args.images)
    print(f"The export is in {args.out}, with{'out' * (not card.flip_test)} the flip test.")
