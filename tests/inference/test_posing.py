"""With a stand-in for the network, which puts two keypoints at the ends of whatever is bright."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from dgen_mmpose.inference.card import Card
from dgen_mmpose.inference.finding.route import Route
from dgen_mmpose.inference.posing import Poser
from dgen_mmpose.labels import Skeleton
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.frames import Frame, Source


class BrightEnds:
    batch_size = 4

    def __call__(self, crops):
        poses = np.zeros((len(crops), 2, 3))
        for pose, crop in zip(poses, crops, strict=True):
            if len(places := np.argwhere(crop[..., 0] > 128)[:, ::-1] / crop.shape[1::-1]):
                pose[:] = [[*places.min(axis=0), 1], [*places.max(axis=0), 1]]
        return poses


@pytest.fixture
def pose(samples):
    def run(boxes, scores=None, detector="finder", **options):
        picture = np.zeros((300, 300, 3), np.uint8)
        picture[100:160, 100:160] = 255
        frame = Frame.of_picture(Source(Path(), ""), picture)
        frame.place(Boxes.of(boxes, scores))
        route, skeleton = Route(detector, keypoint_boxes=True), Skeleton.from_names(["a", "b"])
        card = replace(Card.load(samples / "onnx"), skeleton=skeleton, route=route)
        return next(Poser(BrightEnds(), card, **options).pose([frame]))

    return run


def test_a_found_box_that_cuts_the_animal_off_is_moved_and_a_given_one_is_not(pose):
    box = [70, 70, 146, 146]
    np.testing.assert_allclose(pose([box], reframe=True).keypoints[0, :, :2], [[100, 100], [160, 160]], atol=2)
    assert pose([box]).keypoints[0, 1, 0] < 157 and pose([box]).boxes.corners.tolist() == [box]


def test_two_boxes_on_one_animal_give_one_pose(pose):
    frame = pose([[90, 90, 170, 170], [60, 60, 200, 200]], [0.6, 0.9], reframe=True)
    assert frame.scores == pytest.approx([0.9])


def test_a_faint_box_is_kept_only_if_it_holds_a_pose(pose):
    assert len(pose([[90, 90, 170, 170], [220, 220, 280, 280]], [0.3, 0.3], doubt_boxes=True).animals) == 1


def test_an_empty_rig_has_no_pose(pose):
    assert pose([[0, 0, 60, 60]], detector="whole-frame", doubt_boxes=True).keypoints.shape == (0, 2, 3)
