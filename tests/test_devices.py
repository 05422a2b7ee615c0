import os

import pytest
import torch

import dgen_mmpose
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.devices import Device, choose_device
from dgen_mmpose.inference import Predictor


@pytest.fixture
def unseen_gpu(monkeypatch, tmp_path):
    """A driver that lists a GPU, and a torch that sees none."""
    tool = tmp_path / "nvidia-smi"
    tool.write_text("#!/bin/sh\necho 'Quadro Z9'\n")
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)


def test_a_gpu_that_torch_cannot_see_is_noted_unless_the_user_chose_the_cpu(unseen_gpu, monkeypatch):
    assert choose_device().name == "cpu" and "Quadro Z9 is not used" in choose_device().notes[0]
    assert choose_device("cpu") == Device()
    with pytest.raises(UserError, match="cuda cannot be used"):
        choose_device("cuda")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert choose_device() == Device()


def test_a_gpu_that_torch_cannot_drive_is_refused_with_the_cause(monkeypatch):
    def fail(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device\nand more")

    for name, value in dict(is_available=True, current_device=0, device_count=1).items():
        monkeypatch.setattr(torch.cuda, name, lambda value=value: value)
    monkeypatch.setattr(torch, "ones", fail)
    with pytest.raises(UserError, match=r"no kernel image.*device\)\. Install .* --device cpu"):
        choose_device()
    with pytest.raises(UserError, match="from 0 to 0"):
        choose_device("cuda:1")


@pytest.mark.parametrize("name, message", [("gpu", "not 'gpu'"), ("cuda:-1", "not 'cuda:-1'"), ("mps", "Apple")])
def test_an_unknown_device_is_refused_before_anything_is_written(drawn, tmp_path, name, message):
    with pytest.raises(UserError, match=message):
        dgen_mmpose.train(drawn, tmp_path / "run", device=name)
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("model", ["vit", "openvino"])
def test_the_command_names_its_device_and_the_gpu_that_idles(unseen_gpu, dgen, samples, drawn, tmp_path, capsys, model):
    picture = drawn / "data/fox_000.jpg"
    assert dgen("predict", samples / model, picture, "--detector", "whole-frame", "--out", tmp_path / "out") == 0
    said = capsys.readouterr()
    assert "Running on the CPU" in said.out and "Quadro Z9 is not used" in said.err


def test_an_export_refuses_a_gpu_that_its_runtime_cannot_use(samples):
    with pytest.raises(UserError, match="OpenVINO cannot use cuda"):
        Predictor(samples / "openvino", device="cuda")


def test_training_overrides_the_device_that_mmengine_found(drawn, tiny, tmp_path, monkeypatch, unformatted_configs):
    import mmengine.device.utils

    monkeypatch.setattr(mmengine.device.utils, "DEVICE", "mps")  # as on a Mac
    dgen_mmpose.train(drawn, tmp_path / "run", device="cpu", **tiny)
    assert "Training on cpu" in next(tmp_path.glob("run/*/*.log")).read_text()
    assert mmengine.device.get_device() == "mps"
