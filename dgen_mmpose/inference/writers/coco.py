"""COCO JSON. A keypoint's third number is its confidence, as in MMPose's results."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from dgen_mmpose.core.marks import PREDICTED
from dgen_mmpose.inference.card import Card
from dgen_mmpose.poses.animals import UNNAMED
from dgen_mmpose.poses.frames import Frame
from dgen_mmpose.poses.skeleton import Skeleton


def write_json(path: Path, frames: Iterable[Frame], card: Card, **info: Any) -> None:
    category = coco_category(card.skeleton, UNNAMED)
    with path.open("w", encoding="ascii") as file:
        file.write(f'{{"info": {json.dumps(dict(description=PREDICTED, **info))},\n')
        file.write(f'"categories": {json.dumps([category])}')
        for key, records in (("images", _images(frames)), ("annotations", _annotations(frames))):
            file.write(f',\n"{key}": [')
            for number, record in enumerate(records, start=1):
                file.write(("," if number > 1 else "") + "\n" + json.dumps(dict(id=number) | record))
            file.write("]")
        file.write("}\n")


def coco_category(skeleton: Skeleton, name: str) -> dict[str, Any]:
    return dict(id=1, name=name, keypoints=skeleton.names, skeleton=[(a + 1, b + 1) for a, b in skeleton.edges])


def _images(frames: Iterable[Frame]) -> Iterator[dict[str, Any]]:
    for frame in frames:
        image: dict[str, Any] = dict(file_name=frame.source.name, width=frame.size[0], height=frame.size[1])
        if frame.index is not None:
            image |= dict(frame_index=frame.index, time=None if frame.time is None else round(frame.time, 6))
        yield image | dict(lost=True) if frame.lost else image


def _annotations(frames: Iterable[Frame]) -> Iterator[dict[str, Any]]:
    for image_id, frame in enumerate(frames, start=1):
        for animal in frame.animals:
            annotation = dict(
                image_id=image_id,
                category_id=1,
                keypoints=animal.pose.ravel().tolist(),
                num_keypoints=len(animal.keypoints),
                score=round(animal.score, 6),
                bbox=[round(value, 4) for value in animal.box],
                bbox_score=animal.box_score,
                area=round(animal.box[2] * animal.box[3], 2),
                iscrowd=0,
            )
            yield annotation if animal.track is None else annotation | dict(track_id=animal.track)
