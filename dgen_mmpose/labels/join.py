"""Joins checked drafts into one `Labels`, by keypoint name."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce

import numpy as np

from dgen_mmpose.labels.draft import Draft, Floats
from dgen_mmpose.labels.model import Instance, Labels
from dgen_mmpose.labels.names import group_key
from dgen_mmpose.labels.report import Report, check_counts
from dgen_mmpose.labels.skeleton import Skeleton

#: Two files label the same animal where most of their points are within this share of its box.
SAME_ANIMAL = 0.02
_ALL = "All labels"


def join_drafts(drafts: list[Draft], report: Report) -> Labels:
    """Every draft must be validated, and name a species for each animal."""
    _check_joinable(drafts, report)
    skeleton = reduce(Skeleton.join, [draft.skeleton for draft in drafts])
    check_counts(sum(len(draft.points) for draft in drafts), len(skeleton.names))
    species = _spellings((name for draft in drafts for name in draft.species), report)
    families = _spellings((name for draft in drafts for name in draft.families), report)
    family_of = _family_by_species(drafts, species, families, report)
    group_of = _group_by_picture(drafts)
    instances: list[Instance] = []
    unlabelled: list[Instance] = []
    seen: dict[tuple[str, object], Instance] = {}
    earlier: dict[str, list[Instance]] = {}
    for draft in drafts:
        points = _reorder(draft, skeleton)
        labelled = points[..., 2].sum(axis=1).tolist()
        boxes, areas, crowds = draft.boxes.tolist(), draft.areas.tolist(), draft.crowds.tolist()
        picture_of, start, repeats, shared = draft.picture_of.tolist(), len(instances), [], []
        for row in np.flatnonzero(~np.isnan(draft.boxes[:, 0])).tolist():
            image, name = draft.pictures[picture_of[row]], species[draft.species[row]]
            family = families.get(draft.families[row]) or family_of.get(name, name)
            box, keypoints = tuple(boxes[row]), points[row]
            animal = Instance(image, box, keypoints, areas[row], name, family, group_of.get(image), crowds[row])
            mark = hash(keypoints.tobytes()) if labelled[row] else (box, name, animal.crowd)
            twin, same = seen.setdefault((image, mark), animal), True
            if twin is animal and labelled[row] and image in earlier:
                twin, same = _find_twin(animal, earlier[image])
                shared += [image] * (twin is animal)
            if twin is animal:
                (instances if labelled[row] else unlabelled).append(animal)
            elif same and twin.species == name:
                repeats.append(draft.record(row))
            else:
                how = f"as {name!r} and not {twin.species!r}" if same else "with other points"
                cause = f"{draft.record(row)} labels an animal in {image} a second time, {how}"
                report.refuse(draft.path, cause, "Keep one of the two, or name only the file that is up to date.")
        if repeats:
            report.note(draft.path, "Animals that were already read are not read twice", repeats)
        if shared:
            report.note(draft.path, "It adds animals to pictures that another file labels", list(dict.fromkeys(shared)))
        if draft is not drafts[-1]:
            for animal in instances[start:]:
                earlier.setdefault(animal.image, []).append(animal)
    return Labels(skeleton, instances, unlabelled)


def _find_twin(animal: Instance, others: list[Instance]) -> tuple[Instance, bool]:
    """The same animal in another file, or else `animal`; and whether only rounding tells them apart."""
    mine = animal.keypoints[:, 2] > 0
    near = animal
    for other in others:
        theirs = other.keypoints[:, 2] > 0
        gaps = np.abs(animal.keypoints - other.keypoints)[mine & theirs].max(axis=1)
        if np.array_equal(mine, theirs) and gaps.max() <= 1:
            return other, True
        if len(gaps) > 1 and np.median(gaps) <= SAME_ANIMAL * max(animal.box[2:]):
            near = other
    return near, False


def _check_joinable(drafts: list[Draft], report: Report) -> None:
    first = drafts[0]
    for draft in drafts[1:]:
        if draft.numbered or first.numbered:
            if (draft.skeleton.names, draft.skeleton.pairs) == (first.skeleton.names, first.skeleton.pairs):
                report.note(draft.path, f"Its unnamed keypoints are taken to be those of {first.path}, in order")
            else:
                unnamed, other = (draft, first) if draft.numbered else (first, draft)
                cause = f"its keypoints have no names, so they cannot be matched to those of {other.path}"
                report.refuse(unnamed.path, cause, "List the names under `kpt_names`.")
        else:
            positions = first.skeleton.positions(draft.skeleton.names)
            if new := [name for name, place in zip(draft.skeleton.names, positions, strict=True) if place < 0]:
                report.note(draft.path, f"Keypoints that {first.path} lacks are added", new)


def _reorder(draft: Draft, skeleton: Skeleton) -> Floats:
    if draft.skeleton.names == skeleton.names:
        return draft.points
    points = np.zeros((len(draft.points), len(skeleton.names), 3))
    points[:, skeleton.positions(draft.skeleton.names)] = draft.points
    return points


def _spellings(names: Iterable[str | None], report: Report) -> dict[str | None, str]:
    """Map each name to the first spelling of it."""
    first: dict[str, str] = {}
    spellings: dict[str | None, str] = {
        name: first.setdefault(group_key(name), name) for name in dict.fromkeys(names) if name
    }
    if merged := [f"{name!r} as {kept!r}" for name, kept in spellings.items() if name != kept]:
        report.note(_ALL, "Names that differ only in letter case or spacing are merged", merged)
    return spellings


def _family_by_species(
    drafts: list[Draft], species: dict[str | None, str], families: dict[str | None, str], report: Report
) -> dict[str, str]:
    """The family that any source gives a species, for the sources that give none."""
    named: dict[str, dict[str, None]] = defaultdict(dict)
    for draft in drafts:
        for name, family in dict.fromkeys(zip(draft.species, draft.families, strict=True)):
            if family:
                named[species[name]][families[family]] = None
    if split := [f"{name} ({' and '.join(found)})" for name, found in named.items() if len(found) > 1]:
        report.note(_ALL, "Some species are in more than one family, and each animal keeps its own", split)
    return {name: next(iter(found)) for name, found in named.items()}


def _group_by_picture(drafts: list[Draft]) -> dict[str, str]:
    """Name each set of near-duplicates after its first picture, since files number their groups independently."""
    parent: dict[str, str] = {}

    def root(picture: str) -> str:
        while parent.setdefault(picture, picture) != picture:
            parent[picture] = parent[parent[picture]]
            picture = parent[picture]
        return picture

    for draft in drafts:
        leaders: dict[str, str] = {}
        for index, group in draft.groups.items():
            picture = draft.pictures[index]
            low, high = sorted((root(picture), root(leaders.setdefault(group, picture))))
            parent[high] = low
    return {picture: root(picture) for picture in parent}
