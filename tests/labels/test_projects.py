"""Projects as their tools leave them."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from mmpose.datasets.datasets.utils import parse_pose_metainfo

from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.poses.animals import HIDDEN
from dgen_mmpose.poses.skeleton import Skeleton


@pytest.mark.parametrize(
    "name, animals, points, note",
    [
        ("yolo-split-folder", 2, 4, "numbered"),
        ("sleap-models-folder", 3, 9, "not read: models/"),
        ("visible-column", 2, 4, ""),
        ("broken-config", 2, 6, "This config is not used"),
        ("broken-config/config.yaml", 2, 6, "This config is not used"),
        ("broken-config/labeled-data/a/CollectedData_me.csv", 2, 6, "This config is not used"),
        ("config-ignored", 2, 4, "unless named: retired"),
        ("config-ignored/labeled-data/retired", 2, 4, "right_ear"),
        ("copies-differ", 2, 6, "They differ in: img0.png"),
        ("variable-rate", 3, 9, "seeking and counting disagree"),
    ],
)
def test_the_labels_are_found_and_the_rest_is_noted(faults, name, animals, points, note):
    labels = read_labels(faults / name)
    assert len(labels.instances) == animals and note in "\n".join(labels.notes)
    assert sum(np.count_nonzero(animal.keypoints[:, 2]) for animal in labels.instances) == points


def test_labelled_frames_are_the_ones_that_predict_counts(faults):
    pictures = [read_picture(animal.image) for animal in read_labels(faults / "variable-rate").instances]
    assert [sum(int(p[4, 10 + 20 * bit, 0] > 128) << bit for bit in range(8)) for p in pictures] == [5, 25, 45]


def test_a_box_that_is_exported_apart_joins_its_keypoints(faults, tmp_path):
    project = shutil.copytree(faults / "box-apart", tmp_path / "project")
    coco = json.loads((project / "result.json").read_text())
    coco["categories"].append(dict(id=2, name="shrew"))
    coco["annotations"] += [
        dict(image_id=0, category_id=1, keypoints=[100, 50, 2, 110, 60, 2, 0, 0, 0]),
        dict(image_id=0, category_id=2, bbox=[90, 40, 25, 30]),
        dict(image_id=0, category_id=2, bbox=[130, 90, 20, 20]),
    ]
    (project / "result.json").write_text(json.dumps(coco))
    labels = read_labels(project)
    found = [(animal.species, animal.box, animal.keypoints[0, 0]) for animal in labels.instances]
    assert found == [("vole", (10, 25, 110, 60), 20), ("shrew", (90, 40, 25, 30), 100)] and len(labels.unlabelled) == 1


def test_each_view_of_a_lightning_pose_project_is_read_and_its_models_are_not(faults, tmp_path):
    project = shutil.copytree(faults / "visible-column", tmp_path / "project")
    top = (project / "CollectedData.csv").rename(project / "CollectedData_top.csv").read_text()
    (project / "CollectedData_side.csv").write_text(top.replace("s_top", "s_side").replace(",,,1", ",30,30,1"))
    (project / "models/first").mkdir(parents=True)
    (project / "models/first/CollectedData_top.csv").write_text(top.replace("20,50", "90,90"))
    labels = read_labels(project)
    assert [Path(a.image).parent.name for a in labels.instances] == ["s_side"] * 2 + ["s_top"] * 2
    assert labels.instances[1].keypoints[1].tolist() == [30, 30, HIDDEN]


def test_animal_kingdoms_lists_give_what_its_coco_files_give(real_data, tmp_path):
    path = real_data / "animal_kingdom/ak_P3_fish/test.json"
    coco = json.loads(path.read_text())
    names = {image["id"]: image["file_name"] for image in coco["images"]}
    records = []
    for animal in coco["annotations"]:
        points = np.reshape(animal["keypoints"], (23, 3))
        record = dict(image=names[animal["image_id"]], joints=points[:, :2].tolist(), joints_vis=points[:, 2].tolist())
        records.append(record | {key: animal[key] for key in ("animal", "animal_parent_class", "scale", "center")})
    (tmp_path / "test.json").write_text(json.dumps(records))
    listed, expected = (read_labels(source, pictures="ignore") for source in (tmp_path, path))
    assert listed.skeleton.positions(expected.skeleton.names) == list(range(23))
    for ours, theirs in zip(listed.instances, expected.instances, strict=True):
        assert (ours.species, ours.family, ours.origin.frame) == (theirs.species, theirs.family, theirs.origin.frame)
        np.testing.assert_array_equal(ours.keypoints, theirs.keypoints)


@pytest.mark.parametrize("names", [["right_ear", "left_ear"], ["starboard", "port"]])
def test_a_skeleton_that_lists_right_first_keeps_its_sides(names):
    skeleton = replace(Skeleton.from_names(names), pairs=((1, 0),))
    metainfo = skeleton.to_metainfo("any")
    assert (
        Skeleton.from_metainfo(metainfo).pairs
        == Skeleton.from_dataset_meta(parse_pose_metainfo(metainfo)).pairs
        == ((1, 0),)
    )


def test_a_console_that_lacks_a_names_letters_gets_no_traceback(faults):
    command = [sys.executable, "-m", "dgen_mmpose", "check", faults / "small/acc.json"]
    done = subprocess.run(command, capture_output=True, env=os.environ | dict(PYTHONIOENCODING="cp1252"))
    assert done.returncode == 0 and b"renard roux \xe9 \\u72d0" in done.stdout
