"""Turns a study's request into its trials, each in a folder named after all that decides its result."""

import hashlib
import json
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from dgen_mmpose import __version__
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.files import file_digest
from dgen_mmpose.plugin.config_files import LOADERS, LiteralConfig, set_fold
from dgen_mmpose.poses.folds import member_of
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.names import group_key
from dgen_mmpose.study.methods import ORACLES, Method
from dgen_mmpose.study.presets import Preset
from dgen_mmpose.study.trial import Trial
from dgen_mmpose.training.recipes import Request, build_config

MAX_TRIALS = 20_000


def plan_trials(
    labels: Labels, grid: Preset, seeds: int, request: Request, out: Path, keep_weights: bool
) -> list[Trial]:
    """Seed by seed, so that a study which is cut short still compares every method."""
    methods = [Method.parse(name) for name in dict.fromkeys(grid.methods)]
    if (count := seeds * len(methods) * len(grid.targets)) > MAX_TRIALS:
        raise UserError(f"This study has {count:,} runs, and the limit is {MAX_TRIALS:,}.")
    data, trials = _describe_data(labels), []
    label_file = out / f"labels-{data}.json"
    for target, domain in _spell(grid.targets, labels).items():
        base = build_config(labels, replace(request, hold_out=target), grid.within).to_dict()
        for method, seed in ((method, seed) for method in methods for seed in range(seeds)):
            config = LiteralConfig(deepcopy(base))
            method.apply(config, domain)
            if method.kind in ORACLES:
                set_fold(config, protocol=method.kind)
            config.randomness.seed = config.dgen.request.seed = seed
            key = _digest([__version__, data, grid.pck, _without_machine(config.to_dict())])
            set_fold(config, ann_file=str(label_file))
            if config.train_dataloader.sampler.get("views") and config.model.backbone.get("cache_gib"):
                config.model.backbone.setdefault("cache_dir", str(out / "features"))
            # Letter case may not tell folders apart, and a name may be dots alone, so the key does.
            folder = out / "runs" / f"{quote(target, safe=' ')[:80]}-{method.kind}-{seed}-{key}"
            trials.append(
                Trial(target, method.name, seed, folder, config.to_dict(), label_file, grid.pck, keep_weights)
            )
    return sorted(trials, key=lambda trial: trial.seed)


def _spell(targets: Sequence[str], labels: Labels) -> dict[str, str]:
    """Each target once, as the labels spell it, and whether it is a `species` or a `family`."""
    member_of(targets, labels.instances)
    known = {group_key(a.family): (a.family, "family") for a in labels.instances}
    known |= {group_key(a.species): (a.species, "species") for a in labels.instances}
    return dict(known[group_key(target)] for target in targets)


def _describe_data(labels: Labels) -> str:
    """The labels' fingerprint, with all else that a result depends on: the folds, the areas and the pictures."""
    animals = [*labels.instances, *labels.unlabelled]
    units = {unit: number for number, unit in enumerate(dict.fromkeys(animal.unit for animal in animals))}
    digests = {image: file_digest(image) for image in {animal.image for animal in animals}}
    details = [
        (a.species, a.family, units[a.unit], a.origin.recording, a.origin.frame, float(a.area), digests[a.image])
        for a in animals
    ]
    return _digest([labels.fingerprint(), repr(labels.skeleton), details])


def _without_machine(config: dict[str, Any]) -> dict[str, Any]:
    for loader in filter(None, map(config.get, LOADERS)):
        for key in ("num_workers", "persistent_workers"):
            loader.pop(key, None)
    return config


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
