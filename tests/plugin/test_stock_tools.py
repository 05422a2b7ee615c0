"""The plugin through MMPose's own, unmodified tools and APIs."""

import json
import os
import shutil
import socket
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
import torch
from mmengine.config import Config
from mmpose.apis import MMPoseInferencer, inference_topdown, init_model

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.plugin.datasets.transforms import SmoothCrop
from dgen_mmpose.plugin.engine.hardware import has_native_bf16

on_cpu = pytest.mark.skipif(torch.cuda.is_available(), reason="checks the CPU's behaviour, and a GPU is present")


def load(path):
    return torch.load(path, weights_only=True, map_location="cpu")


def log_of(folder):
    return "".join(path.read_text() for path in folder.glob("*/*.log"))


def test_one_run_trains_both_stages(trained):
    first, second, last = (load(trained / f"epoch_{epoch}.pth") for epoch in (1, 2, 4))
    concepts = last["state_dict"]["backbone.concepts"]
    assert second["state_dict"]["backbone.concepts"].eq(-1).all() and concepts.ge(0).all()
    key = f"neck.branches.{concepts[0]}.deconv_layers.0.weight"
    assert torch.equal(first["state_dict"][key], second["state_dict"][key])
    assert not torch.equal(last["state_dict"][key], last["state_dict"]["neck.baseline.deconv_layers.0.weight"])
    assert [c["optimizer"]["param_groups"][0]["lr"] for c in (second, last)] == pytest.approx([3e-3, 3e-4])
    names = last["meta"]["dataset_meta"]["keypoint_name2id"]
    saved = json.loads((trained / "concepts.json").read_text())["concepts"]
    assert {names[name]: int(c) for c, joints in saved.items() for name in joints} == dict(enumerate(concepts.tolist()))
    assert (trained / "concepts.png").stat().st_size > 5000


def test_the_tuned_path_is_the_default(trained):
    weights = load(trained / "epoch_4.pth")["state_dict"]["backbone.conv1.weight"]
    assert weights.is_contiguous(memory_format=torch.channels_last) == has_native_bf16()
    assert ("in bf16, channels-last, with fused Adam" if has_native_bf16() else "in fp32, with fused") in log_of(
        trained
    )


@on_cpu
@pytest.mark.parametrize("epoch", [1, 2, 3], ids=["stage 1", "boundary", "stage 2"])
def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(stock_tool, trained, tmp_path, epoch):
    unreachable = ["model.backbone.init_cfg.type=Pretrained", f"model.backbone.init_cfg.checkpoint={tmp_path}/none.pth"]
    config = Config.fromfile(trained / "tiny.py")
    config.model.backbone.init_cfg = {}
    config.dump(tmp_path / "again.py")
    options = ["--resume", trained / f"epoch_{epoch}.pth", "--cfg-options", *unreachable]
    # A run that resumes elsewhere would delete the first run's best checkpoint when it beats it.
    stock_tool("train", tmp_path / "again.py", "--work-dir", tmp_path, "--no-validate", *options)
    resumed, unbroken = (load(folder / "epoch_4.pth")["state_dict"] for folder in (tmp_path, trained))
    torch.testing.assert_close(resumed, unbroken, rtol=0, atol=0)


@pytest.mark.parametrize(
    "target, option, message",
    [
        ("fox", "resume=True", "target: 'antelope' against 'fox'"),
        ("antelope", "train_cfg.max_epochs=9", "epochs: 4 against 9"),
    ],
)
def test_resuming_another_fold_or_schedule_is_refused(
    stock_tool, tiny_config, trained, tmp_path, target, option, message
):
    options = ["--resume", trained / "epoch_1.pth", "--cfg-options", option]
    with pytest.raises(UserError, match=message):
        stock_tool("train", tiny_config, "--work-dir", tmp_path, *options, target=target)


@pytest.mark.parametrize("option", ["train_dataloader.dataset.target=fox", "val_dataloader.dataset.role=test"])
def test_validation_on_held_out_animals_is_refused(stock_tool, tiny_config, tmp_path, option):
    with pytest.raises(UserError, match="choose the checkpoint"):
        stock_tool("train", tiny_config, "--work-dir", tmp_path, "--cfg-options", option)


def test_no_target_picture_reaches_training_the_vote_or_checkpoint_selection(
    stock_tool, tiny_config, drawn, tmp_path, monkeypatch
):
    data = shutil.copytree(drawn, tmp_path / "data")
    file = data / "annotations/ap10k-train-split1.json"
    labels = json.loads(file.read_text())
    antelope, lion = labels["annotations"][0], labels["annotations"][-1]
    labels["annotations"].append(dict(antelope, id=10**6, image_id=lion["image_id"]))
    file.write_text(json.dumps(labels))
    opened, stock = set(), SmoothCrop.transform
    monkeypatch.setattr(SmoothCrop, "transform", lambda self, r: opened.add(Path(r["img_path"]).name) or stock(self, r))

    stock_tool(
        "train", tiny_config, "--work-dir", tmp_path / "run", "--cfg-options", "train_cfg.max_epochs=2", data=data
    )

    sources = {
        path.name for path in data.glob("data/*") if not path.match("antelope_*") and not path.match("*_001.jpg")
    }
    assert opened == sources - {"lion_009.jpg"}
    assert list((tmp_path / "run").glob("best_AP_*.pth"))


def test_fine_tuning_keeps_the_branches_and_remembers_the_species(stock_tool, tiny_config, trained, tmp_path):
    options = [f"load_from={trained}/epoch_4.pth", "train_cfg.max_epochs=2", "optim_wrapper.optimizer.lr=0"]
    stock_tool("train", tiny_config, "--work-dir", tmp_path, "--cfg-options", *options, target="fox")
    before, after = load(trained / "epoch_4.pth"), load(tmp_path / "epoch_2.pth")
    for key, value in before["state_dict"].items():
        if key.endswith((".weight", ".concepts")):
            assert torch.equal(after["state_dict"][key], value), key
    assert {"fox", "antelope"} <= set(after["meta"]["dgen"]["seen"])
    assert "trained on fox: not unseen" in log_of(tmp_path)


@pytest.mark.parametrize(
    "options, groups",
    [
        (["default_hooks.split.vote=weight", "default_hooks.split.positions=true"], None),
        (["default_hooks.split.method=geometric"], 3),
        (["default_hooks.split.method=random", "default_hooks.split.at=0", "model.neck.attention=False"], 3),
        (["default_hooks.split.method=heuristic", "model.backbone.split_blocks=0"], 3),
    ],
)
def test_each_decomposition_trains_with_amp(stock_tool, tiny_config, tmp_path, options, groups):
    options = ["--amp", "--no-validate", "--cfg-options", "train_cfg.max_epochs=2", *options]
    stock_tool("train", tiny_config, "--work-dir", tmp_path, *options)
    weights = load(tmp_path / "epoch_2.pth")["state_dict"]
    assert weights["backbone.concepts"].min() >= 0
    assert groups in (None, len(weights["backbone.concepts"].unique()))
    assert all(value.isfinite().all() for value in weights.values())


def test_a_stock_pipeline_still_trains_the_model(stock_tool, tiny_config, tmp_path):
    (tmp_path / "stock.py").write_text(f"""_base_ = [{str(tiny_config)!r}]
train_cfg = dict(max_epochs=2)
train_dataloader = dict(dataset=dict(pipeline=[
    dict(type="LoadImage"), dict(type="GetBBoxCenterScale"), dict(type="RandomFlip"),
    dict(type="TopdownAffine", input_size=(96, 96)), dict(type="GenerateTarget", encoder=_base_.codec),
    dict(type="PackPoseInputs"),
]))
""")
    stock_tool("train", tmp_path / "stock.py", "--work-dir", tmp_path, "--no-validate")
    first, second = (load(tmp_path / f"epoch_{epoch}.pth")["state_dict"]["head.final_layer.weight"] for epoch in (1, 2))
    assert second.isfinite().all() and not torch.equal(first, second)


def test_explicit_groups_and_an_averaged_model(stock_tool, tiny_config, tmp_path):
    names = [
        point.name for point in Config.fromfile(tiny_config).train_dataloader.dataset.metainfo.keypoint_info.values()
    ]
    (tmp_path / "groups.py").write_text(f"""_base_ = [{str(tiny_config)!r}]
default_hooks = dict(split=dict(method="explicit", groups={[names[3:], names[:3]]}))
custom_hooks = [dict(type="EMAHook", update_buffers=True)]
train_cfg = dict(max_epochs=2)
""")
    stock_tool("train", tmp_path / "groups.py", "--work-dir", tmp_path / "run")
    assert load(tmp_path / "run/epoch_2.pth")["state_dict"]["backbone.concepts"].tolist() == [1] * 3 + [0] * 14


@pytest.mark.parametrize("epoch, target, seen", [(2, "antelope", 0), (4, "antelope", 0), (4, "Lion", 1)])
def test_testing_from_a_checkpoint_alone(stock_tool, tiny_config, trained, tmp_path, epoch, target, seen):
    checkpoint = shutil.copy(trained / f"epoch_{epoch}.pth", tmp_path)
    options = ["--out", tmp_path / "scores.json", "--show-dir", tmp_path / "shown"]
    options += ["--cfg-options", "default_hooks.visualization.kpt_thr=-1"]
    stock_tool("test", tiny_config, checkpoint, "--work-dir", tmp_path, *options, target=target)
    scores, name = json.loads((tmp_path / "scores.json").read_text()), target.lower()
    assert (scores[f"{name}/instances"], scores[f"{name}/seen"], scores["AP"]) == (10, seen, scores[f"{name}/AP"])
    assert (f"The model was trained on {name}" in log_of(tmp_path)) == bool(seen)
    assert len(list((tmp_path / "shown").glob(f"{name}_*.jpg"))) == 10


def test_a_checkpoint_of_another_skeleton_is_refused(stock_tool, tiny_config, trained, tmp_path):
    checkpoint = load(trained / "epoch_4.pth")
    checkpoint["meta"]["dataset_meta"]["keypoint_id2name"][2] = "beak"
    torch.save(checkpoint, tmp_path / "bird.pth")
    with pytest.raises(UserError, match="beak"):
        stock_tool("test", tiny_config, tmp_path / "bird.pth", "--work-dir", tmp_path)


@pytest.mark.parametrize("epoch", [2, 4])
def test_the_python_apis_agree_from_a_checkpoint_alone(tiny_config, trained, drawn, tmp_path, epoch):
    checkpoint, picture = (
        str(shutil.copy(trained / f"epoch_{epoch}.pth", tmp_path)),
        str(drawn / "data/antelope_000.jpg"),
    )
    model = init_model(str(tiny_config), checkpoint, device="cpu")  # its data root does not exist
    assert model.backbone.is_split == (epoch == 4)
    expected = inference_topdown(model, picture)[0].pred_instances.keypoints[0]

    inferencer = MMPoseInferencer(
        pose2d_weights=checkpoint, pose2d=str(tiny_config), det_model="whole_image", device="cpu"
    )
    result = next(inferencer(picture, vis_out_dir=str(tmp_path / "shown"), kpt_thr=-1))

    np.testing.assert_allclose(result["predictions"][0][0]["keypoints"], expected, atol=1e-3)
    assert (tmp_path / "shown/antelope_000.jpg").exists()


def test_the_inferencer_runs_behind_a_detector(tiny_config, trained, drawn, tmp_path):
    from mmdet.apis import init_detector
    from mmpose.apis.inferencers import base_mmpose_inferencer

    config = str(files("mmdet") / ".mim/configs/rtmdet/rtmdet_tiny_8xb32-300e_coco.py")
    torch.manual_seed(0)
    weights = init_detector(config, device="cpu", palette="random").state_dict()
    for key, value in weights.items():  # an untrained detector that sees cats, class 15, everywhere
        if "rtm_cls" in key and key.endswith("bias"):
            value.fill_(-9)[15] = 2
    torch.save(dict(state_dict=weights, meta={}), tmp_path / "detector.pth")
    pose = dict(pose2d=str(tiny_config), pose2d_weights=str(trained / "epoch_4.pth"), device="cpu")

    inferencer = MMPoseInferencer(
        **pose, det_model=config, det_weights=str(tmp_path / "detector.pth"), det_cat_ids=[15]
    )
    poses = next(inferencer(str(drawn / "data/fox_000.jpg")))["predictions"][0]
    assert len(poses) > 1 and all(len(found["keypoints"]) == 17 and found["bbox_score"] < 1 for found in poses)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(base_mmpose_inferencer, "DetInferencer", lambda model, **_: model)
        assert MMPoseInferencer(**pose).inferencer.detector == "rtmdet-m"


@on_cpu
def test_two_processes_cross_the_stage_boundary_together(tiny_config, drawn, tmp_path):
    (tmp_path / "each_rank.py").write_text(f"""import torch
from mmengine.hooks import Hook
from mmengine.registry import HOOKS

@HOOKS.register_module()
class SaveEachRank(Hook):
    def after_train(self, runner):
        torch.save(runner.model.module.state_dict(), {str(tmp_path)!r} + f"/rank{{runner.rank}}.pth")
""")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    environment = dict(os.environ, DGEN_DATA_ROOT=str(drawn), DGEN_TARGET="antelope", PORT=str(port))
    environment |= dict(PYTHONPATH=str(tmp_path), PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    environment |= dict(GLOO_SOCKET_IFNAME="lo0" if sys.platform == "darwin" else "lo")
    (tmp_path / "both.py").write_text(f"""_base_ = [{str(tiny_config)!r}]
custom_imports = dict(imports=["dgen_mmpose", "each_rank"])
default_hooks = dict(each_rank=dict(type="SaveEachRank"))
""")
    script = Path(__file__).parents[2] / "tools/dist_train.sh"
    done = subprocess.run(
        [script, tmp_path / "both.py", "2", "--work-dir", tmp_path / "run"],
        env=environment,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr[-3000:]

    first, second = (load(tmp_path / f"rank{rank}.pth") for rank in range(2))
    torch.testing.assert_close(first, second, rtol=0, atol=0)
    concept = first["backbone.concepts"][0]
    assert concept >= 0
    assert not torch.equal(first[f"head.branches.{concept}.weight"][0], first["head.final_layer.weight"][0])
    assert "bucket view" not in done.stderr
