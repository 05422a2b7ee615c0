"""Check label files, count what they hold, and write them as clean COCO."""

import argparse
import io
from pathlib import Path

from dgen_mmpose.cli.label_options import add_label_arguments, labels_from
from dgen_mmpose.outputs import check_output_file, write_whole

_SHEET_FORMATS = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_label_arguments(parser)
    parser.add_argument("--out", type=Path, metavar="CLEAN.json", help="write the labels as canonical COCO")
    pictures = parser.add_mutually_exclusive_group()
    pictures.add_argument("--sheet", type=Path, metavar="SHEET.jpg", help="draw a sample of the labelled animals")
    pictures.add_argument("--no-pictures", action="store_true", help="check the labels alone")
    parser.add_argument("--overwrite", action="store_true", help="replace the files of --out and --sheet")


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose.labels import write_coco
    from dgen_mmpose.labels.summary import summarise

    check_output_file("--out", args.out, (".json",), args.overwrite)
    check_output_file("--sheet", args.sheet, tuple(_SHEET_FORMATS), args.overwrite)
    labels = labels_from(args)
    print(summarise(labels))
    if args.out:
        write_coco(labels, args.out)
        print(f"Wrote {args.out}")
    if args.sheet:
        from dgen_mmpose.labels.sheet import draw_sheet

        encoded = io.BytesIO()
        draw_sheet(labels).save(encoded, _SHEET_FORMATS[args.sheet.suffix.lower()], quality=92)
        write_whole(args.sheet, encoded.getvalue())
        print(f"Wrote {args.sheet}")
