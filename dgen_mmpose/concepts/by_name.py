"""Concepts from the names of the joints."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.errors import UserError, unknown_name
from dgen_mmpose.poses.names import words
from dgen_mmpose.poses.skeleton import Skeleton

HEAD, FORE, HIND = range(3)

# The first match decides: Mouth_Back_Left is on the head, L_B_Elbow is behind, and a horse's Nearknee is in front.
_ANATOMY = (
    (HEAD, r"head|eye|\bear|nose|nostril|snout|muzzle|mouth|jaw|chin\b|beak|tongue|throat|neck|antler|horn"),
    (FORE, r"torso|spine"),
    (HIND, r"hind|back|rear|tail"),
    (FORE, r"front|fore|shoulder|elbow|wrist|hand|finger|wither|girth|chest|wing|(near|off) ?knee"),
    (HIND, r"hip|thigh|knee|stifle|hock|ankle|ischium|foot|toe"),
)


def heuristic_concepts(names: Sequence[str]) -> NDArray[np.int64]:
    """Head, forequarters and hindquarters."""
    parts = [
        next((part for part, pattern in _ANATOMY if re.search(pattern, " ".join(words(name)))), None) for name in names
    ]
    if unplaced := [name for name, part in zip(names, parts, strict=True) if part is None]:
        raise UserError(f"Cannot tell head, fore or hind from the names {unplaced}. List the groups by joint name.")
    return np.array(parts)


def explicit_concepts(names: Sequence[str], groups: Sequence[Sequence[str]], whole: bool = True) -> NDArray[np.int64]:
    """The given groups of joint names. If `whole`, they must hold every joint, and otherwise the rest get -1."""
    skeleton = Skeleton.from_names(names)
    concepts = np.full(len(names), -1)
    for concept, group in enumerate(groups):
        for name, joint in zip(group, skeleton.positions(group), strict=True):
            if joint < 0:
                raise unknown_name("joint", name, names)
            if concepts[joint] >= 0:
                raise UserError(f"The joint {name!r} is listed twice in the groups.")
            concepts[joint] = concept
    missing = [name for name, concept in zip(names, concepts, strict=True) if concept < 0]
    if missing and whole:
        raise UserError(f"The joints {missing} are in no group.")
    return concepts
