"""A decomposition as text, as JSON and as a picture."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.figures import save_figure
from dgen_mmpose.core.text import counted


@dataclass(frozen=True)
class Decomposition:
    """The concept of each named joint, of the `k` asked for. `purity` is per joint, where there was a vote."""

    method: str
    k: int
    names: Sequence[str]
    concepts: NDArray[np.int64]
    purity: NDArray[np.float64] | None = None

    @classmethod
    def load(cls, folder: Path, names: Sequence[str], concepts: NDArray[np.int64]) -> "Decomposition":
        """A checkpoint's table, with what `save` recorded of it, if that is still in the folder."""
        path = folder / "concepts.json"
        if not path.exists():
            return cls("stored", int(concepts.max()) + 1, names, concepts, None)
        record = json.loads(path.read_bytes())
        purity = np.array([record["purity"].get(name, np.nan) for name in names]) if record.get("purity") else None
        return cls(record["method"], int(record["asked_for"]), names, concepts, purity)

    @property
    def groups(self) -> dict[int, list[str]]:
        """The joints of each concept that has any."""
        return {
            int(c): [self.names[j] for j in np.flatnonzero(self.concepts == c).tolist()]
            for c in np.unique(self.concepts[self.concepts >= 0])
        }

    @property
    def collapsed(self) -> bool:
        return len(self.groups) < self.k

    def describe(self) -> str:
        lines = [f"The {self.method} decomposition gave {counted(len(self.groups), 'concept')}"]
        if self.collapsed:
            lines[0] += f", not the {self.k} asked for"
        if self.purity is not None:
            lines[0] += f" (mean vote purity {np.nanmean(self.purity):.2f})"
        lines += [f"  concept {c}: {', '.join(names)}" for c, names in self.groups.items()]
        if others := int((self.concepts < 0).sum()):
            lines.append(f"  with no window: {counted(others, 'joint')}")
        return "\n".join(lines)

    def save(
        self, folder: Path, points: NDArray[np.floating], labelled: NDArray[np.bool_], edges: Sequence[Sequence[int]]
    ) -> None:
        """Write `concepts.json`, and `concepts.png` on the fullest of the (N, K, 2) poses."""
        voted = {} if self.purity is None else dict(zip(self.names, self.purity.tolist(), strict=True))
        purity = {name: share for name, share in voted.items() if not np.isnan(share)}
        record = dict(method=self.method, asked_for=self.k, concepts=self.groups, purity=purity, text=self.describe())
        (folder / "concepts.json").write_text(json.dumps(record, indent=2), encoding="utf-8")
        fullest = labelled.sum(axis=1).argmax()
        self._draw(folder / "concepts.png", np.where(labelled[fullest, :, None], points[fullest], np.nan), edges)

    def _draw(self, path: Path, pose: NDArray[np.floating], edges: Sequence[Sequence[int]]) -> None:
        from matplotlib.figure import Figure

        figure = Figure(figsize=(8, 6), layout="constrained")
        axes = figure.subplots()
        for edge in edges:
            axes.plot(*pose[list(edge)].T, color="0.8", zorder=1)
        if (self.concepts < 0).any():
            x, y = pose[self.concepts < 0].T
            axes.scatter(x, y, s=90, color="0.6", label="no window", zorder=2)
        for concept in self.groups:
            x, y = pose[self.concepts == concept].T
            axes.scatter(x, y, s=90, color=f"C{concept}", label=f"concept {concept}", zorder=2)
        for joint, (name, point) in enumerate(zip(self.names, pose, strict=True)):
            text = name if self.purity is None else f"{name} {self.purity[joint]:.0%}"
            axes.annotate(text, point, xytext=(6, 4), textcoords="offset points", fontsize=8, parse_math=False)
        axes.set(aspect="equal", title=self.describe().splitlines()[0])
        axes.invert_yaxis()
        axes.axis("off")
        figure.legend(loc="outside lower center", ncols=min(len(set(self.concepts.tolist())), 6), frameon=False)
        save_figure(figure, path)
