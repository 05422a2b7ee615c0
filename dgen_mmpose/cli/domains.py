"""Find latent domains by appearance and pose, and write them as species that can be held out."""

import argparse
from pathlib import Path

from dgen_mmpose.cli.options import add_device_argument, add_label_arguments
from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError, check_seed
from dgen_mmpose.core.outputs import check_output_file
from dgen_mmpose.devices import choose_device


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_label_arguments(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="NEW.json", help="the labels to write, as COCO")
    parser.add_argument("--count", type=int, default=4, metavar="N", help="of domains; default: %(default)s")
    parser.add_argument("--method", choices=("k-means", "low-rank"), default="k-means", help="default: %(default)s")
    parser.add_argument(
        "--pose-weight", type=float, default=0.25, metavar="W", help="against 1 for appearance; default: %(default)s"
    )
    parser.add_argument("--weights", metavar="FILE", help="DINOv2-S's model.safetensors, in place of a download")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: %(default)s")
    parser.add_argument("--overwrite", action="store_true", help="replace the file of --out")
    add_device_argument(parser)


def run(args: argparse.Namespace) -> None:
    if args.count < 2:
        raise UserError(f"--count must be at least 2, not {args.count}.")
    if not 0 <= args.pose_weight <= 100:
        raise UserError(f"--pose-weight must be between 0 and 100, not {args.pose_weight}.")
    check_seed(args.seed)
    check_output_file("--out", args.out, (".json",), args.overwrite)

    from dgen_mmpose.labels.formats.canonical import write_coco
    from dgen_mmpose.labels.read import given_labels
    from dgen_mmpose.multiview.domains.find import describe_domains, find_domains

    device, console = choose_device(args.device), Console(verbose=True)
    labels = given_labels(args.labels, args.images, args.name, console)
    device.announce(console)
    found = find_domains(
        labels,
        args.count,
        method=args.method,
        pose_weight=args.pose_weight,
        weights=args.weights,
        seed=args.seed,
        device=device.name,
    )
    write_coco(found, args.out)
    print(describe_domains(labels, found))
    print(f"Wrote {args.out}. Its species are model-labelled domains: hold one out with dgen train --hold-out.")
