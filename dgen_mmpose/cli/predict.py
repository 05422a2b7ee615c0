"""Find the poses in pictures, folders and videos."""

import argparse
from pathlib import Path

from dgen_mmpose.cli.detector_options import add_detector_arguments
from dgen_mmpose.errors import UserError
from dgen_mmpose.outputs import claim, require_unused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="RUN", help="the folder of a training run or of an export")
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help="pictures, videos, or folders of them")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    add_detector_arguments(parser, "rtmdet")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="in video, detect in every Nth frame only")
    parser.add_argument("--smooth", type=int, default=0, metavar="N", help="in video, average over N frames each way")
    parser.add_argument(
        "--tables",
        nargs="*",
        choices=("csv", "h5", "slp"),
        default=["csv"],
        help="beside the COCO JSON: DeepLabCut's csv (the default) and h5, and SLEAP's slp",
    )
    parser.add_argument("--draw", action="store_true", help="also draw the poses on each picture and video")
    parser.add_argument("--precision", choices=("auto", "fp32"), default="auto", help="auto: bf16 where it is native")
    parser.add_argument("--resume", action="store_true", help="do only the files that an earlier run left")


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose.inference.detectors import DEFAULT
    from dgen_mmpose.inference.job import UNFINISHED, Job, Settings

    settings = Settings(
        model=str(args.model.absolute()),
        detector=args.detector or DEFAULT,
        boxes=args.boxes and str(args.boxes.absolute()),
        **{
            key: vars(args)[key]
            for key in ("detector_weights", "min_score", "precision", "every", "smooth", "tables", "draw")
        },
    )
    with claim(args.out):
        if not (args.out / UNFINISHED).exists():
            require_unused(args.out)
        elif not args.resume:
            raise UserError(f"{args.out} holds an unfinished run. Continue it with --resume, or choose another --out.")
        job = Job(args.inputs, args.out, settings)
        try:
            job.run()
        except KeyboardInterrupt:
            print(f"What was finished is in {args.out}. Repeat the command with --resume for the rest.")
            raise
    print(f"Found {job.animals:,} poses. The results are in {args.out}.")
    if job.problems:
        raise UserError(f"{len(job.problems):,} of {len(job.sources):,} files could not be used, as listed above.")
