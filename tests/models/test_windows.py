import numpy as np
import pytest
import timm
import torch
from mmpose.registry import KEYPOINT_CODECS

from dgen_mmpose.models import windows
from dgen_mmpose.models.codec import decode
from dgen_mmpose.models.targets import as_shares, draw_window_targets
from dgen_mmpose.models.trunk import create_vit, place_tokens, placed_tokens


@pytest.mark.parametrize("seed", range(5))
def test_a_window_is_square_in_pixels_and_holds_its_known_points_with_the_margin(seed):
    rng = np.random.default_rng(seed)
    size, known = rng.integers(100, 400, 2), np.array([True, True, True, False])
    points = rng.uniform(0.3, 0.7, (4, 2))
    points[:2] = (0.35, 0.35), (0.6, 0.6)
    (window,) = windows.windows_around(torch.tensor(points)[None], torch.tensor(known)[None], size[0] / size[1], 1.4)
    pixels = points[known] * size
    np.testing.assert_allclose(window[:2].numpy() * size, (pixels.min(0) + pixels.max(0)) / 2)
    np.testing.assert_allclose(window[2:].numpy() * size, 1.4 * np.ptp(pixels, axis=0).max())


def test_with_no_known_point_the_window_is_around_them_all():
    points = torch.tensor([[[0.2, 0.2], [0.6, 0.4]]])
    window = windows.windows_around(points, torch.zeros(1, 2, dtype=torch.bool), 1.0, 1.5)
    torch.testing.assert_close(window, torch.tensor([[0.4, 0.3, 0.6, 0.6]]))


def test_each_pixel_of_a_cut_is_from_the_place_that_its_share_names():
    down, across = torch.meshgrid(torch.linspace(0, 1, 61), torch.linspace(0, 1, 91), indexing="ij")
    ramps, window = torch.stack([across, down, across])[None], torch.tensor([[0.4, 0.55, 0.3, 0.45]])
    cut = windows.cut_windows(ramps, window, 10)[0]
    torch.testing.assert_close(cut[0], torch.linspace(0.25, 0.55, 10).expand(10, 10))
    torch.testing.assert_close(cut[1], torch.linspace(0.325, 0.775, 10)[:, None].expand(10, 10))


@pytest.mark.parametrize("kind, tolerance", [("FocusedUDPHeatmap", 0.05), ("MSRAHeatmap", 2.5)])
def test_a_branch_that_gives_its_targets_finds_the_labels(kind, tolerance):
    codec = KEYPOINT_CODECS.build(dict(type=kind, input_size=(256, 192), heatmap_size=(32, 24), sigma=2))
    labels = torch.tensor([[[100.0, 80], [131.3, 95.6], [118, 70.2]]])
    shares = as_shares(codec, labels)
    placed = windows.windows_around(shares, torch.ones(1, 3, dtype=torch.bool), 256 / 192, 2.5)
    placed = windows.jittered(placed, torch.tensor([[0.7, -1, 0.5]]))
    targets, _ = draw_window_targets(codec, windows.into_window(shares, placed), torch.ones(1, 3), 40)
    found = windows.blend(torch.zeros(1, 3, 3), decode(codec, targets), placed)
    span = torch.tensor([256, 192]) - int(kind != "MSRAHeatmap")
    torch.testing.assert_close(found[..., :2] * span, labels, rtol=0, atol=tolerance)


def test_the_blend_follows_the_surer_and_the_closer_look():
    first = torch.tensor([[[0.2, 0.2, 0.5], [0.2, 0.2, 0.9], [0.2, 0.2, 0.0]]])
    closer = torch.tensor([[[0.5, 0.5, 0.5], [0.5, 0.5, 0.0], [0.5, 0.5, 0.0]]])
    found = windows.blend(first, closer, torch.tensor([[0.7, 0.7, 0.25, 0.25]]))
    expected = torch.tensor([[[0.6, 0.6, 0.5], [0.2, 0.2, 0.9], [0.2, 0.2, 0.0]]])
    torch.testing.assert_close(found, expected, rtol=0, atol=1e-4)


@pytest.mark.parametrize("name", ["vit_small_patch14_dinov2", "vit_small_patch14_reg4_dinov2"])
def test_a_window_gets_the_tokens_that_timm_gives_a_picture_of_its_size(name):
    torch.manual_seed(0)
    small, picture = dict(embed_dim=16, num_heads=2, depth=2, init_values=1.0), torch.randn(2, 3, 42, 42)
    ours = create_vit(name, (84, 70), **small).eval()
    stock = timm.create_model(name, img_size=(70, 84), dynamic_img_size=True, **small).eval()
    stock.load_state_dict(ours.state_dict())
    tokens = placed_tokens(ours, picture, place_tokens(ours, 42), 2)
    torch.testing.assert_close(ours.norm(tokens), stock.forward_features(picture))
