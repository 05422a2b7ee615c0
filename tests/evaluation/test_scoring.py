from dataclasses import replace

import numpy as np
import pytest

from dgen_mmpose.evaluation.history import History
from dgen_mmpose.evaluation.pck import PckRule
from dgen_mmpose.evaluation.scoring import score_poses
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.skeleton import Skeleton

SKELETON = Skeleton.from_names(["nose", "tail"])


def fox(left, species="fox", image="/a.jpg"):
    return Instance(
        image, (left, 0, 100, 50), np.array([[left + 10.0, 10, 2], [left + 90, 40, 2]]), 5000, species, species
    )


def guess(animal, nose=(0, 0), tail=(0, 0), confidence=0.9):
    prediction = replace(animal)
    prediction.pose = np.c_[animal.keypoints[:, :2] + np.array([nose, tail]), [confidence] * 2]
    return prediction


@pytest.mark.parametrize("found_boxes", [False, True])
def test_every_animal_of_a_crowd_counts(found_boxes):
    crowd = [fox(200 * i) for i in range(50)]
    scores = score_poses(Labels(SKELETON, crowd, []), list(map(guess, crowd)), found_boxes=found_boxes)
    assert (scores["AP"], scores["AR"], scores["PCK"], scores["found"]) == (1, 1, 1, 50)


def test_errors_and_pck_worked_by_hand():
    animals = [fox(0), fox(200), fox(400)]
    animals[2].keypoints[1] = 0
    predictions = [guess(animals[0], (3, 4), (0, 20)), guess(animals[1], (0, 1), (6, 0)), guess(animals[2], (0, 12))]
    scores = score_poses(Labels(SKELETON, animals, []), predictions)
    assert (scores["mean_error"], scores["median_error"]) == (44 / 5, 6)
    assert scores["keypoints"] == dict(
        nose=dict(mean_error=6, median_error=5, points=3, PCK=2 / 3),
        tail=dict(mean_error=13, median_error=13, points=2, PCK=1 / 2),
    )
    assert scores["PCK"] == pytest.approx(7 / 12)
    assert score_poses(Labels(SKELETON, animals, []), predictions, pck=PckRule(0.02))["PCK"] == pytest.approx(1 / 6)


def test_a_missed_animal_lowers_pck_and_is_counted():
    animals = [fox(0), fox(200)]
    scores = score_poses(
        Labels(SKELETON, animals, []), [guess(fox(900)), guess(animals[1], (2, 0), (2, 0))], found_boxes=True
    )
    assert (scores["PCK"], scores["mean_error"], scores["found"]) == (0.5, 2, 1)
    assert "Not found: 1 of 2" in str(scores)
    nothing = score_poses(Labels(SKELETON, animals, []), [], found_boxes=True)
    assert (nothing["AP"], nothing["PCK"], "mean_error" in nothing) == (0, 0, False) and str(nothing)


@pytest.mark.parametrize("labelled", [True, False])
def test_another_species_in_the_picture_is_no_false_alarm(labelled):
    wanted, other = fox(0), fox(300, "wolf")
    bare = replace(other, keypoints=np.zeros((2, 3)))
    truth = Labels(SKELETON, [wanted, other], []) if labelled else Labels(SKELETON, [wanted], [bare])
    predictions = [guess(other, confidence=1), guess(wanted, confidence=0.5)]
    scores = score_poses(truth, predictions, found_boxes=True, species=["fox"])
    assert (scores["AP"], list(scores["species"])) == (pytest.approx(1), ["fox"])


@pytest.mark.parametrize(
    "trained, tested, seen",
    [("Fox", "fox", True), ("wolf", "fox", False), ("animal", "fox", None), ("fox", "animal", None)],
)
def test_an_unnamed_species_is_never_called_unseen(trained, tested, seen):
    assert History([trained]).knows(tested) is seen


def test_a_lab_with_one_species_gets_one_row_and_no_talk_of_species():
    animals = [fox(0, "animal")]
    text = str(score_poses(Labels(SKELETON, animals, []), [guess(animals[0])], history=History(["animal"])))
    assert "species" not in text and text.count("| animal ") == 1 and "median px" in text
