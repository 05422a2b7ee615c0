"""Joins checked drafts into one `Labels`, by keypoint name."""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce

import numpy as np

from dgen_mmpose.labels.draft import Draft, Floats
from dgen_mmpose.labels.findings import Findings, check_counts
from dgen_mmpose.labels.origins import trace_origins
from dgen_mmpose.poses.animals import NO_ORIGIN, Instance
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.names import group_key
from dgen_mmpose.poses.skeleton import Skeleton

#: Two files label the same animal where most of their points are within this share of its box.
SAME_ANIMAL = 0.02
_ALL = "All labels"


def join_drafts(drafts: list[Draft], findings: Findings) -> Labels:
    """Every draft must be validated, and name a species for each animal."""
    _check_joinable(drafts, findings)
    skeleton = reduce(Skeleton.join, [draft.skeleton for draft in drafts])
    check_counts(sum(len(draft.points) for draft in drafts), len(skeleton.names))
    species = _spellings((name for draft in drafts for name in draft.species), findings)
    families = _spellings((name for draft in drafts for name in draft.families), findings)
    family_of = _family_by_species(drafts, species, families, findings)
    origins = trace_origins(drafts)
    instances: list[Instance] = []
    unlabelled: list[Instance] = []
    seen: dict[tuple[str, object], Instance] = {}
    earlier: dict[str, list[Instance]] = {}
    for draft in drafts:
        points = _reorder(draft, skeleton)
        labelled = points[..., 2].sum(axis=1).tolist()
        boxes, areas, crowds = draft.boxes.tolist(), draft.areas.tolist(), draft.crowds.tolist()
        picture_of = draft.picture_of.tolist()
        first_new = len(instances)
        repeats, shared = [], []
        for row in np.flatnonzero(~np.isnan(draft.boxes[:, 0])).tolist():
            image, name = draft.pictures[picture_of[row]], species[draft.species[row]]
            family = families.get(draft.families[row]) or family_of.get(name, name)
            box, keypoints, origin = tuple(boxes[row]), points[row], origins.get(image, NO_ORIGIN)
            animal = Instance(
                image, box, keypoints, areas[row], name, family, origin, crowds[row], draft.tracks.get(row)
            )
            mark = hash(keypoints.tobytes()) if labelled[row] else (box, name, animal.crowd)
            twin = seen.setdefault((image, mark), animal)
            same_points = True
            if twin is animal and labelled[row] and image in earlier:
                twin, same_points = _find_twin(animal, earlier[image])
                if twin is animal:
                    shared.append(image)
            if twin is animal:
                (instances if labelled[row] else unlabelled).append(animal)
            elif same_points and twin.species == name:
                repeats.append(draft.record(row))
            else:
                how = f"as {name!r} and not {twin.species!r}" if same_points else "with other points"
                cause = f"{draft.record(row)} labels an animal in {image} a second time, {how}"
                findings.refuse(draft.path, cause, "Keep one of the two, or name only the file that is up to date.")
        if repeats:
            findings.note(draft.path, "Animals that were already read are not read twice", repeats)
        if shared:
            findings.note(
                draft.path, "It adds animals to pictures that another file labels", list(dict.fromkeys(shared))
            )
        if draft is not drafts[-1]:
            for animal in instances[first_new:]:
                earlier.setdefault(animal.image, []).append(animal)
    # That a suggested picture has no animal may be only the model's word.
    empty = dict.fromkeys(draft.pictures[i] for draft in drafts for i in sorted(draft.empty - draft.suggested))
    if empty:
        for animal in (*instances, *unlabelled):
            empty.pop(animal.image, None)
    empty_origins = {image: origins.get(image, NO_ORIGIN) for image in empty}
    return Labels(skeleton, instances, unlabelled, empty=empty_origins, made_in=drafts[0].made_in)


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


def _check_joinable(drafts: list[Draft], findings: Findings) -> None:
    first = drafts[0]
    for draft in drafts[1:]:
        if draft.numbered or first.numbered:
            if (draft.skeleton.names, draft.skeleton.pairs) == (first.skeleton.names, first.skeleton.pairs):
                findings.note(draft.path, f"Its unnamed keypoints are taken to be those of {first.path}, in order")
            else:
                unnamed, other = (draft, first) if draft.numbered else (first, draft)
                cause = f"its keypoints have no names, so they cannot be matched to those of {other.path}"
                findings.refuse(unnamed.path, cause, "List the names under `kpt_names`.")
        elif new := first.skeleton.lacks(draft.skeleton):
            findings.note(draft.path, f"Keypoints that {first.path} lacks are added", new)


def _reorder(draft: Draft, skeleton: Skeleton) -> Floats:
    if draft.skeleton.names == skeleton.names:
        return draft.points
    points = np.zeros((len(draft.points), len(skeleton.names), 3))
    points[:, skeleton.positions(draft.skeleton.names)] = draft.points
    return points


def _spellings(names: Iterable[str | None], findings: Findings) -> dict[str | None, str]:
    """Map each name to the first spelling of it."""
    first: dict[str, str] = {}
    spellings: dict[str | None, str] = {
        name: first.setdefault(group_key(name), name) for name in dict.fromkeys(names) if name
    }
    if merged := [f"{name!r} as {kept!r}" for name, kept in spellings.items() if name != kept]:
        findings.note(_ALL, "Names that differ only in letter case or spacing are merged", merged)
    return spellings


def _family_by_species(
    drafts: list[Draft], species: dict[str | None, str], families: dict[str | None, str], findings: Findings
) -> dict[str, str]:
    """The family that any source gives a species, for the sources that give none."""
    named: dict[str, dict[str, None]] = defaultdict(dict)
    for draft in drafts:
        for name, family in dict.fromkeys(zip(draft.species, draft.families, strict=True)):
            if family:
                named[species[name]][families[family]] = None
    if split := [f"{name} ({' and '.join(found)})" for name, found in named.items() if len(found) > 1]:
        findings.note(_ALL, "Some species are in more than one family, and each animal keeps its own", split)
    return {name: next(iter(found)) for name, found in named.items()}
