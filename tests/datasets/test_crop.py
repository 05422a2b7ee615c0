import numpy as np
import pytest
from mmpose.datasets.transforms import TopdownAffine

from dgen_mmpose.datasets import SmoothCrop


def sample(picture, side, points=((0.0, 0.0),)):
    center = np.array([picture.shape[1::-1]], np.float32) / 2
    box = dict(bbox_center=center, bbox_scale=np.array([[side, side]], np.float32), bbox_rotation=np.array([20.0]))
    return dict(box, img=picture, keypoints=np.array([points], np.float32))


def test_a_small_animal_gets_the_stock_crop():
    picture = np.random.default_rng(0).integers(255, size=(70, 90, 3), dtype=np.uint8)
    ours, stock = (crop(sample(picture, 60)) for crop in (SmoothCrop((56, 56)), TopdownAffine((56, 56), use_udp=True)))
    for key in ("img", "transformed_keypoints", "input_center", "input_scale", "input_size"):
        np.testing.assert_allclose(ours[key], stock[key], atol=1e-4)


@pytest.mark.parametrize("side, stretch", [(100, 0), (300, 0), (300, 0.3)])
def test_keypoints_stay_on_their_pixels(side, stretch):
    np.random.seed(0)
    ramps = np.dstack(np.meshgrid(np.arange(503), np.arange(401))).astype(np.float32)  # each pixel holds its own x, y
    crop = SmoothCrop((56, 56), stretch)(sample(ramps, side, [(240, 180), (270, 180), (240, 215)]))
    # Three keypoints fix the warp. It must take each cropped pixel's source to that pixel.
    warp = np.linalg.solve(np.column_stack([crop["keypoints"][0], np.ones(3)]), crop["transformed_keypoints"][0])
    for x, y in [(20, 30), (33, 22)]:
        np.testing.assert_allclose([*crop["img"][y, x], 1] @ warp, (x, y), atol=0.05)


def test_fine_stripes_on_a_large_animal_do_not_alias():
    stripes = np.tile(np.uint8([0, 255]), (800, 400))
    assert np.ptp(SmoothCrop((56, 56))(sample(stripes, 448))["img"]) <= 1
