"""The augmentations that the shipped model adds."""

import numpy as np
import pytest

from dgen_mmpose.plugin.datasets.transforms import RandomCloseUp, RandomColour


@pytest.mark.parametrize("seed", range(10))
def test_a_close_up_is_a_smaller_square_on_a_labelled_point(seed):
    np.random.seed(seed)
    points = np.array([[[10, 20], [0, 0], [70, 40]]], np.float32)
    animal = dict(keypoints=points, keypoints_visible=np.array([[1, 0, 1]]), bbox_scale=np.array([[100.0, 50]]))
    shown = RandomCloseUp(share=1)(animal)
    ((width, height),) = shown["bbox_scale"]
    assert shown["bbox_center"].tolist() in ([[10, 20]], [[70, 40]]) and 30 <= width == height <= 70


@pytest.mark.parametrize("seed", range(10))
def test_another_coat_changes_grey_only_by_the_gains(seed):
    np.random.seed(seed)
    picture = RandomColour(strength=0.25)(dict(img=np.full((2, 2, 3), 100, np.uint8)))["img"]
    assert picture.dtype == np.uint8 and picture.min() >= 78 and picture.max() <= 128 and (picture != 100).any()
