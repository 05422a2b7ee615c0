"""A suggested prediction is no label until a person has moved one of its points."""

import json

import numpy as np
import pytest

from dgen_mmpose.labels import read_labels, write_coco
from dgen_mmpose.labels.suggested import is_marked, marked

PLACES = np.random.default_rng(0).uniform(0, 8000, (20_000, 2))
POSE = np.array([[10.0, 10], [30, 20], [20, 40]])


def test_the_marks_are_those_in_files_that_users_have():
    assert marked(np.array([[0, 0], [12.3, 456.7], [4000.5, 7.25]])).tolist() == [
        [0.01, 0.01],
        [12.31, 456.76],
        [4000.44, 7.23],
    ]


def test_a_mark_is_near_and_outlasts_what_tools_do_to_numbers():
    places = marked(PLACES)
    assert np.abs(places - PLACES).max() < 0.2
    assert is_marked(places.astype(np.float32).astype(float).round(2)).all()
    assert is_marked(places.astype(np.float32).astype(float)).all()


@pytest.mark.parametrize("move", [(1, 0), (0, -1), (2, 2), (3, -3), (0.5, 0), (10, 5)])
def test_a_move_takes_the_mark_away(move):
    assert is_marked(marked(PLACES) + move).mean() < 0.006


def test_round_numbers_are_never_marked():
    assert not is_marked(PLACES.round()).any() and not is_marked(PLACES.round(1)).any()


@pytest.fixture
def coco(draw, tmp_path):
    def write(folder, poses_by_picture, species="animal", **extra):
        images, annotations = [], []
        for number, (name, poses) in enumerate(poses_by_picture.items()):
            draw(tmp_path / folder / name)
            images.append(dict(id=number, file_name=name))
            for pose in poses:
                keypoints = np.column_stack([pose, [2, 2, 2]]).ravel().tolist()
                annotations.append(dict(image_id=number, category_id=1, keypoints=keypoints, **extra))
        categories = [dict(id=1, name=species, keypoints=["a", "b", "c"])]
        path = tmp_path / folder / "labels.json"
        path.write_text(json.dumps(dict(images=images, annotations=annotations, categories=categories)))
        return path.parent

    return write


def test_only_animals_with_a_moved_point_are_labels(coco, tmp_path):
    predicted, other = marked(POSE), marked(POSE + np.array([50, 0]))
    corrected = predicted + np.array([[0, 0], [0, 0], [1, 0]])
    pictures = {"dgen-a.png": [predicted], "dgen-b.png": [corrected, other], "dgen-c.png": [], "own.png": [predicted]}
    labels = read_labels(coco("new", pictures))
    write_coco(labels, tmp_path / "copy.json")
    for read in (labels, read_labels(tmp_path / "copy.json")):
        found = [(animal.image[-5:], animal.keypoints[:, :2].tolist()) for animal in read.instances]
        assert found == [("b.png", corrected.tolist()), ("n.png", predicted.tolist())]
        ((left, _, width, _),) = (animal.box for animal in read.unlabelled)
        assert left < 60 and left + width > 80 and not read.empty
    assert any("still model-labelled" in note for note in labels.notes)


def test_a_predicted_box_does_not_outlast_the_correction(coco):
    box = [*marked(np.array([60.0, 1])).tolist(), 5, 5]
    (animal,) = read_labels(coco("new", {"dgen-a.png": [POSE]}, bbox=box, area=25)).instances
    assert (animal.box, animal.area) == ((7, 7, 26, 36), 26 * 36)


def test_suggestions_that_nobody_touched_are_refused(coco, refusal):
    own, new = coco("own", {"a.png": [POSE]}), coco("new", {"dgen-a.png": [marked(POSE)]})
    assert "none of its suggested frames has been corrected" in refusal([own, new])


@pytest.mark.parametrize("species", ["animal", "mouse"])
@pytest.mark.parametrize("own_folder, new_folder", [("own", "test"), ("val", "new")])
def test_corrections_add_to_the_training_part_of_the_same_species(coco, species, own_folder, new_folder):
    own, new = coco(own_folder, {"a.png": [POSE]}, species), coco(new_folder, {"dgen-a.png": [POSE]})
    labels = read_labels([new, own])
    assert [(one.species, one.origin.split) for one in labels.instances] == [(species, "train"), (species, None)]


def test_a_copy_knows_the_tool_that_made_the_labels(faults, tmp_path):
    sources = dict(deeplabcut="config-ignored", sleap="sleap-models-folder", coco="yolo-split-folder")
    for tool, source in sources.items():
        copy = tmp_path / f"{tool}.json"
        write_coco(read_labels(faults / source), copy)
        data = json.loads(copy.read_text())
        assert data["info"].pop("made_in") == read_labels(copy).made_in == tool
        copy.write_text(json.dumps(data))  # as in a run that does not record it
        assert read_labels(copy).made_in == tool
