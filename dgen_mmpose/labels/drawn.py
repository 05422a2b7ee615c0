"""Cartoon four-legged animals in AP-10K's layout, for the demo and the tests."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]

_LEG_JOINTS = {"front": ("shoulder", "elbow", "front_paw"), "back": ("hip", "knee", "back_paw")}
_LEGS = [f"{side}_{joint}" for joints in _LEG_JOINTS.values() for side in ("left", "right") for joint in joints]
KEYPOINTS = ("left_eye", "right_eye", "nose", "neck", "root_of_tail", *_LEGS)
_BONES = [[1, 2], [1, 3], [2, 3], [3, 4], [4, 5], [4, 6], [4, 9], [5, 12], [5, 15]] + [
    [joint, joint + 1] for top in (6, 9, 12, 15) for joint in (top, top + 1)
]
_SIDE = 160


class Species(NamedTuple):
    """Lengths are in units of the back's, from the neck to the root of the tail. The coat is BGR."""

    family: str
    leg: float
    neck: float
    girth: float
    head: float
    tail: float
    coat: tuple[int, int, int]
    horns: bool = False


SPECIES = {
    "antelope": Species("Bovidae", 0.80, 0.38, 0.19, 0.17, 0.15, (80, 145, 200), horns=True),
    "bison": Species("Bovidae", 0.62, 0.22, 0.28, 0.22, 0.30, (70, 95, 135), horns=True),
    "sheep": Species("Bovidae", 0.60, 0.28, 0.25, 0.17, 0.12, (195, 210, 215)),
    "horse": Species("Equidae", 0.90, 0.48, 0.21, 0.18, 0.50, (60, 105, 170)),
    "fox": Species("Canidae", 0.55, 0.25, 0.15, 0.17, 0.55, (50, 125, 225)),
    "wolf": Species("Canidae", 0.72, 0.30, 0.18, 0.20, 0.45, (150, 150, 155)),
    "lion": Species("Felidae", 0.68, 0.26, 0.21, 0.23, 0.60, (110, 180, 215)),
}


def draw_dataset(root: Path, per_species: int, seed: int = 0) -> None:
    """Write `data/` and the three label files of split 1, with a tenth each for validation and test."""
    rng = np.random.default_rng(seed)
    for folder in ("data", "annotations"):
        (root / folder).mkdir(parents=True)
    categories = [
        dict(id=number, name=name, supercategory=species.family, keypoints=KEYPOINTS, skeleton=_BONES)
        for number, (name, species) in enumerate(SPECIES.items(), start=1)
    ]
    parts: dict[str, Any] = {
        part: dict(info={}, images=[], annotations=[], categories=categories) for part in ("train", "val", "test")
    }
    for category, (name, species) in enumerate(SPECIES.items(), start=1):
        for i in range(per_species):
            picture, points, box = draw_animal(species, rng)
            number, file_name = category * per_species + i, f"{name}_{i:03}.jpg"
            (root / "data" / file_name).write_bytes(cv2.imencode(".jpg", picture)[1].tobytes())
            part = parts[{0: "val", 1: "test"}.get(i % 10, "train")]
            part["images"].append(dict(id=number, file_name=file_name, width=_SIDE, height=_SIDE))
            keypoints = np.column_stack([points.round(1), np.full(len(points), 2)]).ravel().tolist()
            part["annotations"].append(
                dict(id=number, image_id=number, category_id=category, bbox=box, area=box[2] * box[3], iscrowd=0)
                | dict(keypoints=keypoints, num_keypoints=len(points))
            )
    for name, part in parts.items():
        (root / f"annotations/ap10k-{name}-split1.json").write_text(json.dumps(part))


def draw_animal(species: Species, rng: np.random.Generator) -> tuple[NDArray[Any], Points, list[int]]:
    """A BGR picture, its (17, 2) keypoints and its xywh box."""
    pose = _pose(species, rng)
    corners = np.array(list(pose.values()))
    unit = rng.uniform(0.65, 0.8) * _SIDE / np.ptp(corners, axis=0).max()
    facing_left = rng.random() < 0.5
    middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
    place = _SIDE / 2 + rng.uniform(-5, 5, 2)
    at = {name: (point - middle) * (unit if facing_left else -unit, unit) + place for name, point in pose.items()}

    scenery = rng.uniform((60, 110, 50), (200, 210, 150), (5, 5, 3)).astype(np.uint8)
    picture = cv2.resize(scenery, (_SIDE, _SIDE), interpolation=cv2.INTER_CUBIC)
    outline = np.zeros((_SIDE, _SIDE), np.uint8)
    coat = np.array(species.coat) * rng.uniform(0.85, 1.15, 3)

    def stroke(start: str, end: str, width: float, colour: Any) -> None:
        a, b = (np.rint(at[name] * 16).astype(int).tolist() for name in (start, end))
        for canvas, paint in ((picture, np.broadcast_to(colour, 3).tolist()), (outline, (255,))):
            cv2.line(canvas, a, b, paint, max(2, round(width * unit)), cv2.LINE_AA, shift=4)

    def legs(side: str, shade: float) -> None:
        for top, bend, paw in _LEG_JOINTS.values():
            stroke(f"{side}_{top}", f"{side}_{bend}", 0.11, coat * shade)
            stroke(f"{side}_{bend}", f"{side}_{paw}", 0.07, coat * shade * 0.9)

    legs("far", 0.5)
    stroke("root_of_tail", "tail_tip", 0.06, coat * 0.7)
    stroke("chest", "rump", 2 * species.girth, coat)
    stroke("neck", "head", species.head, coat)
    legs("near", 1.3)
    if species.horns:
        stroke("head", "horn_tip", 0.04, 230)
    stroke("head", "head", 2 * species.head, coat * 1.1)
    stroke("head", "nose", 0.9 * species.head, coat * 1.1)
    for spot, width, shade in (
        ("nose", 0.08, 20),
        ("far_eye", 0.05, 40),
        ("near_eye", 0.11, 255),
        ("near_eye", 0.05, 0),
    ):
        stroke(spot, spot, width, shade)

    # An animal that faces left shows its left side.
    near, far = ("left", "right") if facing_left else ("right", "left")
    points = np.array([at[name.replace(near, "near").replace(far, "far")] for name in KEYPOINTS])
    return picture, points, list(cv2.boundingRect(outline))


def _pose(species: Species, rng: np.random.Generator) -> dict[str, Points]:
    """Keypoints and other landmarks of an animal that faces left, with y downwards."""

    def reach(start: Points, length: float, degrees: float, spread: float) -> Points:
        angle = np.deg2rad(degrees + rng.uniform(-spread, spread))
        return start + length * rng.uniform(0.9, 1.1) * np.array([np.cos(angle), np.sin(angle)])

    girth, size = species.girth, species.head
    pose = dict(neck=np.array([0.0, -0.4 * girth]), root_of_tail=np.array([1.0, -0.6 * girth]))
    pose |= dict(chest=np.array([0.7 * girth, 0.0]), rump=np.array([1 - 0.8 * girth, 0.0]))
    pose["tail_tip"] = reach(pose["root_of_tail"], species.tail, 20, 50)
    head = pose["head"] = reach(pose["neck"], species.neck + 0.5 * size, 225, 25)
    pose["horn_tip"] = reach(head, 2.2 * size, 290, 10)
    pose["nose"] = reach(head, 1.6 * size, 160, 15)
    pose["near_eye"], pose["far_eye"] = head + size * np.array([0.2, -0.2]), head + size * np.array([-0.6, -0.45])
    for body, (top, bend, paw) in zip(("chest", "rump"), _LEG_JOINTS.values(), strict=True):
        stride = rng.choice([-1, 1]) * rng.uniform(8, 28)
        for side, sign in (("near", 1), ("far", -1)):
            pose[f"{side}_{top}"] = pose[body] + (0.04 * sign, 0.5 * girth)
            pose[f"{side}_{bend}"] = reach(pose[f"{side}_{top}"], species.leg / 2, 90 + sign * stride, 6)
            pose[f"{side}_{paw}"] = reach(pose[f"{side}_{bend}"], species.leg / 2, 85 + sign * stride, 20)
    return pose
