"""Describes labels in plain text."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from terminaltables import AsciiTable

from dgen_mmpose.core.text import counted, printable
from dgen_mmpose.poses.folds import ROLES
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.skeleton import DEFAULT_SIGMA

NEVER_MIRRORED = "The keypoints' names show no left-right pair, so pictures are never mirrored."


def summarise(labels: Labels) -> str:
    """Counts by species and by keypoint, with the pairs and sigmas that training and scoring will use."""
    skeleton, instances = labels.skeleton, labels.instances
    animals = Counter((animal.species, animal.family) for animal in instances)
    pictures = defaultdict(set)
    labelled = np.zeros(len(skeleton.names), dtype=int)
    for animal in instances:
        pictures[animal.species, animal.family].add(animal.image)
        labelled += animal.keypoints[:, 2] > 0
    twins = {a: skeleton.names[b] for pair in skeleton.pairs for a, b in (pair, pair[::-1])}
    lines = [
        f"{counted(len(instances), 'animal')} of {len({species for species, _ in animals}):,} species in "
        f"{counted(len({animal.image for animal in instances}), 'picture')}, "
        f"with {counted(len(skeleton.names), 'keypoint')} and {counted(len(skeleton.pairs), 'left-right pair')}.",
        "",
        *_table(
            ("species", "family", "animals", "pictures"),
            [(*key, animals[key], len(pictures[key])) for key in sorted(animals, key=lambda key: key[0].casefold())],
        ),
        "",
        *_table(
            ("keypoint", "pair", "labelled", "sigma"),
            [(name, twins.get(i, "-"), int(labelled[i]), skeleton.sigmas[i]) for i, name in enumerate(skeleton.names)],
        ),
        "",
    ]
    splits = Counter(animal.origin.split or "train" for animal in instances)
    if len(splits) > 1:
        lines.append(f"They come divided: {', '.join(f'{splits[role]:,} {role}' for role in ROLES if role in splits)}.")
    if recordings := {animal.origin.recording for animal in instances} - {None}:
        lines.append(f"The frames are from {counted(len(recordings), 'recording')}.")
    if not skeleton.pairs:
        lines.append(NEVER_MIRRORED)
    if DEFAULT_SIGMA in skeleton.sigmas:
        lines.append(f"A sigma of {DEFAULT_SIGMA} is the default, for keypoints that have no published one.")
    if never := [printable(name) for name, count in zip(skeleton.names, labelled, strict=True) if not count]:
        lines.append(f"Never labelled, so a model cannot learn them: {', '.join(never)}.")
    return "\n".join(lines).rstrip()


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    """Two columns of names, then numbers. Nothing is cut or wrapped, so the output can be searched."""
    table = AsciiTable([[printable(str(value)) for value in row] for row in (header, *rows)])
    table.outer_border = table.inner_column_border = table.inner_heading_row_border = False
    table.justify_columns = dict.fromkeys(range(2, len(header)), "right")
    return [line[1:].rstrip() for line in table.table.splitlines()]
