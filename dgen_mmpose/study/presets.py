"""The grids of the paper's tables and ablations, and the figures that it gives for them."""

import csv
from dataclasses import dataclass
from pathlib import Path

from dgen_mmpose.poses.names import group_key
from dgen_mmpose.study.methods import PAPER_METHODS

#: With fewer animals than this share of the paper's count, the labels are not the paper's data set.
_SAME_DATA = 0.8

with Path(__file__).with_name("paper.csv").open(encoding="utf-8") as _file:
    _FIGURES = {(row["protocol"], row["target"]): row for row in csv.DictReader(_file)}


@dataclass(frozen=True)
class Preset:
    """`protocol` names rows of `paper.csv`. `within` is as for a fold, and `pck` a threshold in place of AP."""

    protocol: str
    targets: tuple[str, ...]
    methods: tuple[str, ...]
    within: tuple[str, ...] = ()
    pck: float | None = None

    def figure(self, target: str, method: str, animals: int) -> float | None:
        """The paper's score in percent, if it has one for this target, of which the labels have so many animals."""
        for (protocol, name), row in _FIGURES.items():
            if (protocol, group_key(name)) == (self.protocol, group_key(target)) and row.get(method):
                return float(row[method]) if animals >= _SAME_DATA * int(row["animals"] or 0) else None
        return None


def _targets(protocol: str) -> tuple[str, ...]:
    return tuple(target for own, target in _FIGURES if own == protocol)


_BOVIDAE = ("antelope", "argali sheep", "bison", "buffalo", "cow", "sheep")
_FAMILIES = _targets("across-families")
_PLAIN = ("random", "heuristic", "geometric")
_ABLATIONS = {
    "attention": (*_PLAIN, *(f"{kind}:attention=on" for kind in _PLAIN), "attention"),
    "k": (
        *(f"{kind}:k={k}" for kind in ("attention", "geometric", "random") for k in (3, 6, 9)),
        "random:k=1",
        "random:k=17",
    ),
    "blocks": tuple(f"{kind}:blocks={n}" for kind in ("heuristic", "geometric", "attention") for n in (0, 1, 2, 3)),
    "positions": ("attention", "attention:positions=true"),
}
_KINGDOM = ("erm", "oracle", "swad", "fish", "heuristic", "geometric", "attention")

PRESETS = {
    "table1": Preset("within-family", _targets("within-family"), PAPER_METHODS, ("own family",)),
    "table2": Preset("across-families", _FAMILIES, PAPER_METHODS, _FAMILIES),
    "table3": Preset("animal-pose", _targets("animal-pose"), tuple(m for m in PAPER_METHODS if m != "oracle-full")),
    "table4": Preset("animal-kingdom", _targets("animal-kingdom"), _KINGDOM, pck=0.05),
}
for _name, _methods in _ABLATIONS.items():
    PRESETS[f"{_name}-within"] = Preset("within-family", _BOVIDAE, ("erm", *_methods), ("own family",))
    PRESETS[f"{_name}-across"] = Preset("across-families", _FAMILIES, ("erm", *_methods), _FAMILIES)
