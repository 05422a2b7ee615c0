"""Find latent domains by appearance and pose, and write them as species that can be held out."""

import argparse
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from dgen_mmpose.cli.label_options import add_label_arguments, labels_from
from dgen_mmpose.errors import UserError
from dgen_mmpose.outputs import check_output_file

if TYPE_CHECKING:
    from dgen_mmpose.labels import Labels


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


def run(args: argparse.Namespace) -> None:
    if args.count < 2:
        raise UserError(f"--count must be at least 2, not {args.count}.")
    if not 0 <= args.pose_weight <= 100:
        raise UserError(f"--pose-weight must be between 0 and 100, not {args.pose_weight}.")
    if not 0 <= args.seed < 2**31:
        raise UserError(f"--seed must be between 0 and {2**31 - 1}, not {args.seed}.")
    check_output_file("--out", args.out, (".json",), args.overwrite)
    labels = labels_from(args)

    from dgen_mmpose.domains.find import find_domains
    from dgen_mmpose.labels import write_coco

    found = find_domains(
        labels, args.count, method=args.method, pose_weight=args.pose_weight, weights=args.weights, seed=args.seed
    )
    write_coco(found, args.out)
    print(_describe(labels, found))
    print(f"Wrote {args.out}. Its species are model-labelled domains: hold one out with dgen train --hold-out.")


def _describe(labels: "Labels", found: "Labels") -> str:
    """Each domain's size, and how it divides the species where the labels name several."""
    from sklearn.metrics import adjusted_rand_score

    from dgen_mmpose.labels.report import printable

    species, domains = ([animal.species for animal in part.instances] for part in (labels, found))
    named = len(set(species)) > 1
    lines = []
    for domain in sorted(set(domains), key=lambda name: (len(name), name)):
        members = Counter(name for name, own in zip(species, domains, strict=True) if own == domain)
        commonest = ", ".join(f"{printable(name)} {number:,}" for name, number in members.most_common(3))
        lines.append(f"{domain}: {members.total():,} of {len(domains):,} animals" + f" ({commonest})" * named)
    if named:
        lines.append(f"Adjusted Rand index against the labels' species: {adjusted_rand_score(species, domains):.3f}")
    return "\n".join(lines)
