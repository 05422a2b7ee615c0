"""What a long run meets."""

import errno
import os
import runpy
import shutil
import signal
import socket
from pathlib import Path

import pytest
import torch
from mmengine.fileio import LocalBackend

from dgen_mmpose.core.outputs import locked_folder
from dgen_mmpose.training.runner import ProgressHook

SAMPLES = runpy.run_path(str(Path(__file__).parents[1] / "samples/make.py"))
TINY = ["--recipe", "paper", "--epochs", 4, "--cfg-options", *SAMPLES["options"](SAMPLES["RESNET"])]
TINY += ["default_hooks.split.at=0.5", "train_dataloader.num_workers=0", "train_dataloader.persistent_workers=False"]
LABELS = "annotations/ap10k-train-split1.json"
pytestmark = pytest.mark.usefixtures("unformatted_configs")
on_cpu = pytest.mark.skipif(torch.cuda.is_available(), reason="CUDA's kernels are not repeatable")


@pytest.fixture(scope="module")
def unbroken(dgen, drawn, tmp_path_factory):
    run = tmp_path_factory.mktemp("unbroken") / "run"
    assert dgen("train", drawn / LABELS, "--out", run, *TINY) == 0
    return run


def weights(run, epoch=4):
    return torch.load(run / f"epoch_{epoch}.pth")["state_dict"]


def files(run):
    return sorted(path.name for path in run.iterdir() if "pth" in path.name)


def in_epoch(patch, epoch, action):
    stock = ProgressHook.after_train_iter

    def hook(self, runner, batch_idx, **rest):
        stock(self, runner, batch_idx, **rest)
        if (runner.epoch + 1, batch_idx) == (epoch, 2):
            action(runner)

    patch.setattr(ProgressHook, "after_train_iter", hook)


@on_cpu
@pytest.mark.parametrize("stop, epoch", [(signal.SIGINT, 1), (signal.SIGINT, 3), (signal.SIGTERM, 4)])
def test_an_interrupted_run_resumes_to_the_same_weights(
    dgen, drawn, unbroken, tmp_path, monkeypatch, capsys, stop, epoch
):
    command = ("train", drawn / LABELS, "--out", tmp_path, *TINY)
    with monkeypatch.context() as patch:
        in_epoch(patch, epoch, lambda _: signal.raise_signal(stop))
        assert dgen(*command) == 130
    assert "--resume" in capsys.readouterr().out and dgen(*command, "--resume") == 0
    torch.testing.assert_close(weights(tmp_path), weights(unbroken), rtol=0, atol=0)


@on_cpu
def test_a_full_disk_leaves_the_last_checkpoint(dgen, drawn, unbroken, tmp_path, monkeypatch, capsys):
    stock = LocalBackend.put

    def put(self, data, path):
        stock(self, data[: len(data) // 2] if "epoch_3" in path else data, path)
        if "epoch_3" in path:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(LocalBackend, "put", put)
        assert dgen("train", drawn / LABELS, "--out", tmp_path, *TINY) == 1
    assert "The disk is full" in capsys.readouterr().err and files(tmp_path) == ["epoch_2.pth"]
    assert dgen("train", drawn / LABELS, "--out", tmp_path, "--resume") == 0
    torch.testing.assert_close(weights(tmp_path), weights(unbroken), rtol=0, atol=0)


@on_cpu
@pytest.mark.parametrize("left", ["config", "labels", "checkpoint"])
def test_what_a_kill_leaves_half_written_does_not_stop_a_resume(dgen, stock_tool, drawn, unbroken, tmp_path, left):
    run = shutil.copytree(unbroken, tmp_path / "run", ignore=None if left == "checkpoint" else lambda _, names: names)
    if left == "checkpoint":
        (run / "epoch_4.pth").rename(run / ".epoch_4.pth.77.partial")
        (run / "last_checkpoint").write_text("")
        stock_tool("train", run / "config.py", "--work-dir", run, "--resume")
    else:
        (run / (".config.py.77.partial" if left == "config" else ".labels.json.77.partial")).write_text("{")
        assert dgen("train", drawn / LABELS, "--out", run, *TINY, "--resume") == 0
    torch.testing.assert_close(weights(run), weights(unbroken), rtol=0, atol=0)
    assert files(run) == ["epoch_3.pth", "epoch_4.pth"]


@pytest.mark.parametrize("workers", [0, 1])
def test_a_picture_deleted_in_training_is_named(dgen, drawn, tmp_path, monkeypatch, capsys, workers):
    data = shutil.copytree(drawn, tmp_path / "data")
    in_epoch(monkeypatch, 2, lambda _: [path.unlink() for path in data.glob("data/fox_*")])
    options = (f"train_dataloader.num_workers={workers}", "train_dataloader.dataset.pipeline.2.cache_gib=0")
    assert dgen("train", data / LABELS, "--out", tmp_path / "run", *TINY, *options) == 1
    said = capsys.readouterr().err
    assert "fox_" in said and "Traceback" not in said and weights(tmp_path / "run", 1)


@pytest.mark.parametrize(
    "spoiled, message", [("head.final_layer.bias", "The loss"), ("backbone.bn1.running_var", "The weights")]
)
def test_a_run_that_diverges_stops_with_its_last_good_checkpoint(
    dgen, drawn, tmp_path, monkeypatch, capsys, spoiled, message
):
    in_epoch(monkeypatch, 3, lambda runner: runner.model.state_dict()[spoiled].fill_(torch.nan))
    assert dgen("train", drawn / LABELS, "--out", tmp_path, *TINY) == 1
    assert f"{message} stopped being finite in epoch 3" in capsys.readouterr().err
    assert files(tmp_path) == ["epoch_1.pth", "epoch_2.pth"]
    assert all(value.isfinite().all() for value in weights(tmp_path, 2).values())


def test_a_second_command_is_kept_out_of_a_busy_folder(dgen, drawn, unbroken, capsys):
    with locked_folder(unbroken):
        assert dgen("train", drawn / LABELS, "--out", unbroken, "--resume") == 1
    assert "Another command" in capsys.readouterr().err


def test_a_moved_run_predicts_with_no_network_and_no_training_data(dgen, samples, tmp_path, monkeypatch):
    run = shutil.copytree(samples / "vit", tmp_path / 'it\'s "moved" 鹿')
    with (run / "config.py").open("a") as config:
        config.write("model['backbone']['init_cfg'] = dict(type='Pretrained', checkpoint='hf://timm/none')\n")
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("it used the network"))
    assert dgen("predict", run, samples / "fox.jpg", "--detector", "whole-frame", "--out", tmp_path / "out") == 0


class Planted:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize("command", ["test", "predict", "export", "explain", "train"])
@pytest.mark.parametrize(
    "fault, message",
    [
        ("cut", "cut short"),
        ("pickle", "could run code"),
        ("skeleton", "beak"),
        ("model", "not a checkpoint of the model"),
    ],
)
def test_a_bad_checkpoint_is_refused(dgen, samples, drawn, tmp_path, capsys, command, fault, message):
    run = shutil.copytree(samples / "resnet", tmp_path / "run")
    path = run / "epoch_75.pth"
    checkpoint = torch.load(samples / "vit/epoch_75.pth" if fault == "model" else path)
    if fault == "pickle":
        checkpoint["meta"]["note"] = Planted(tmp_path / "ran")
    if fault == "skeleton":
        checkpoint["meta"]["dataset_meta"]["keypoint_id2name"][2] = "beak"
    if fault == "model":
        checkpoint["meta"] = torch.load(path)["meta"]
    torch.save(checkpoint, path)
    if fault == "cut":
        path.write_bytes(path.read_bytes()[:-5000])
    out = ("--out", tmp_path / "out")
    arguments = dict(
        test=(run, drawn / LABELS),
        predict=(run, samples / "fox.jpg", *out),
        train=(drawn / LABELS, "--out", run, "--resume"),
    )
    assert dgen(command, *arguments.get(command, (run, *out))) == 1
    assert message in capsys.readouterr().err and list(tmp_path.iterdir()) == [run] and path.exists()
