import numpy as np
import pytest

from dgen_mmpose.models import FocusedUDPHeatmap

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
