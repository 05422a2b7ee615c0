"""Each baseline through MMPose's own tools/train.py."""

import os
import socket
import subprocess
import sys
from importlib.resources import files

import pytest
import torch
from mmengine.config import Config

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.plugin.config_files import literal_config, set_fold
from dgen_mmpose.plugin.engine import hardware
from dgen_mmpose.study.methods import Method

BASELINES = ["mixstyle", "gradsur", "swad:segments=3", "fish"]
on_cpu = pytest.mark.skipif(torch.cuda.is_available(), reason="CUDA's kernels are not repeatable")


@pytest.fixture
def config_of(samples, drawn):
    def config_of(trunk, method):
        config = literal_config(Config.fromfile(samples / trunk / "config.py").to_dict())
        set_fold(config, data_root=str(drawn), ann_file="annotations/ap10k-train-split1.json", within=["Bovidae"])
        config.train_cfg.update(max_epochs=2, val_interval=2)
        config.default_hooks.checkpoint.interval = 1
        config.optim_wrapper.precision = "auto"
        Method.parse(method).apply(config, "species")
        return config

    return config_of


@pytest.fixture
def train(stock_tool, tmp_path):
    def train(config, name, *options):
        config.dump(tmp_path / "config.py")
        stock_tool("train", tmp_path / "config.py", "--work-dir", tmp_path / name, *options)
        return torch.load(tmp_path / name / "epoch_2.pth")["state_dict"]

    return train


@pytest.mark.parametrize("trunk", ["resnet", "vit"])
@pytest.mark.parametrize("method", BASELINES)
def test_it_trains_in_mixed_precision_and_resumes_exactly(config_of, train, tmp_path, monkeypatch, trunk, method):
    monkeypatch.setattr(hardware, "has_native_bf16", lambda: True)
    config = config_of(trunk, method)
    unbroken = train(config, "unbroken")
    resumed = train(config, "resumed", "--resume", tmp_path / "unbroken/epoch_1.pth")
    torch.testing.assert_close(resumed, unbroken, rtol=0, atol=0.05 if torch.cuda.is_available() else 0)
    config.custom_hooks = []
    plain, key = train(config, "plain"), "head.final_layer.weight"
    assert plain.keys() == unbroken.keys() and unbroken[key].isfinite().all() and not plain[key].equal(unbroken[key])


@pytest.mark.cuda
@pytest.mark.parametrize("method", BASELINES)
def test_it_trains_with_cudas_loss_scaling(config_of, train, method):
    assert all(weights.isfinite().all() for weights in train(config_of("resnet", method), "run", "--amp").values())


@pytest.mark.parametrize("method", BASELINES)
def test_it_works_in_a_project_of_stock_parts(drawn, train, method):
    path = "animal_2d_keypoint/topdown_heatmap/ap10k/td-hm_res50_8xb64-210e_ap10k-256x256.py"
    config = Config.fromfile(files("mmpose") / ".mim/configs" / path)
    config.model.backbone.update(depth=18, stem_channels=16, base_channels=16, init_cfg=None)
    config.model.head.update(in_channels=128, deconv_out_channels=(4, 4, 4))
    config.train_cfg.update(max_epochs=2, val_interval=2)
    config.default_hooks.checkpoint.interval = 1
    for loader in (config.train_dataloader, config.val_dataloader):
        loader.update(batch_size=4, num_workers=0, persistent_workers=False)
        loader.dataset.update(data_root=str(drawn), ann_file="annotations/ap10k-val-split1.json")
    config.val_evaluator.ann_file = str(drawn / "annotations/ap10k-val-split1.json")
    config.train_dataloader.batch_sampler = dict(type="DomainBatchSampler")
    config.update(custom_imports=dict(imports=["dgen_mmpose"]), randomness=dict(seed=0))
    plain = train(config, "plain")
    hook = dict(mixstyle="MixStyleHook", gradsur="GradSurHook", swad="SWADHook", fish="FishHook")[method.split(":")[0]]
    config.custom_hooks = [dict(type=hook)]
    changed = train(config, "run")
    assert any(not plain[key].equal(value) and value.isfinite().all() for key, value in changed.items())


def test_swad_leaves_the_mean_of_the_steps_and_new_batch_statistics(config_of, train, monkeypatch):
    from dgen_mmpose.plugin.baselines.swad import SWADHook

    steps = []

    def flat_loss(hook, runner):
        steps.append(runner.model.head.final_layer.weight.detach().cpu().clone())
        return 1.0

    monkeypatch.setattr(SWADHook, "_validation_loss", flat_loss)
    weights = train(config_of("resnet", "swad"), "run")
    torch.testing.assert_close(weights["head.final_layer.weight"], torch.stack(steps).mean(dim=0))
    assert weights["backbone.bn1.num_batches_tracked"] == len(steps) / 2 == 3


def test_a_method_that_needs_domains_says_so(config_of, train):
    config = config_of("resnet", "fish")
    del config.train_dataloader["batch_sampler"]
    with pytest.raises(UserError, match="DomainBatchSampler"):
        train(config, "run")


@on_cpu
def test_two_processes_stay_in_step_on_both_trunks(config_of, tmp_path):
    for trunk in ("resnet", "vit"):
        for method in BASELINES:
            config = config_of(trunk, method)
            config.update(launcher="pytorch", work_dir=str(tmp_path / "run"))
            config.dump(tmp_path / f"{trunk}-{method[:4]}.py")
    (tmp_path / "each.py").write_text("""import pathlib, torch, dgen_mmpose
from mmengine import Config
from mmengine.runner import Runner
Config.pretty_text = ""
for path in sorted(pathlib.Path().glob("*-*.py")):
    runner = Runner.from_cfg(Config.fromfile(path))
    torch.save([p.data for p in runner.train().parameters()], f"{path.stem}.{runner.rank}")
""")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = ["--master-addr", "127.0.0.1", "--master-port", str(probe.getsockname()[1])]
    command = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", "2", *address, "each.py"]
    environment = os.environ | dict(GLOO_SOCKET_IFNAME="lo0" if sys.platform == "darwin" else "lo")
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=400)
    assert done.returncode == 0 and "bucket view" not in done.stderr, done.stderr[-3000:]
    assert len(list(tmp_path.glob("*.0"))) == 8
    for first in tmp_path.glob("*.0"):
        torch.testing.assert_close(
            torch.load(first), torch.load(first.with_suffix(".1")), rtol=0, atol=0, msg=first.name
        )
