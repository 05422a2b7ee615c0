"""Check label files, count what they hold, and write them as clean COCO."""

import argparse
from pathlib import Path

from dgen_mmpose.cli.options import add_label_arguments
from dgen_mmpose.core.console import Console
from dgen_mmpose.core.outputs import check_output_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_label_arguments(parser)
    parser.add_argument("--out", type=Path, metavar="CLEAN.json", help="write the labels as canonical COCO")
    pictures = parser.add_mutually_exclusive_group()
    pictures.add_argument("--sheet", type=Path, metavar="SHEET.jpg", help="draw a sample of the labelled animals")
    pictures.add_argument("--no-pictures", action="store_true", help="check the labels alone")
    parser.add_argument("--overwrite", action="store_true", help="replace the files of --out and --sheet")


def run(args: argparse.Namespace) -> None:
    from dgen_mmpose.labels.formats.canonical import write_coco
    from dgen_mmpose.labels.read import given_labels
    from dgen_mmpose.labels.summary import summarise
    from dgen_mmpose.labels.validate import Pictures

    check_output_file("--out", args.out, (".json",), args.overwrite)
    check_output_file("--sheet", args.sheet, (".jpg", ".jpeg", ".png"), args.overwrite)
    pictures: Pictures = "ignore" if args.no_pictures else "decode"
    labels = given_labels(args.labels, args.images, args.name, Console(verbose=True), pictures)
    print(summarise(labels))
    if args.out:
        write_coco(labels, args.out)
        print(f"Wrote {args.out}")
    if args.sheet:
        from dgen_mmpose.core.marks import save_marked
        from dgen_mmpose.labels.sheet import draw_sheet

        save_marked(draw_sheet(labels), args.sheet)
        print(f"Wrote {args.sheet}")
