import pytest
import timm
import torch
from mmengine.runner import load_state_dict
from mmpose.registry import MODELS
from safetensors.torch import save_file

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.models.paths import split_model
from dgen_mmpose.models.vit import SplitViT

NAME, SMALL = "vit_small_patch14_reg4_dinov2", dict(embed_dim=16, num_heads=2, depth=4, init_values=1.0)


def backbone(**options):
    torch.manual_seed(0)
    return SplitViT(NAME, (42, 28), **dict(num_joints=5, frozen_blocks=2, **SMALL) | options)


@pytest.fixture
def crops():
    return torch.randn(4, 3, 28, 42, generator=torch.Generator().manual_seed(1))


def count_trunk_crops(vit):
    counts = []
    vit.vit.patch_embed.register_forward_hook(lambda _, inputs, __: counts.append(len(inputs[0])))
    return counts


def test_path_0_is_timms_network_with_the_same_weights(tmp_path, crops):
    stock = timm.create_model(NAME, img_size=(28, 42), **SMALL).eval()
    save_file(stock.state_dict(), tmp_path / "model.safetensors")
    ours = backbone(init_cfg=dict(type="Pretrained", checkpoint=str(tmp_path)))
    ours.init_weights()
    expected = stock.forward_intermediates(crops, indices=1, norm=True, intermediates_only=True)[0]
    torch.testing.assert_close(ours.eval()(crops).baseline, expected)

    deeper = backbone(depth=5, init_cfg=dict(type="Pretrained", checkpoint=str(tmp_path)))
    with pytest.raises(UserError, match=r"blocks\.4\."):
        deeper.init_weights()


@pytest.mark.parametrize("split_blocks", [0, 1, 2])
def test_a_freshly_split_model_equals_the_unsplit_one_and_trains_only_its_top(crops, split_blocks):
    vit = dict(type="SplitViT", model_name=NAME, input_size=(42, 28), num_joints=5, frozen_blocks=2, **SMALL)
    model = MODELS.build(
        dict(
            type="TopdownPoseEstimator",
            backbone=dict(vit, split_blocks=split_blocks),
            neck=dict(type="ConceptAttentionNeck", in_channels=16, deconv_out_channels=(8, 8)),
            head=dict(type="ConceptMergeHead", in_channels=8, out_channels=5),
        )
    ).eval()
    for parameter in model.backbone.branches.parameters():
        parameter.data.normal_()
    before = model(crops, None)
    split_model(model, [2, 0, 1, 0, 2])
    after = model(crops, None)
    torch.testing.assert_close(after, before)
    after.square().sum().backward()
    trained = {".".join(name.split(".")[:3]) for name, p in model.backbone.named_parameters() if p.grad is not None}
    branches = {f"branches.{concept}.{block}" for concept in range(3) for block in range(split_blocks)}
    assert trained == {"vit.blocks.2", "vit.blocks.3", "vit.norm.weight", "vit.norm.bias"} | branches


def test_a_crop_that_comes_again_skips_the_trunk(crops):
    cached, plain = backbone(cache_gib=1), backbone()
    counts = count_trunk_crops(cached)
    for batch in (crops[:2], crops[[1, 2, 2, 0]], crops[:3], crops[:1].flip(-1)):
        torch.testing.assert_close(cached.embed(batch), plain.embed(batch), rtol=2**-8, atol=1e-5)
    assert counts == [2, 1, 1]


def test_the_cache_keeps_within_its_memory(crops):
    one_crop = (6 + 5) * 16 * 2 / 2**30
    vit = backbone(cache_gib=2.5 * one_crop)
    counts = count_trunk_crops(vit)
    torch.testing.assert_close(vit.embed(crops), vit.embed(crops))
    assert counts == [4, 2]


@pytest.mark.parametrize("on_disk", [False, True])
def test_other_weights_never_get_kept_features(crops, tmp_path, on_disk):
    vit, other = backbone(**dict(cache_dir=str(tmp_path)) if on_disk else dict(cache_gib=1)), backbone()
    vit(crops)
    other.vit.blocks[1].mlp.fc1.weight.data.normal_()
    load_state_dict(vit, other.state_dict())
    torch.testing.assert_close(vit.embed(crops), other.embed(crops), rtol=2**-8, atol=1e-5)


def test_runs_share_a_cache_folder(crops, tmp_path):
    first, second = backbone(cache_dir=str(tmp_path)), backbone(cache_dir=str(tmp_path), num_concepts=0)
    counts = count_trunk_crops(second)
    torch.testing.assert_close(first(crops).baseline, second(crops).baseline)
    assert counts == []


@pytest.mark.parametrize(
    "name, size, frozen, message",
    [(NAME, 30, 2, "not a multiple"), (NAME, 28, 4, "do not fit"), ("vit_tiniest", 28, 2, "timm cannot build")],
)
def test_misfits_are_named(name, size, frozen, message):
    with pytest.raises(UserError, match=message):
        SplitViT(name, (size, size), 5, frozen_blocks=frozen, **SMALL)
