import multiprocessing
import pickle

import cv2
import numpy as np
import pytest
from mmpose.datasets.transforms import PackPoseInputs, TopdownAffine

from dgen_mmpose.plugin.datasets.transforms import PackCrop, SmoothCrop


def sample(picture, side, points=((0.0, 0.0),)):
    center = np.array([picture.shape[1::-1]], np.float32) / 2
    box = dict(bbox_center=center, bbox_scale=np.array([[side, side]], np.float32), bbox_rotation=np.array([20.0]))
    return dict(box, img=picture, keypoints=np.array([points], np.float32))


@pytest.mark.parametrize("udp", [True, False])
@pytest.mark.parametrize("size", [(56, 56), (48, 64)])
@pytest.mark.parametrize("side", [60, 95])
def test_an_animal_under_twice_the_crop_gets_the_stock_crop(udp, size, side):
    picture = np.random.default_rng(0).integers(255, size=(70, 90, 3), dtype=np.uint8)
    ours, stock = (crop(size, use_udp=udp)(sample(picture, side, [(30, 20)])) for crop in (SmoothCrop, TopdownAffine))
    for key in ("transformed_keypoints", "input_center", "input_scale", "input_size"):
        np.testing.assert_allclose(ours[key], stock[key], atol=1e-4)
    assert np.abs(ours["img"].astype(int) - stock["img"]).mean() < 0.02


def test_a_mirrored_crop_is_the_crop_in_a_mirror_with_its_sides_swapped():
    picture = np.random.default_rng(0).integers(255, size=(70, 90, 3), dtype=np.uint8)
    labels = dict(keypoints_visible=np.array([[1, 0, 1]]), flip_indices=[1, 0, 2])
    plain, mirrored = (
        SmoothCrop((56, 56), mirror=share)(sample(picture, 60, [(30, 20), (50, 25), (40, 50)]) | labels)
        for share in (0, 1)
    )
    assert np.abs(mirrored["img"][:, ::-1].astype(int) - plain["img"]).mean() < 0.02
    expected = (55, 0) + (-1, 1) * plain["transformed_keypoints"][:, [1, 0, 2]]
    np.testing.assert_allclose(mirrored["transformed_keypoints"], expected, atol=1e-4)
    assert mirrored["keypoints_visible"].tolist() == [[0, 1, 1]]


@pytest.mark.parametrize("gib, kept", [(0, False), (0.01, True)])
def test_the_cache_changes_no_pixel_and_is_shared_with_forked_workers(tmp_path, gib, kept):
    picture, path = np.random.default_rng(0).integers(255, size=(301, 403, 3), dtype=np.uint8), tmp_path / "a.png"
    cv2.imwrite(str(path), picture)
    crop = SmoothCrop((56, 56), cache_gib=gib)

    def from_file(side):
        results = dict(sample(picture, side), img_path=str(path))
        del results["img"]
        return crop(results)["img"]

    worker = multiprocessing.get_context("fork").Process(target=from_file, args=[60])
    worker.start()
    worker.join()
    if kept:
        from_file(250)
        path.unlink()
    for side in (60, 150, 250, 500):  # halved 0 to 3 times
        np.testing.assert_array_equal(from_file(side), crop(sample(picture, side))["img"])
    assert pickle.loads(pickle.dumps(crop)).pictures.gib == gib


def test_a_packed_crop_has_the_stock_layout():
    picture = np.random.default_rng(0).integers(255, size=(70, 90, 3), dtype=np.uint8)
    results = SmoothCrop((48, 64))(sample(picture, 60)) | dict(keypoints_visible=np.ones((1, 1)), flip_indices=[0])
    np.testing.assert_array_equal(PackCrop()(results)["inputs"], PackPoseInputs()(results)["inputs"])


@pytest.mark.parametrize("side, stretch", [(100, 0), (300, 0), (300, 0.3)])
def test_keypoints_stay_on_their_pixels(side, stretch):
    np.random.seed(0)
    ramps = np.dstack(np.meshgrid(np.arange(503), np.arange(401))).astype(np.float32)  # each pixel holds its own x, y
    crop = SmoothCrop((56, 56), stretch=stretch)(sample(ramps, side, [(240, 180), (270, 180), (240, 215)]))
    # Three keypoints fix the warp. It must take each cropped pixel's source to that pixel.
    warp = np.linalg.solve(np.column_stack([crop["keypoints"][0], np.ones(3)]), crop["transformed_keypoints"][0])
    for x, y in [(20, 30), (33, 22)]:
        np.testing.assert_allclose([*crop["img"][y, x], 1] @ warp, (x, y), atol=0.05)


def test_fine_stripes_on_a_large_animal_do_not_alias():
    stripes = np.tile(np.uint8([0, 255]), (800, 400))
    assert np.ptp(SmoothCrop((56, 56))(sample(stripes, 448))["img"]) <= 1
