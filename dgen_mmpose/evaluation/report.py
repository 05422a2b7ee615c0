"""Per-species scores, averaged and laid out for logs, people and programs."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np
from terminaltables import AsciiTable

from dgen_mmpose.evaluation.oks import Pose, average_precision
from dgen_mmpose.evaluation.pck import joint_errors, pck_by_joint
from dgen_mmpose.labels import DEFAULT_SIGMA, Labels
from dgen_mmpose.labels.names import group_key


@dataclass(frozen=True)
class Report:
    """Every mapping is by species. `seen` is empty where the checkpoint does not record its training."""

    scores: dict[str, dict[str, float]]
    instances: Mapping[str, int]
    families: Mapping[str, str]
    seen: Mapping[str, bool]
    pck_by_joint: dict[str, dict[str, float]]
    sigmas: Sequence[float]

    def nested(self) -> dict[str, Any]:
        """For JSON: the overall means, then `species`, `families`, and `seen` and `unseen` if there are such."""
        report = self._summary(self.scores, joints=True)
        report["species"] = {
            name: self._summary([name]) | dict(family=self.families[name], seen=self.seen.get(name))
            for name in self.scores
        }
        report["families"] = {
            family: self._summary([name for name in self.scores if self.families[name] == family])
            for family in sorted(set(self.families.values()))
        }
        for title, wanted in (("seen", True), ("unseen", False)):
            if names := [name for name, seen in self.seen.items() if seen == wanted]:
                report[title] = self._summary(names, joints=True)
        return report | dict(sigmas=[round(sigma, 6) for sigma in self.sigmas])

    def flat(self) -> dict[str, float]:
        """For MMEngine's logs: `AP`, `cat/AP`, `cat/seen` (1 or 0), `Felidae/AP` and so on."""
        report = self.nested()
        flat = {key: value for key, value in report.items() if isinstance(value, float)}
        for name, row in self._rows(report).items():
            flat |= {f"{name}/{key}": row[key] for key in ("AP", "PCK", "instances") if key in row}
        flat |= {f"{name}/seen": int(seen) for name, seen in self.seen.items()}
        return flat | {f"PCK/{joint}": share for joint, share in report.get("joints", {}).items()}

    def table(self) -> str:
        report = self.nested()
        columns = [key for key, value in report.items() if isinstance(value, float)]
        trained = {True: "yes", False: "no", None: "unknown"}
        rows = [["", "animals", "trained on", *columns]]
        for name, row in (*self._rows(report).items(), ("mean over species", report)):
            figures = (f"{row[column]:.3f}" if column in row else "" for column in columns)
            rows.append([name, row["instances"], trained[row["seen"]] if "family" in row else "", *figures])
        lines = [AsciiTable(rows).table]
        if seen := [name for name, seen in self.seen.items() if seen]:
            lines.append(f"The model was trained on {', '.join(seen)}: those scores say nothing of unseen species.")
        if set(report["sigmas"]) == {DEFAULT_SIGMA}:
            lines.append(f"This skeleton has no published sigmas, so AP uses {DEFAULT_SIGMA} for every keypoint.")
        return "\n".join(lines)

    def _rows(self, report: Mapping[str, Any]) -> dict[str, Any]:
        """Species, then the families that are not named like one, then seen and unseen if both are there."""
        rows = dict(report["species"])
        rows |= {name: row for name, row in report["families"].items() if name not in rows}
        if "seen" in report and "unseen" in report:
            rows |= {f"all {title}": report[title] for title in ("seen", "unseen")}
        return rows

    def _summary(self, names: Iterable[str], joints: bool = False) -> dict[str, Any]:
        names = list(names)
        summary: dict[str, Any] = _means([self.scores[name] for name in names])
        summary["instances"] = sum(self.instances[name] for name in names)
        if joints and self.pck_by_joint:
            summary["joints"] = _means([self.pck_by_joint.get(name, {}) for name in names])
        return summary


def score_poses(
    truth: Labels,
    poses: Sequence[Pose],
    seen: Iterable[str] | None,
    pck: float | None = None,
    between: Sequence[str] | None = None,
) -> Report:
    """`seen` names the species that the model was trained on, if known. `pck` needs each animal's pose, in order."""
    scores, trained, joints = average_precision(truth, poses), set(map(group_key, seen or ())), {}
    if pck is not None:
        errors = joint_errors(truth, np.stack([pose.keypoints[:, :2] for pose in poses]), between)
        species = np.array([animal.species for animal in truth.instances])
        for name in scores:
            if shares := pck_by_joint(errors[species == name], pck):
                scores[name]["PCK"] = fmean(shares.values())
                joints[name] = {truth.skeleton.names[joint]: share for joint, share in shares.items()}
    return Report(
        scores=scores,
        instances=Counter(animal.species for animal in truth.instances),
        families={animal.species: animal.family for animal in truth.instances},
        seen={} if seen is None else {name: group_key(name) in trained for name in scores},
        pck_by_joint=joints,
        sigmas=truth.skeleton.sigmas,
    )


def _means(rows: Sequence[Mapping[str, float]]) -> dict[str, float]:
    keys = dict.fromkeys(key for row in rows for key in row)
    return {key: fmean(row[key] for row in rows if key in row) for key in keys}
