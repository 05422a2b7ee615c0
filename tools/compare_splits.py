"""Leave-one-species-out runs of the DINOv2 recipe, with one path and with several ways to split.

Finished runs are kept in --out and never repeated, so several processes can share the work by
taking different --targets. With no --targets, it only prints the table.
"""

import argparse
import json
import time
from collections import defaultdict
from itertools import product
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from dgen_mmpose.labels import Labels, read_labels
from dgen_mmpose.recipes import Request, build_config
from dgen_mmpose.runs import Run

FROM_THE_START = dict(method="heuristic", at=0)
#: Options of the split hook, and the number of split blocks. None is the model with one path.
VARIANTS: dict[str, tuple[dict[str, Any] | None, int]] = {
    "one-path": (None, 1),
    "attention": ({}, 1),
    "random": (dict(method="random"), 1),
    "long-stage-2": (dict(at=0.2), 1),
    "vote-by-weight": (dict(vote="weight"), 1),
    "two-blocks": ({}, 2),
    "from-start": (FROM_THE_START, 1),
    "from-start-apart": (dict(FROM_THE_START, copy_decoders=False), 1),
}


def shrink(config: Any) -> None:
    """DINOv2-S at 168 px with two trained blocks, for half the epochs: about a tenth of the cost."""
    size, name = (168, 168), "vit_small_patch14_dinov2"
    codec = dict(input_size=size, heatmap_size=(48, 48), sigma=1.5, blur_kernel_size=11)
    config.model.backbone.update(model_name=name, input_size=size, depth=12)
    config.model.backbone.init_cfg.checkpoint = f"hf://timm/{name}.lvd142m"
    config.model.neck.in_channels = 384
    config.model.head.decoder.update(codec)
    config.train_cfg.max_epochs, config.train_dataloader.sampler.views = 6, 3
    for step in (*config.train_dataloader.dataset.pipeline, *config.test_dataloader.dataset.pipeline):
        if "input_size" in step:
            step.input_size = size
        if "encoder" in step:
            step.encoder.update(codec)


def run_one(labels: Labels, variant: str, target: str, seed: int, args: argparse.Namespace) -> dict[str, Any]:
    split, blocks = VARIANTS[variant]
    config = build_config(labels, Request("dinov2" if split is None else "dinov2-split", target, seed=seed))
    config.default_hooks.split.update(split or {})
    config.model.backbone.update(split_blocks=blocks, cache_dir=str(args.out.absolute() / "features"))
    config.default_hooks.checkpoint.update(interval=1000, save_optimizer=False)
    config.update(val_cfg=None, val_dataloader=None, val_evaluator=None)
    if args.small:
        shrink(config)
    with TemporaryDirectory() as folder:
        run, started = Run(Path(folder)), time.process_time()
        run.train(config, labels)
        minutes = (time.process_time() - started) / 60
        scores = run.test().nested()
        return dict(
            variant=variant, target=target, seed=seed, AP=100 * scores["AP"], minutes=minutes, concepts=run.concepts()
        )


def print_table(results: list[dict[str, Any]]) -> None:
    """AP by target, as each seed's figure, and the difference from one path on the same target and seed."""
    scores: dict[str, dict[tuple[str, int], float]] = defaultdict(dict)
    for result in results:
        scores[result["variant"]][result["target"], result["seed"]] = result["AP"]
    targets, baseline = sorted({result["target"] for result in results}), scores["one-path"]
    print("| variant |", " | ".join(targets), "| mean | over one path |\n" + "| --- " * (len(targets) + 3) + "|")
    for variant in filter(scores.get, VARIANTS):
        runs = scores[variant]
        cells = [", ".join(f"{ap:.1f}" for (t, _), ap in sorted(runs.items()) if t == target) for target in targets]
        gains = [ap - baseline[key] for key, ap in runs.items() if key in baseline and runs is not baseline]
        gain = f"{fmean(gains):+.1f}" if gains else ""
        gain += f" ± {stdev(gains) / len(gains) ** 0.5:.1f}" if len(gains) > 1 else ""
        print(f"| {variant} | {' | '.join(cells)} | {fmean(runs.values()):.1f} | {gain} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--targets", nargs="*", default=[])
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=["one-path"])
    parser.add_argument("--seeds", nargs="+", type=int, default=[0])
    parser.add_argument("--small", action="store_true", help=shrink.__doc__)
    args = parser.parse_args()
    labels, folder = read_labels(args.labels), args.out / ("small" if args.small else "default")
    folder.mkdir(parents=True, exist_ok=True)
    for seed, target, variant in product(args.seeds, args.targets, args.variants):
        path = folder / quote(f"{variant} {target} {seed}.json", safe=" ")
        if not path.exists():
            path.write_text(json.dumps(run_one(labels, variant, target, seed, args)))
    print_table([json.loads(path.read_bytes()) for path in folder.glob("*.json")])


if __name__ == "__main__":
    main()
