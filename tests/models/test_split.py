import pytest
import torch
from mmengine.runner import load_state_dict
from mmpose.registry import MODELS
from safetensors.torch import save_file

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.models.paths import split_model
from dgen_mmpose.models.resnet import SplitResNet

TABLE = [2, 0, 1, 0, 2]
NARROW = dict(stem_channels=4, base_channels=4)


@pytest.mark.parametrize("depth, split_blocks", [(18, 0), (18, 2), (18, 3), (18, 8), (34, 2), (50, 4), (101, 2)])
def test_a_freshly_split_model_equals_the_unsplit_one(build, pictures, depth, split_blocks):
    model = build(depth, split_blocks=split_blocks)
    before = model(pictures, None)
    split_model(model, TABLE)
    assert list(model.extract_feat(pictures).branches) == [0, 1, 2]
    assert [len(branch) for branch in model.backbone.branches] == [split_blocks] * 3
    torch.testing.assert_close(model(pictures, None), before)


@pytest.mark.parametrize("depth", [18, 50])
def test_with_no_split_and_no_attention_it_is_stock_mmpose(build, pictures, depth):
    ours = build(depth, k=0, attention=False)
    head = dict(type="HeatmapHead", in_channels=ours.backbone.feat_dim, out_channels=5, deconv_out_channels=(8, 8, 8))
    stock = MODELS.build(
        dict(type="TopdownPoseEstimator", backbone=dict(type="ResNet", depth=depth, **NARROW), head=head)
    )
    weights = {key.replace("neck.baseline.", "head."): value for key, value in ours.state_dict().items()}
    del weights["backbone.concepts"]
    stock.load_state_dict(weights, strict=True)
    torch.testing.assert_close(ours(pictures, None), stock.eval()(pictures, None), rtol=0, atol=0)


def test_the_neck_and_head_work_behind_a_stock_backbone(build, pictures):
    model = build()
    stock = MODELS.build(dict(type="ResNet", depth=18, **NARROW))
    stock.eval()
    stock.load_state_dict(model.backbone.state_dict(), strict=False)
    torch.testing.assert_close(model.head(model.neck(stock(pictures))), model(pictures, None))


def test_the_concepts_come_with_the_weights_in_either_stage(build, scramble, pictures):
    split, unsplit, loaded = build(), build(), build()
    split_model(split, TABLE)
    scramble(split)
    for source in (split, unsplit):
        load_state_dict(loaded, source.state_dict(), strict=True)
        assert loaded.backbone.is_split == (source is split)
        torch.testing.assert_close(loaded(pictures, None), source(pictures, None))


def test_a_concept_with_no_joint_costs_nothing(build, pictures):
    model = build()
    split_model(model, [0, 0, 2, 2, 0])
    ran = []
    for concept in range(3):
        for part in (model.backbone, model.neck):
            part.branches[concept].register_forward_hook(lambda *_, concept=concept: ran.append(concept))
    model(pictures, None)
    assert sorted(ran) == [0, 0, 2, 2]


def test_narrow_branches_leave_path_0_as_it_was(build, pictures):
    model = build(branch_channels=4)
    before = model(pictures, None)
    split_model(model, TABLE)
    paths = model.extract_feat(pictures)
    assert [branch.features.shape[1] for branch in paths.branches.values()] == [4] * 3
    torch.testing.assert_close(model.head.heatmaps(paths).baseline, before)
    assert model(pictures, None).shape == before.shape

    model.head.branch_channels = None
    with pytest.raises(UserError, match="branch_channels must be the same"):
        split_model(model, TABLE)


def test_misfits_are_named(build):
    with pytest.raises(UserError, match="has 8 blocks"):
        build(split_blocks=9)
    with pytest.raises(UserError, match="2 branches"):
        split_model(build(k=2), TABLE)
    model = build()
    split_model(model, TABLE)
    with pytest.raises(UserError, match="num_concepts=2"):
        load_state_dict(build(k=2), model.state_dict())
    model.head = build(k=2).head
    with pytest.raises(UserError, match="same in the backbone, neck and head"):
        split_model(model, TABLE)


def test_ordinary_resnet_weights_load_and_a_missing_one_is_an_error(tmp_path):
    weights = MODELS.build(dict(type="ResNet", depth=18, **NARROW)).state_dict()
    save_file(weights, tmp_path / "model.safetensors")
    backbone = SplitResNet(18, 5, init_cfg=dict(type="Pretrained", checkpoint=str(tmp_path)), **NARROW)
    backbone.init_weights()
    torch.testing.assert_close({key: backbone.state_dict()[key] for key in weights}, dict(weights))

    del weights["layer3.1.conv2.weight"]
    torch.save(weights, tmp_path / "short.pth")
    backbone = SplitResNet(18, 5, init_cfg=dict(type="Pretrained", checkpoint=str(tmp_path / "short.pth")), **NARROW)
    with pytest.raises(UserError, match=r"layer3\.1\.conv2\.weight"):
        backbone.init_weights()
