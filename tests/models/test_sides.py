import math

import pytest
import torch

from dgen_mmpose.models.sides import side_loss


def loss(left, right, targets=([1, 0], [0, 1]), weights=(1, 1)):
    """Two keypoints, on heatmaps of two cells."""
    heatmaps, targets = (torch.tensor(own).float().view(1, 2, 1, 2) for own in ((left, right), targets))
    return side_loss(heatmaps, targets, torch.tensor([weights]), torch.tensor([1, 0])).item()


@pytest.mark.parametrize("left, right, lead", [([1, 0], [0, 1], 1), ([0.5, 0.5], [0.5, 0.5], 0), ([0, 1], [1, 0], -1)])
def test_it_is_the_logistic_loss_of_the_lead_over_the_twin(left, right, lead):
    assert loss(left, right) == pytest.approx(math.log(1 + math.exp(-4 * lead)))


def test_twins_that_are_labelled_on_one_spot_are_not_pushed_apart():
    assert loss([0.5, 0.5], [0.5, 0.5], targets=([1, 0], [1, 0])) == 0


def test_a_point_with_no_label_adds_nothing():
    assert loss([0.5, 0.5], [0.5, 0.5], weights=(1, 0)) == pytest.approx(math.log(2) / 2)
