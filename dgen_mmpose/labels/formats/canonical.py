"""Writes labels as canonical COCO."""

import json
import math
import os
from os import PathLike
from pathlib import Path
from typing import Any

from dgen_mmpose.core.errors import UnreadableError
from dgen_mmpose.core.files import frames_folder
from dgen_mmpose.core.outputs import write_whole
from dgen_mmpose.labels.formats.coco import CANONICAL, MADE_IN
from dgen_mmpose.media.pictures import measure_picture
from dgen_mmpose.poses.animals import Instance, by_picture
from dgen_mmpose.poses.labels import Labels


def write_coco(labels: Labels, path: str | PathLike[str]) -> None:
    """Write a file that stock MMPose loads, and that `read_labels` reads back to the same labels.

    Picture paths are relative to the file. Frames in the cache, which may be emptied at any time,
    are copied to the folder `<name>_frames` beside it.
    """
    path = Path(path).parent.resolve() / Path(path).name
    animals = [*labels.instances, *labels.unlabelled]
    occupied = by_picture(animals)
    origins = {image: own[0].origin for image, own in occupied.items()} | dict(labels.empty)
    # Ids count from 1, because pycocotools takes an annotation id of 0 for "no match".
    image_ids = {image: i for i, image in enumerate(origins, 1)}
    category_ids = {key: i for i, key in enumerate(dict.fromkeys((a.species, a.family) for a in animals), 1)}
    cache = frames_folder()
    group_ids: dict[str, int] = {}
    images = []
    for image, origin in origins.items():
        try:
            width, height = _size(image, labels, occupied.get(image, []))
        except UnreadableError:
            if image in occupied:
                raise
            continue  # nothing depends on a picture with no animal
        name = _relative(_keep_frame(image, cache, path), path.parent)
        entry: dict[str, Any] = dict(id=image_ids[image], file_name=name, width=width, height=height)
        if origin.group is not None:
            entry["dup_group"] = group_ids.setdefault(origin.group, len(group_ids) + 1)
        known = dict(split=origin.split, recording=origin.recording, frame_index=origin.frame)
        images.append(entry | {key: value for key, value in known.items() if value is not None})
    skeleton = labels.skeleton
    coco = dict(
        info={"description": "Animal keypoints", CANONICAL: 2, MADE_IN: labels.made_in},
        licenses=[],
        categories=[
            dict(
                id=i,
                name=species,
                supercategory=family,
                keypoints=skeleton.names,
                skeleton=[(a + 1, b + 1) for a, b in skeleton.edges],
                flip_pairs=skeleton.pairs,
                sigmas=skeleton.sigmas,
            )
            for (species, family), i in category_ids.items()
        ],
        images=images,
        annotations=[
            _annotation(animal, i, image_ids[animal.image], category_ids[animal.species, animal.family])
            for i, animal in enumerate(animals, 1)
        ],
    )
    # Plain ASCII, because pycocotools opens the file in the machine's own encoding.
    write_whole(path, json.dumps(coco, allow_nan=False).encode())


def _annotation(animal: Instance, number: int, image_id: int, category_id: int) -> dict[str, Any]:
    keypoints = animal.keypoints.ravel().tolist()
    keypoints[2::3] = visibility = [int(value) for value in keypoints[2::3]]
    track = {} if animal.track is None else dict(track_id=animal.track)
    return dict(
        id=number,
        image_id=image_id,
        category_id=category_id,
        bbox=[float(value) for value in animal.box],
        area=float(animal.area),
        iscrowd=int(animal.crowd),
        num_keypoints=len(visibility) - visibility.count(0),
        keypoints=keypoints,
        **track,
    )


def _size(image: str, labels: Labels, animals: list[Instance]) -> tuple[int, int]:
    if Path(image).is_file() or not animals:
        return measure_picture(image)[:2]
    # MMPose clips boxes to this size, so with no picture and no stated size it has to hold them all.
    right, bottom = (math.ceil(max(a.box[axis] + a.box[axis + 2] for a in animals)) + 1 for axis in (0, 1))
    return labels.stated_sizes.get(image, (right, bottom))


def _keep_frame(image: str, cache: Path, written: Path) -> str:
    if not image.startswith(f"{cache}{os.sep}"):
        return image
    copy = written.with_name(f"{written.stem}_frames") / Path(image).relative_to(cache)
    write_whole(copy, Path(image).read_bytes())
    return str(copy)


def _relative(image: str, folder: Path) -> str:
    try:
        return os.path.relpath(image, folder).replace(os.sep, "/")
    except ValueError:  # on another Windows drive
        return image
