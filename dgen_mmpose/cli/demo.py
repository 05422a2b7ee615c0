"""Run the whole job on drawn animals, offline, in a few minutes."""

import argparse
from itertools import count
from pathlib import Path

from dgen_mmpose.outputs import require_unused

HELD_OUT = "antelope"
PER_SPECIES = 120


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: dgen-demo, or dgen-demo-2 and so on")


def run(args: argparse.Namespace) -> None:
    names = (Path("dgen-demo" if number == 1 else f"dgen-demo-{number}") for number in count(1))
    out = args.out or next(name for name in names if not name.exists())
    require_unused(out)

    from dgen_mmpose.config_files import CONFIGS, load_config, set_fold
    from dgen_mmpose.datasets.drawn import SPECIES, draw_dataset
    from dgen_mmpose.runs import Run

    print(f"The animals are drawn, not photographed: {PER_SPECIES} cartoons each of {', '.join(SPECIES)}.")
    draw_dataset(out / "data", PER_SPECIES)
    config = load_config(CONFIGS / "demo.py")
    set_fold(config, data_root=str(out.absolute() / "data"), target=HELD_OUT)
    print(f"Training both stages with no {HELD_OUT} in sight.", flush=True)
    demo = Run(out / "run")
    demo.train(config)
    print(demo.concepts())
    report = demo.test(pictures=out / "pictures")
    print(report.table())
    print(
        f"AP on the held-out {HELD_OUT}: {report.scores[HELD_OUT]['AP']:.3f}, on drawn animals; photographs are harder."
    )
    print(f"The predictions are in {out / 'pictures'}, and the concepts in {demo.folder / 'concepts.png'}.")
