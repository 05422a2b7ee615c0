import numpy as np
import pytest
import torch
from mmengine.structures import InstanceData, PixelData
from mmpose.structures import PoseDataSample

from dgen_mmpose.models.head import ConceptMergeHead
from dgen_mmpose.models.paths import Paths, split_model

TABLE = [2, 0, 1, 0, 2]


def sample(heatmaps, weights):
    return PoseDataSample(
        gt_fields=PixelData(heatmaps=heatmaps), gt_instance_labels=InstanceData(keypoint_weights=weights[None])
    )


def constant_head(baseline, *branches):
    """A head whose every path emits the given constant for each joint."""
    head = ConceptMergeHead(1, len(baseline), num_concepts=len(branches))
    for layer, values in zip((head.final_layer, *head.branches), (baseline, *branches), strict=True):
        layer.weight.data.zero_()
        layer.bias.data = torch.tensor(values, dtype=torch.float)
    return head


def paths(*groups):
    blank = torch.zeros(1, 1, 2, 2)
    return Paths(blank, dict.fromkeys(range(len(groups)), blank), dict(enumerate(map(torch.tensor, groups))))


def test_the_merge_puts_scattered_joints_back_in_order():
    head = constant_head([0, 2, 4, 6], [10, 12, 14, 16], [100, 102, 104, 106])
    assert head(paths([1, 2], [0, 3]))[0, :, 0, 0].tolist() == [50, 7, 9, 56]
    assert head(paths([1, 2, 3], [0]))[0, :, 0, 0].tolist() == [50, 7, 9, 11]


def test_eq_4_matches_a_hand_worked_value():
    head = constant_head([1, 2, 3], [2, 9, 4], [9, 5, 9])
    targets = torch.tensor([0.0, 1.0, 1.0]).view(3, 1, 1).expand(3, 2, 2)
    losses = head.loss(paths([0, 2], [1]), [sample(targets, torch.tensor([1.0, 1.0, 0.0]))])
    # Baseline: (1 + 1 + unlabelled) / 3. Branch 0: (4 + unlabelled) / 2. Branch 1: 16 / 1.
    assert sum(losses.values()).item() == pytest.approx(2 / 3 + 2 + 16)


def test_a_branch_gets_no_gradient_from_another_concepts_joints(build, pictures):
    model = build()
    split_model(model, TABLE)
    only_concept_0 = torch.tensor(TABLE).eq(0).float()
    samples = [sample(torch.rand(5, 16, 16), only_concept_0) for _ in pictures]
    sum(model(pictures, samples, mode="loss").values()).backward()

    def gradient(module):
        return sum(parameter.grad.abs().sum().item() for parameter in module.parameters())

    for part in (model.backbone, model.neck, model.head):
        assert [gradient(branch) > 0 for branch in part.branches] == [True, False, False]
    assert gradient(model.backbone.conv1) > 0


def test_the_flip_test_is_right_when_a_pair_is_split_across_concepts(build, scramble, pictures):
    model = build(test_cfg=dict(flip_test=True, output_heatmaps=True))
    split_model(model, TABLE)
    scramble(model)
    mirror = [1, 0, 2, 4, 3]  # both pairs straddle concepts 0 and 2

    def by_hand(crops, joint):
        shared = model.backbone.embed(crops)
        *trunk, last_but_one, last = model.backbone.blocks()
        for block in trunk:
            shared = block(shared)
        concept = TABLE[joint]
        baseline, branch = (
            head(neck.attention(neck.deconv_layers(features)))
            for head, neck, features in (
                (model.head.final_layer, model.neck.baseline, last(last_but_one(shared))),
                (model.head.branches[concept], model.neck.branches[concept], model.backbone.branches[concept](shared)),
            )
        )
        return (baseline[:, joint] + branch[:, joint]) / 2

    crop = dict(flip_indices=mirror, input_center=np.full(2, 32), input_scale=np.full(2, 64), input_size=(64, 64))
    boxes = InstanceData(bboxes=np.zeros((1, 4)), bbox_scores=np.ones(1))
    with torch.no_grad():
        results = model(pictures, [PoseDataSample(metainfo=crop, gt_instances=boxes) for _ in pictures], mode="predict")
        expected = [(by_hand(pictures, j) + by_hand(pictures.flip(-1), mirror[j]).flip(-1)) / 2 for j in range(5)]
    torch.testing.assert_close(torch.stack([r.pred_fields.heatmaps for r in results]), torch.stack(expected, dim=1))


def test_heatmaps_are_float32_under_bf16(build, pictures):
    model = build()
    split_model(model, TABLE)
    with torch.autocast("cpu", torch.bfloat16):
        heatmaps = model(pictures, None)
    torch.testing.assert_close(heatmaps, model(pictures, None), atol=0.05, rtol=0.05)
