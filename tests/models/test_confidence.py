import numpy as np
import pytest
import torch
from mmpose.registry import MODELS
from scipy.special import expit, softmax

CALIBRATION = (2.0, -3.0, 0.5, -1.0, -0.7)
TWINS = [1, 0, 2]


def head(calibration=CALIBRATION):
    torch.manual_seed(0)
    codec = dict(type="FocusedUDPHeatmap", input_size=(64, 64), heatmap_size=(16, 16), sigma=1.5)
    options = dict(in_channels=4, out_channels=3, num_concepts=0, calibration=calibration, decoder=codec)
    return MODELS.build(dict(type="ConceptMergeHead", **options))


@pytest.mark.parametrize("seed", range(3))
def test_it_is_the_chance_of_being_visible_times_that_of_being_right(seed):
    rng, own = np.random.default_rng(seed), head()
    features, heatmaps, weight = rng.normal(size=(2, 4, 16, 16)), rng.random((2, 3, 16, 16)), rng.normal(size=(3, 4))
    own.visibility.weight.data = torch.tensor(weight).float()
    inputs = [torch.tensor(features).float()], torch.tensor(heatmaps).float(), TWINS
    with torch.no_grad():
        found, plain = own.locate(*inputs).numpy(), head(None).locate(*inputs).numpy()
    np.testing.assert_array_equal(found[..., :2], plain[..., :2])
    for crop, joint in np.ndindex(2, 3):
        where = softmax(20 * heatmaps[crop, joint])
        height = (where * heatmaps[crop, joint]).sum()
        rival = (where * heatmaps[crop, TWINS[joint]]).sum() / height if joint < 2 else 0
        right = expit(2 - 3 * (1 - plain[crop, joint, 2]) + 0.5 * np.log(height) - rival)
        visible = expit(3 + weight[joint] @ (features[crop] * where).sum(axis=(1, 2)))
        assert found[crop, joint, 2] == pytest.approx(visible * right, abs=1e-4)


def batch(labelled):
    return dict(keypoints=torch.full((len(labelled), 3, 2), 30.0), labelled=labelled, twins=torch.tensor([TWINS]))


def test_it_learns_which_points_the_labels_leave_out():
    own, labelled = head(), torch.tensor([[1.0, 0, 1], [0, 1, 1]])
    features = torch.eye(2, 4)[..., None, None].expand(2, 4, 16, 16)
    optimiser = torch.optim.Adam(own.visibility.parameters(), lr=0.3)
    for _ in range(60):
        optimiser.zero_grad()
        own.loss([features], batch(labelled))["loss_visible"].backward()
        optimiser.step()
    torch.testing.assert_close(own.visibility(features, own([features])).sigmoid(), labelled, atol=0.05, rtol=0)


def test_a_missing_label_never_moves_a_keypoint():
    own, features = head(), torch.randn(2, 4, 16, 16, requires_grad=True)
    own.visibility.weight.data.normal_()
    own.loss([features], batch(torch.eye(2, 3)))["loss_visible"].backward()
    assert own.visibility.weight.grad.any()
    assert features.grad is None and own.final_layer.weight.grad is None
