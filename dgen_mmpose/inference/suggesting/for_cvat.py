"""COCO keypoints in the layout of CVAT's own exports, with the skeleton that a task there needs."""

import json
from html import escape
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.inference.suggesting.candidates import Candidate
from dgen_mmpose.inference.suggesting.handout import Handout, shown_poses
from dgen_mmpose.inference.writers.coco import coco_category
from dgen_mmpose.labels.suggested import marked
from dgen_mmpose.poses.animals import UNKNOWN, VISIBLE, box_around

PACKAGES = ()
FILE = "annotations/person_keypoints_default.json"
SKELETON_FILE = "cvat-labels.json"
ADVICE = (
    f"Make a CVAT task of images/default, with {SKELETON_FILE} as its raw labels, and upload {FILE} as COCO Keypoints. "
    "Correct it, export it in that format, and unpack it in this folder. An animal counts once you have moved one of "
    "its points."
)


def write(folder: Path, handout: Handout) -> dict[Candidate, Path]:
    files = handout.place_pictures([(folder / "images/default", handout.chosen)])
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image_id, (candidate, file) in enumerate(files.items(), start=1):
        width, height = candidate.frame.size
        images.append(dict(id=image_id, file_name=file.name, width=width, height=height))
        for pose, shown in shown_poses(candidate.frame):
            annotations.append(dict(id=len(annotations) + 1, image_id=image_id) | _annotation(pose, shown))
    coco = dict(
        info=dict(description="Model-labelled suggestions, to be corrected"),
        licenses=[],
        categories=[coco_category(handout.skeleton, handout.species)],
        images=images,
        annotations=annotations,
    )
    (folder / FILE).parent.mkdir()
    (folder / FILE).write_text(json.dumps(coco), "ascii")
    (folder / SKELETON_FILE).write_text(json.dumps([_skeleton_label(handout)], indent=1), "ascii")
    return files


def _annotation(pose: NDArray[np.float64], shown: NDArray[np.bool_]) -> dict[str, Any]:
    """A point that is not shown keeps its place, where CVAT puts it if it is switched on."""
    places = marked(pose[:, :2])
    corners = np.reshape(box_around(places[shown]) or [places[shown][0]] * 2, (2, 2)).clip(min=0)
    width, height = (corners[1] - corners[0]).round(2).tolist()
    points = zip(places.tolist(), shown.tolist(), strict=True)
    return dict(
        category_id=1,
        keypoints=[value for place, is_shown in points for value in (*place, VISIBLE if is_shown else UNKNOWN)],
        num_keypoints=int(shown.sum()),
        bbox=[*marked(corners[0]).tolist(), width, height],
        area=round(width * height, 2),
        iscrowd=0,
        segmentation=[],  # CVAT refuses a file without it
    )


def _skeleton_label(handout: Handout) -> dict[str, Any]:
    """CVAT draws a new animal from a figure in SVG, 100 units a side."""
    skeleton, places = handout.skeleton, _figure(handout).round(1).tolist()
    lines = [
        f'<line x1="{places[a][0]}" y1="{places[a][1]}" x2="{places[b][0]}" y2="{places[b][1]}" '
        f'data-type="edge" data-node-from="{a + 1}" data-node-to="{b + 1}"></line>'
        for a, b in skeleton.edges
    ]
    circles = [
        f'<circle r="1" cx="{x}" cy="{y}" data-type="element node" data-element-id="{number}" '
        f'data-node-id="{number}" data-label-name="{escape(name)}"></circle>'
        for number, (name, (x, y)) in enumerate(zip(skeleton.names, places, strict=True), start=1)
    ]
    sublabels = [dict(name=name, type="points", attributes=[]) for name in skeleton.names]
    return dict(name=handout.species, type="skeleton", attributes=[], sublabels=sublabels, svg="".join(lines + circles))


def _figure(handout: Handout) -> NDArray[np.float64]:
    """(K, 2): the surest pose or, if there is none, a ring."""
    poses = [pose for candidate in handout.chosen for pose in candidate.frame.keypoints]
    angles = np.linspace(0, 2 * np.pi, len(handout.skeleton.names), endpoint=False)
    ring = np.column_stack([np.cos(angles), np.sin(angles)])
    places = max(poses, key=lambda pose: pose[:, 2].mean(), default=ring)[:, :2]
    return 10 + 80 * (places - places.min(axis=0)) / (np.ptp(places, axis=0).max() or 1)
