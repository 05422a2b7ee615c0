import numpy as np
import pytest
import torch
from mmpose.codecs import MSRAHeatmap, UDPHeatmap

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.models.codec import FocusedUDPHeatmap, decode
from dgen_mmpose.models.targets import draw_targets

CODEC = FocusedUDPHeatmap((140, 280), (40, 80), sigma=2.5, blur_kernel_size=17)


def target(x, y):
    return CODEC.encode(np.array([[[x, y]]], float))["heatmaps"]


@pytest.mark.parametrize(
    "heatmap, confidence",
    [
        (target(50, 70), 1),
        (0.3 * target(50, 70), 1),
        (0.1 * target(50, 70), 0.5),
        (target(50, 70) + 0.5 * target(90, 200), 1 / (1 + 0.5**2)),
        (0 * target(50, 70), 0),
    ],
    ids=["clean", "low", "faint", "two peaks", "empty"],
)
def test_confidence_is_the_share_of_the_energy_at_the_keypoint(heatmap, confidence):
    assert CODEC.decode(heatmap)[1].item() == pytest.approx(confidence, abs=0.02)


def test_noise_decodes_to_a_place_inside_the_crop():
    keypoints, scores = CODEC.decode(np.random.default_rng(0).normal(0, 0.01, (50, 80, 40)).astype(np.float32))
    assert (keypoints >= 0).all() and (keypoints <= (140, 280)).all() and scores.max() < 0.05


STOCK = [MSRAHeatmap((96, 128), (24, 32), sigma=2), UDPHeatmap((96, 128), (24, 32), sigma=2)]


@pytest.mark.parametrize("codec", STOCK, ids=["MSRA", "UDP"])
def test_batched_targets_equal_the_stock_codecs_inside_and_outside_the_crop(codec):
    rng = np.random.default_rng(0)
    points, labelled = rng.uniform(-40, 170, (30, 20, 2)).astype(np.float32), rng.integers(2, size=(30, 20)) * 1.0
    heatmaps, weights = draw_targets(codec, torch.tensor(points), torch.tensor(labelled))
    stock = [codec.encode(p[None], v[None]) for p, v in zip(points, labelled, strict=True)]
    np.testing.assert_allclose(heatmaps, [one["heatmaps"] for one in stock], atol=1e-5)
    np.testing.assert_array_equal(weights, [one["keypoint_weights"][0] for one in stock])
    assert 0 < weights.sum() < labelled.sum()


@pytest.mark.parametrize("codec", STOCK, ids=["MSRA", "UDP"])
def test_batched_decoding_equals_the_stock_codecs_up_to_the_edges(codec):
    rng = np.random.default_rng(0)
    points = torch.tensor(rng.uniform(0, 1, (30, 20, 2)) * codec.input_size).float()
    heatmaps = 0.6 * draw_targets(codec, points, torch.ones(30, 20))[0].numpy()
    heatmaps += rng.normal(0, 0.02, heatmaps.shape).astype(np.float32)
    found = decode(codec, torch.tensor(heatmaps)).numpy()
    keypoints, scores = (np.concatenate(part) for part in zip(*map(codec.decode, heatmaps), strict=True))
    np.testing.assert_allclose(found[..., :2] * codec.input_size, keypoints, atol=0.01, rtol=1e-3)
    np.testing.assert_array_equal(found[..., 2], scores)


def test_another_codec_is_refused_and_not_misread():
    codec = MSRAHeatmap((96, 128), (24, 32), sigma=2, unbiased=True)
    with pytest.raises(UserError, match="not the plain"):
        decode(codec, torch.zeros(1, 1, 32, 24))
    with pytest.raises(UserError, match="GenerateTarget"):
        draw_targets(codec, torch.zeros(1, 1, 2), torch.ones(1, 1))
