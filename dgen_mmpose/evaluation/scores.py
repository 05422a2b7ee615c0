"""Scores, laid out for people, programs and logs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from terminaltables import AsciiTable

from dgen_mmpose.core.text import printable
from dgen_mmpose.poses.skeleton import DEFAULT_SIGMA

_SHARES = ("PCK", "AP", "AP50", "AP75", "AR")
_ERRORS = {"mean_error": "mean px", "median_error": "median px"}


@dataclass(frozen=True, eq=False)
class Scores(Mapping[str, Any]):
    """Reads as the JSON of `dgen test` does: `scores["median_error"]`, `scores["species"]["cat"]["AP"]`.

    Printed, it is that command's tables. `notes` are what the command would have said on the way.
    """

    figures: dict[str, Any]
    several_species_trained: bool = field(default=False, repr=False)
    notes: tuple[str, ...] = ()

    def __getitem__(self, key: str) -> Any:
        return self.figures[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.figures)

    def __len__(self) -> int:
        return len(self.figures)

    def __str__(self) -> str:
        return "\n".join([self._keypoint_table(), self._species_table(), *self._remarks()])

    def beside(self, key: str, other: "Scores") -> "Scores":
        """With the scores of the same animals in `found_boxes` or in `labelled_boxes`."""
        return replace(self, figures=self.figures | {key: other.figures})

    def flat(self) -> dict[str, float]:
        """For MMEngine's logs: `AP`, `cat/AP`, `cat/seen` (1 or 0), `Felidae/AP`, `PCK/Nose` and so on."""
        flat = {key: self[key] for key in (*_SHARES, *_ERRORS) if key in self}
        for name, row in (self["families"] | self["species"] | self._seen_and_unseen()).items():
            flat |= {f"{name}/{key}": row[key] for key in ("AP", "PCK", "instances") if key in row}
            if row.get("seen") is not None:
                flat[f"{name}/seen"] = int(row["seen"])
        return flat | {f"PCK/{name}": row["PCK"] for name, row in self["keypoints"].items() if "PCK" in row}

    def _seen_and_unseen(self) -> dict[str, Any]:
        if "seen" in self and "unseen" in self:
            return {"all seen": self["seen"], "all unseen": self["unseen"]}
        return {}

    def _keypoint_table(self) -> str:
        header = ["keypoint", "points", *_ERRORS.values(), self._title("PCK")]
        rows = [[name, row["points"], *_entries(row, ["PCK"])] for name, row in self["keypoints"].items()]
        return _table(header, rows)

    def _species_table(self) -> str:
        groups = list(self["species"].items())
        if len(groups) > 1:
            members = Counter(row["family"] for row in self["species"].values())
            groups += [(family, row) for family, row in self["families"].items() if members[family] > 1]
            groups += [*self._seen_and_unseen().items(), ("all", self.figures)]
        everyone = groups[-1][0]
        if "new_pictures" in self:
            groups.append(("in new pictures", self["new_pictures"]))
        for key, own, other in (("found_boxes", "labelled", "found"), ("labelled_boxes", "found", "labelled")):
            if key in self:
                groups = [(f"{name}, {own} boxes", row) for name, row in groups]
                groups.append((f"{everyone}, {other} boxes", self[key]))
                if "new_pictures" in self[key]:
                    groups.append((f"in new pictures, {other} boxes", self[key]["new_pictures"]))
        header = ["", "animals", *_ERRORS.values(), *map(self._title, _SHARES)]
        rows = [[name, row["instances"], *_entries(row, _SHARES)] for name, row in groups]
        if self.several_species_trained or "unseen" in self:
            header.append("species trained on")
            answers = {True: "yes", False: "no", None: "unknown"}
            for line, (_, row) in zip(rows, groups, strict=True):
                line.append(answers[row["seen"]] if "family" in row else "")
        return _table(header, rows)

    def _title(self, key: str) -> str:
        return f"PCK@{self['pck_threshold']:g}" if key == "PCK" else key

    def _remarks(self) -> Iterator[str]:
        between = self["pck_between"]
        size = f"the distance from {between[0]} to {between[1]}" if between else "the box's longer side"
        yield printable(f"PCK is the share of points within {self['pck_threshold']:g} times {size} of their label.")
        if set(self["sigmas"]) == {DEFAULT_SIGMA}:
            yield f"This skeleton has no published sigmas, so AP uses {DEFAULT_SIGMA} for every keypoint."
        total, trained = self["instances"], self["in_training_pictures"]
        if "found_boxes" in self or "labelled_boxes" in self:
            yield "With found boxes, the model found the animals by itself, as it does in dgen predict."
        if missed := total - self.get("found_boxes", self)["found"]:
            yield f"Not found: {missed:,} of {total:,} animals. They lower PCK and AP, but have no pixel error."
        if trained == total:
            yield "The model was trained on every one of these pictures, so the scores say nothing of new ones."
        elif trained:
            yield (
                f"The model was trained on the pictures of {trained:,} of these {total:,} animals, "
                "which flatters every row but those for new pictures."
            )
        seen = [name for name, row in self["species"].items() if row["seen"]]
        if seen and self.several_species_trained:
            yield printable(f"The model was trained on {', '.join(seen)}: those scores say nothing of unseen species.")


def _entries(row: Mapping[str, Any], shares: Sequence[str]) -> list[str]:
    errors = [f"{row[key]:.2f}" if key in row else "" for key in _ERRORS]
    return errors + [f"{row[key]:.3f}" if key in row else "" for key in shares]


def _table(header: list[str], rows: list[list[Any]]) -> str:
    table = AsciiTable([header, *([printable(str(entry)) for entry in row] for row in rows)])
    table.justify_columns = dict.fromkeys(range(1, len(header)), "right")
    return table.table
