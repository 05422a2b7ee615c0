"""What some data sets and tools write in place of plain COCO."""

from collections import defaultdict
from typing import Any

import numpy as np

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.labels.draft import Draft
from dgen_mmpose.labels.findings import Findings
from dgen_mmpose.poses.animals import UNNAMED
from dgen_mmpose.poses.matching import best_pairs
from dgen_mmpose.poses.skeleton import published_skeleton


def is_mpii_list(data: Any) -> bool:
    return isinstance(data, list) and bool(data) and isinstance(data[0], dict) and "joints_vis" in data[0]


def from_mpii_list(records: list[Any]) -> dict[str, Any]:
    """Animal Kingdom's main files, as its COCO files have them: with boxes that just hold the points."""
    skeleton = published_skeleton("ak")
    annotations = []
    for number, record in enumerate(records, start=1):
        try:
            joints, shown = np.array(record["joints"], float), np.array(record["joints_vis"], float)
            points = np.column_stack([joints.reshape(len(skeleton.names), 2), shown])
        except (KeyError, TypeError, ValueError):
            raise UnreadableError(
                f"record {number} of this MPII-style list does not have Animal Kingdom's 23 joints, and names none",
                "Export the labels as COCO keypoints.",
            ) from None
        points[(points[:, :2] < 0).any(axis=1)] = 0
        annotation = dict(record, id=number, image_id=record.get("image"), category_id=1, keypoints=points.tolist())
        if len(known := points[points[:, 2] > 0, :2]):
            annotation["bbox"] = [*known.min(axis=0).tolist(), *np.ptp(known, axis=0).tolist()]
        annotations.append(annotation)
    edges = [[a + 1, b + 1] for a, b in skeleton.edges]
    return dict(
        images=[dict(id=own["image_id"], file_name=own["image_id"]) for own in annotations],
        annotations=annotations,
        categories=[dict(id=1, name=UNNAMED, keypoints=list(skeleton.names), skeleton=edges)],
    )


def join_separate_boxes(draft: Draft, findings: Findings) -> None:
    """Label Studio exports an animal's box, which names its species, apart from its keypoints, which do not."""
    labelled = draft.points[..., 2] > 0
    has_points, named = labelled.any(axis=1), np.array([species is not None for species in draft.species], bool)
    is_bare_box = named & ~has_points & ~draft.crowds & (draft.boxes[:, 2:] > 0).all(axis=1)
    boxes_by_picture: dict[int, list[int]] = defaultdict(list)
    animals_by_picture: dict[int, list[int]] = defaultdict(list)
    for rows, by_picture in ((is_bare_box, boxes_by_picture), (has_points & ~named, animals_by_picture)):
        for row in np.flatnonzero(rows).tolist():
            by_picture[draft.picture_of[row]].append(row)
    joined = []
    for picture in sorted(boxes_by_picture.keys() & animals_by_picture.keys()):
        for animal, box in _match(draft, animals_by_picture[picture], boxes_by_picture[picture]):
            # The box's row takes the points, and the other is left with nothing, which drops it.
            draft.points[box] = draft.points[animal]
            draft.points[animal], draft.boxes[animal] = 0, np.nan
            draft.species[animal] = draft.species[box]
            draft.dropped.add(animal)
            joined.append(draft.record(animal))
    if joined:
        findings.note(draft.path, "Keypoints with no species are joined to the box around them", joined)


def _match(draft: Draft, animals: list[int], boxes: list[int]) -> list[tuple[int, int]]:
    """Each animal with the tightest free box that holds most of its points."""
    corners, sizes = draft.boxes[boxes, :2], draft.boxes[boxes, 2:]
    inside = np.empty((len(animals), len(boxes)))
    for row, animal in enumerate(animals):
        points = draft.points[animal, draft.points[animal, :, 2] > 0, None, :2]
        inside[row] = ((points >= corners - 1) & (points <= corners + sizes + 1)).all(axis=2).mean(axis=0)
    areas = sizes.prod(axis=1)
    rows, columns = best_pairs(0.01 * areas / areas.max() - np.where(inside > 0.5, inside, 0))
    return [
        (animals[row], boxes[column]) for row, column in zip(rows, columns, strict=True) if inside[row, column] > 0.5
    ]


def name_horses(draft: Draft) -> None:
    """In Horse-10 the domain is the individual horse, which only the picture's folder names."""
    if "Nearfrontfetlock" not in draft.skeleton.names or set(draft.species) != {"horse"}:
        return
    horses = []
    for name in draft.pictures:
        folders = name.replace("\\", "/").split("/")[:-1]
        horses.append(folders[-1] if folders[-2:-1] == ["labeled-data"] or len(folders) == 1 else "horse")
    draft.species = [horses[picture] for picture in draft.picture_of.tolist()]
    draft.families = ["horse"] * len(draft.species)
