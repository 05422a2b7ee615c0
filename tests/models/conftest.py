import pytest
import torch
from mmpose.registry import MODELS
from torch import nn


@pytest.fixture
def build():
    """A small D-Gen of 5 joints in evaluation mode, with random weights that differ by path."""

    def build(depth=18, k=3, split_blocks=2, attention=True, branch_channels=None, **model):
        torch.manual_seed(0)
        narrow = dict(stem_channels=4, base_channels=4)
        codec = dict(type="MSRAHeatmap", input_size=(64, 64), heatmap_size=(16, 16), sigma=1)
        network = MODELS.build(
            dict(
                type="TopdownPoseEstimator",
                backbone=dict(
                    type="SplitResNet", depth=depth, num_joints=5, num_concepts=k, split_blocks=split_blocks, **narrow
                ),
                neck=dict(
                    type="ConceptAttentionNeck",
                    in_channels=32 if depth < 50 else 128,
                    num_concepts=k,
                    attention=attention,
                    deconv_out_channels=(8, 8, 8),
                    branch_channels=branch_channels,
                ),
                head=dict(
                    type="ConceptMergeHead",
                    in_channels=8,
                    out_channels=5,
                    num_concepts=k,
                    branch_channels=branch_channels,
                    decoder=codec,
                ),
                **model,
            )
        )
        return scramble(network).eval()

    return build


def scramble(network):
    for module in network.modules():
        if isinstance(module, nn.Conv2d | nn.ConvTranspose2d | nn.Linear):
            module.reset_parameters()
        if isinstance(module, nn.BatchNorm2d):
            module.running_mean.normal_(std=0.1)
            module.running_var.uniform_(0.2, 0.6)
    return network


@pytest.fixture(name="scramble")
def scramble_fixture():
    return scramble


@pytest.fixture
def pictures():
    return torch.randn(2, 3, 64, 64, generator=torch.Generator().manual_seed(1))
