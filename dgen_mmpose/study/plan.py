"""Turns a study's request into its jobs, each in a folder named after all that decides its result."""

import hashlib
import json
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from dgen_mmpose.config_files import LOADERS, LiteralConfig, set_fold
from dgen_mmpose.datasets.folds import member_of
from dgen_mmpose.errors import UserError
from dgen_mmpose.labels import Labels
from dgen_mmpose.labels.names import group_key
from dgen_mmpose.recipes import Request, build_config, fingerprint
from dgen_mmpose.study.job import Job
from dgen_mmpose.study.methods import ORACLES, Method
from dgen_mmpose.study.presets import Preset

MAX_JOBS = 20_000


def plan_jobs(labels: Labels, grid: Preset, seeds: int, request: Request, out: Path, keep_weights: bool) -> list[Job]:
    """Seed by seed, so that a study which is cut short still compares every method."""
    methods = [Method.parse(name) for name in dict.fromkeys(grid.methods)]
    if (count := seeds * len(methods) * len(grid.targets)) > MAX_JOBS:
        raise UserError(f"This study has {count:,} runs, and the limit is {MAX_JOBS:,}.")
    data, jobs = _describe_data(labels), []
    label_file = out / f"labels-{data}.json"
    for target, domain in _spell(grid.targets, labels).items():
        base = build_config(labels, replace(request, hold_out=target), grid.within).to_dict()
        for method, seed in ((method, seed) for method in methods for seed in range(seeds)):
            config = LiteralConfig(deepcopy(base))
            method.apply(config, domain)
            if method.kind in ORACLES:
                set_fold(config, protocol=method.kind)
            config.randomness.seed = config.dgen.request.seed = seed
            key = _digest([version("dgen-mmpose"), data, grid.pck, _without_machine(config.to_dict())])
            set_fold(config, ann_file=str(label_file))
            if config.train_dataloader.sampler.get("views") and config.model.backbone.get("cache_gib"):
                config.model.backbone.setdefault("cache_dir", str(out / "features"))
            # Letter case may not tell folders apart, and a name may be dots alone, so the key does.
            folder = out / "runs" / f"{quote(target, safe=' ')[:80]}-{method.kind}-{seed}-{key}"
            jobs.append(Job(target, method.name, seed, folder, config.to_dict(), label_file, grid.pck, keep_weights))
    return sorted(jobs, key=lambda job: job.seed)


def _spell(targets: Sequence[str], labels: Labels) -> dict[str, str]:
    """Each target once, as the labels spell it, and whether it is a `species` or a `family`."""
    member_of(targets, labels.instances)
    known = {group_key(a.family): (a.family, "family") for a in labels.instances}
    known |= {group_key(a.species): (a.species, "species") for a in labels.instances}
    return dict(known[group_key(target)] for target in targets)


def _describe_data(labels: Labels) -> str:
    """Changes with the labels, and with a picture that is replaced by one of another size."""
    animals = [*labels.instances, *labels.unlabelled]
    groups = {group: number for number, group in enumerate(dict.fromkeys(animal.group for animal in animals))}
    sizes = {image: Path(image).stat().st_size for image in {animal.image for animal in animals}}
    details = [(a.species, a.family, groups[a.group], float(a.area), sizes[a.image]) for a in animals]
    return _digest([fingerprint(labels), repr(labels.skeleton), details])


def _without_machine(config: dict[str, Any]) -> dict[str, Any]:
    for loader in filter(None, map(config.get, LOADERS)):
        for key in ("num_workers", "persistent_workers"):
            loader.pop(key, None)
    return config


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
