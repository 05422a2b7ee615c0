"""Splits, recordings, copies, hidden points, tracks and empty pictures all survive reading and writing."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from dgen_mmpose.labels import read_labels, write_coco
from dgen_mmpose.poses.animals import HIDDEN, VISIBLE

HASHES = ["0" * 32, "f" * 32]


@pytest.fixture
def export(tmp_path, draw):
    def export(file, pictures, **image):
        path = tmp_path / "project" / file
        for name in pictures:
            draw(path.parent / name)
        images = [dict(image, id=i, file_name=name) for i, name in enumerate(pictures)]
        animals = [dict(image_id=i, category_id=1, keypoints=[9, 9, 2, 30, 20, 1]) for i in range(len(pictures))]
        category = dict(id=1, name="fox", keypoints=["nose", "tail"])
        path.write_text(json.dumps(dict(images=images, annotations=animals, categories=[category])))
        return path

    return export


def origins(*sources):
    return {Path(animal.image).name: animal.origin for animal in read_labels(list(sources)).instances}


def splits(*sources):
    return {name[0]: origin.split or "train" for name, origin in origins(*sources).items()}


@pytest.mark.parametrize(
    "files, expected",
    [
        (
            ["train/_annotations.coco.json", "valid/_annotations.coco.json", "test/_annotations.coco.json"],
            "train val test",
        ),
        (["person_keypoints_Train.json", "person_keypoints_Validation.json", "x_Test.json"], "train val test"),
        (["person_keypoints_train2017.json", "person_keypoints_val2017.json"], "train val"),
        (["labels.json", "test/labels.json"], "train test"),
        (["valid/a.json", "test/a.json"], "train test"),
        (["test/a.json"], "train"),
        (["maze.json", "open_field_test.json"], "train train"),
    ],
)
def test_given_splits_are_kept_in_a_folder_and_as_named_files(export, tmp_path, files, expected):
    paths = [export(file, [f"{letter}.png"]) for file, letter in zip(files, "abc", strict=False)]
    assert splits(tmp_path / "project") == splits(*paths) == dict(zip("abc", expected.split(), strict=False))


def test_one_file_may_keep_its_parts_in_folders(export):
    assert splits(export("a.json", ["images/train/a.png", "images/test/b.png"])) == dict(a="train", b="test")


def test_yolo_keeps_its_splits_and_its_background_pictures(tmp_path, draw):
    for folder, name, row in (("one", "a", True), ("one", "c", False), ("two", "b", True)):
        draw(tmp_path / f"images/{folder}/{name}.png")
        (tmp_path / "labels" / folder).mkdir(parents=True, exist_ok=True)
        (tmp_path / f"labels/{folder}/{name}.txt").write_text("0 0.5 0.5 0.5 0.5 0.4 0.4 2" if row else "")
    (tmp_path / "data.yaml").write_text("train: images/one\nval: images/two\nkpt_shape: [1, 3]\nnames: [fox]")
    assert splits(tmp_path) == dict(a="train", b="val")
    assert [Path(image).name for image in read_labels(tmp_path).empty] == ["c.png"]


def test_augmented_copies_are_one_group_even_across_parts(export, tmp_path):
    export(
        "train/a.json", [f"x_jpg.rf.{HASHES[0]}.png", f"y_jpg.rf.{HASHES[0]}.png", "z.png", "z_aug2.png", "august.png"]
    )
    export("valid/a.json", [f"x_jpg.rf.{HASHES[1]}.png"])
    units = defaultdict(set)
    for animal in read_labels(tmp_path / "project").instances:
        units[animal.unit].add(Path(animal.image).name)
    assert sorted((min(names)[0], len(names)) for names in units.values()) == [("a", 1), ("x", 2), ("y", 1), ("z", 2)]


@pytest.mark.parametrize(
    "pictures, recordings, frames",
    [
        (["frame_000012.PNG", "frame_000030.PNG"], 1, [12, 30]),
        (["day1_frame7.png", "day2_frame7.png"], 2, [7, 7]),
        ([f"walk_mp4-3_jpg.rf.{HASHES[0]}.png", f"walk_mp4-41_jpg.rf.{HASHES[0]}.png"], 1, [3, 41]),
        (["a/frames/001.png", "b/frames/002.png"], 2, [1, 2]),
        (["labeled-data/a/img005.png", "labeled-data/b/img006.png"], 2, [5, 6]),
        (["cattle/001.png", "cattle/002.png"], 0, [1, 2]),
        (["000000000001.png", "ca12.png"], 0, [None, None]),
    ],
)
def test_frames_are_known_by_their_names(export, pictures, recordings, frames):
    found = list(origins(export("a.json", pictures)).values())
    assert (len({origin.recording for origin in found} - {None}), [o.frame for o in found]) == (recordings, frames)


def test_two_files_number_their_videos_apart(export):
    found = origins(export("a.json", ["a.png"], video_id=1, frame_id=4), export("b.json", ["b.png"], video_id=1))
    assert found["a.png"].recording != found["b.png"].recording and found["a.png"].frame == 4


def test_all_of_it_is_written_and_read_back(export, tmp_path, draw):
    export("test/a.json", ["x_frame1.png", "y_frame2.png"])
    path = export("train/a.json", ["x_frame3.png"])
    coco = json.loads(path.read_text())
    coco["annotations"][0]["track_id"] = 7
    coco["images"] += [dict(id=8, file_name=draw(path.parent / "bare.png").name), dict(id=9, file_name="gone.png")]
    path.write_text(json.dumps(coco))
    labels = read_labels(tmp_path / "project")
    write_coco(labels, tmp_path / "clean.json")
    for read in (labels, read_labels(tmp_path / "clean.json")):
        assert [(a.origin.split, a.origin.frame, a.track) for a in read.instances] == [
            ("test", 1, None),
            ("test", 2, None),
            ("train", 3, 7),
        ]
        assert [a.origin for a in read.instances] == [a.origin for a in labels.instances]
        assert read.instances[0].keypoints[:, 2].tolist() == [VISIBLE, HIDDEN]
        assert {Path(image).name: origin.split for image, origin in read.empty.items()} == {"bare.png": "train"}


def test_real_footage_is_known_as_recordings(real_data):
    for name, frames in (("mirror_mouse", 90), ("tiger", 263), ("deeplabcut/Reaching-Mackenzie-2018-08-30", 55)):
        found = [animal.origin for animal in read_labels(real_data / name, pictures="find").instances]
        assert len({origin.recording for origin in found} - {None}) == 1
        assert len({origin.frame for origin in found} - {None}) == frames
