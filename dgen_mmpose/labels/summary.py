"""Describes labels in plain text."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from dgen_mmpose.labels.model import Labels
from dgen_mmpose.labels.report import printable
from dgen_mmpose.labels.skeleton import DEFAULT_SIGMA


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
        f"{_count(len(instances), 'animal')} of {len({species for species, _ in animals}):,} species in "
        f"{_count(len({animal.image for animal in instances}), 'picture')}, "
        f"with {_count(len(skeleton.names), 'keypoint')} and {_count(len(skeleton.pairs), 'left-right pair')}.",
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
    if not skeleton.pairs:
        lines.append("There are no left-right pairs, so a mirrored picture keeps each keypoint's name.")
    if DEFAULT_SIGMA in skeleton.sigmas:
        lines.append(f"A sigma of {DEFAULT_SIGMA} is the default, for keypoints that have no published one.")
    if never := [printable(name) for name, count in zip(skeleton.names, labelled, strict=True) if not count]:
        lines.append(f"Never labelled, so a model cannot learn them: {', '.join(never)}.")
    return "\n".join(lines).rstrip()


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    """Two columns of names, then numbers. Nothing is cut or wrapped, so the output can be searched."""
    cells = [[printable(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        lines.append("  ".join(cell + gaps[i] if i < 2 else gaps[i] + cell for i, cell in enumerate(row)))
    return lines


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
