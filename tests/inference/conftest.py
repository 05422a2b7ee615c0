import json
import shutil

import cv2
import numpy as np
import pytest


@pytest.fixture(scope="session")
def labels(drawn):
    return drawn / "annotations/ap10k-train-split1.json"


@pytest.fixture(scope="session")
def animals(drawn, labels):
    """Every fourth drawn animal: its picture's path, its box's corners and its keypoints."""
    coco = json.loads(labels.read_text())
    return [
        (drawn / "data" / image["file_name"], [x, y, x + w, y + h], np.reshape(animal["keypoints"], (-1, 3))[:, :2])
        for image, animal in zip(coco["images"], coco["annotations"], strict=True)
        for x, y, w, h in [animal["bbox"]]
    ][::4]


@pytest.fixture
def photos(animals, tmp_path):
    folder = tmp_path / "photos"
    folder.mkdir()
    for number, (path, _, _) in enumerate(animals[:3]):
        shutil.copy(path, folder / f"{number}.jpg")
    return folder


@pytest.fixture
def clip(animals, write_video, tmp_path):
    """Two animals walk opposite ways for 12 frames, and the second is gone after 8. Gives the video and its boxes."""
    frames, images, annotations, truth = [], [], [], np.full((12, 2, 17, 2), np.nan)
    for index in range(12):
        frames.append(np.full((400, 400, 3), 120, np.uint8))
        images.append(dict(id=index, file_name="clip.mp4", frame_index=index))
        places = list(enumerate([(6 * index, 0), (200 - 6 * index, 200)][: 2 if index < 8 else 1]))
        for number, (x, y) in places[:: -1 if index % 2 else 1]:
            path, (left, top, right, bottom), points = animals[number]
            picture = cv2.imread(str(path))
            frames[-1][y : y + picture.shape[0], x : x + picture.shape[1]] = picture
            annotations.append(dict(image_id=index, bbox=[left + x, top + y, right - left, bottom - top]))
            truth[index, number] = points + np.array([x, y])
    (tmp_path / "boxes.json").write_text(json.dumps(dict(images=images, annotations=annotations)))
    return write_video(tmp_path / "clip.mp4", frames), tmp_path / "boxes.json", truth
