"""A model with windows is one ordinary run, wherever it goes."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from mmpose.apis import inference_topdown, init_model

import dgen_mmpose
from dgen_mmpose.inference import Predictor
from dgen_mmpose.labels import Labels, Skeleton, read_labels, read_picture
from dgen_mmpose.plugin.config_files import CONFIGS, LOADERS, load_config

PARTS = {
    "model.backbone": dict(embed_dim=32, num_heads=2, depth=2, frozen_blocks=1, split_blocks=1, init_cfg=None)
    | dict(input_size=(84, 84), window_size=56),
    "model.neck": dict(in_channels=32, deconv_out_channels=(16, 16), detail_channels=8),
    "model.head": dict(in_channels=16),
    "model.head.decoder": dict(input_size=(168, 168), heatmap_size=(24, 24), sigma=1.5),
    "optim_wrapper.optimizer": dict(lr=1e-2),
    "train_dataloader": dict(num_workers=0, persistent_workers=False),
} | {f"{loader}.dataset.pipeline.2": dict(input_size=(168, 168)) for loader in LOADERS}
TINY = {f"{part}.{name}": value for part, options in PARTS.items() for name, value in options.items()}
EPOCHS = 24


@pytest.fixture(scope="module")
def labels(drawn):
    return read_labels(drawn / "annotations/ap10k-train-split1.json")


@pytest.fixture(scope="module")
def run(labels, tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows") / "run"
    return dgen_mmpose.train(labels, folder, recipe="windows", epochs=EPOCHS, cfg_options=TINY).folder


def poses_of(predictor, labels):
    return np.concatenate([predictor.poses(read_picture(a.image), a.corners) for a in labels.instances[:8]])


def test_the_branch_moves_its_own_joints_and_no_others(run, labels):
    predictor = Predictor(run, precision="fp32")
    own, merged = np.array(predictor.card.concepts) == 0, poses_of(predictor, labels)
    predictor.engine.graph.model.backbone.split([-1] * 17)
    first = poses_of(predictor, labels)
    assert 3 <= own.sum() < 17
    np.testing.assert_array_equal(merged[:, ~own], first[:, ~own])
    assert (np.abs(merged - first)[:, own].max(axis=2) > 0).all()


@pytest.mark.parametrize("flip_test", [False, True])
def test_mmposes_own_call_gives_the_same_keypoints(run, labels, flip_test):
    model = init_model(str(run / "config.py"), str(run / f"epoch_{EPOCHS}.pth"), device="cpu")
    predictor = Predictor(run, precision="fp32", device="cpu")
    model.test_cfg.flip_test = predictor.engine.graph.flip_test = flip_test
    stock = [inference_topdown(model, a.image, [a.corners])[0].pred_instances for a in labels.instances[:8]]
    stock = np.concatenate([np.dstack([pose.keypoints, pose.keypoint_scores]) for pose in stock])
    np.testing.assert_allclose(poses_of(predictor, labels), stock, atol=0.02)


@pytest.mark.parametrize("format, int8, pixels", [("onnx", False, 0.02), ("openvino", True, 1.5)])
def test_an_export_holds_the_windows(run, labels, tmp_path, format, int8, pixels):
    export = Predictor(dgen_mmpose.export(run, tmp_path / "export", format=format, int8=int8))
    gaps = np.abs(poses_of(export, labels) - poses_of(Predictor(run, precision="fp32", device="cpu"), labels))
    assert np.quantile(gaps[:, np.array(export.card.concepts) == 0], 0.8) < pixels


@pytest.mark.skipif(torch.cuda.is_available(), reason="CUDA's kernels are not repeatable")
def test_a_resumed_run_ends_with_the_same_weights(run, labels, tmp_path):
    again = shutil.copytree(run, tmp_path / "run")
    (again / f"epoch_{EPOCHS}.pth").unlink()
    dgen_mmpose.train(labels, again, resume=True)
    weights = [torch.load(folder / f"epoch_{EPOCHS}.pth")["state_dict"] for folder in (run, again)]
    torch.testing.assert_close(*weights, rtol=0, atol=0)


def test_explain_draws_the_windows(dgen, run, tmp_path):
    assert dgen("explain", run, "--out", tmp_path / "out", "--batches", 1) == 0
    assert {path.name for path in tmp_path.glob("out/*.png")} == {"concepts.png", "windows.png", "conflict.png"}
    assert json.loads((tmp_path / "out/concepts.json").read_text())["method"] == "closeness"


def test_the_resnet_config_trains_and_tests_under_mmposes_tools(stock_tool, tmp_path):
    config = CONFIGS / "dgen_windows_ap10k.py"
    assert load_config(config).model.backbone.depth == 50
    options = ["model.backbone.depth=18", "model.backbone.stem_channels=4", "model.backbone.base_channels=4"]
    options += ["model.neck.in_channels=32", "model.neck.deconv_out_channels=(4,4,4)", "model.head.in_channels=4"]
    options += ["model.backbone.init_cfg=None", "train_cfg.max_epochs=2"]
    stock_tool("train", config, "--work-dir", tmp_path, "--no-validate", "--cfg-options", *options)
    assert "loss_branches" in "".join(path.read_text() for path in tmp_path.glob("*/*.log"))
    scores = tmp_path / "scores.json"
    stock_tool(
        "test", config, tmp_path / "epoch_2.pth", "--work-dir", tmp_path, "--out", scores, "--cfg-options", *options
    )
    assert json.loads(scores.read_text())["antelope/instances"] == 10


def test_a_start_with_other_keypoints_finds_its_own_concepts(run, labels, tmp_path):
    skeleton = Skeleton.from_names([f"point {number}" for number in range(17)])
    skeleton = replace(skeleton, sigmas=Predictor(run).card.skeleton.sigmas[::-1])
    animals = [replace(animal, keypoints=animal.keypoints[::-1]) for animal in labels.instances]
    new = dgen_mmpose.train(Labels(skeleton, animals, []), tmp_path / "run", from_run=run, epochs=2)
    before, after = (Predictor(folder).card.concepts for folder in (run, new))
    assert after == before[::-1] != before
