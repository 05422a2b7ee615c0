import json
import shutil
import subprocess
import sys

import pytest
import torch
from mmengine.config import Config

from dgen_mmpose.cli import main
from dgen_mmpose.training import recipes

ODD_NAME = 'Père David\'s "deer" {{fileDirname}} {{$HOME:x}} 麋鹿'


def dgen(*arguments):
    return main([str(argument) for argument in arguments])


@pytest.fixture(scope="module", autouse=True)
def small_networks():
    """Every recipe with a narrow, untrained network, so that these tests are quick and offline."""
    stock = recipes.load_config

    def shrunk(path):
        config = stock(path)
        if config.model.backbone.type == "SplitResNet":
            config.model.backbone.update(depth=18, stem_channels=4, base_channels=4, init_cfg=None)
            config.model.neck.update(in_channels=32, deconv_out_channels=(4, 4, 4))
        else:
            config.model.backbone.update(embed_dim=16, num_heads=2, init_cfg=None)
            config.model.neck.update(in_channels=16, deconv_out_channels=(4, 4))
        config.model.head.in_channels = 4
        config.train_dataloader.update(num_workers=0, persistent_workers=False)
        return config

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recipes, "load_config", shrunk)
        yield


@pytest.fixture(scope="module")
def labels(drawn, tmp_path_factory):
    coco = json.loads((drawn / "annotations/ap10k-train-split1.json").read_text())
    coco["categories"][0]["name"] = ODD_NAME
    coco["annotations"] = [animal for animal in coco["annotations"] if animal["category_id"] in (1, 2, 5)]
    for image in coco["images"]:
        image["file_name"] = str(drawn / "data" / image["file_name"])
    path = tmp_path_factory.mktemp("labels") / "mine.json"
    path.write_text(json.dumps(coco))
    return path


@pytest.fixture(scope="module", params=["dinov2-split", "paper"])
def run(request, labels, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "it's a {{run}}"
    assert dgen("train", labels, "--out", folder, "--recipe", request.param, "--epochs", 4, "--hold-out", ODD_NAME) == 0
    return folder


def test_a_moved_run_is_scored_and_left_as_it_was(run, labels, tmp_path, capsys):
    moved = shutil.copytree(run, tmp_path / "moved")
    (moved / "labels.json").unlink()
    before = {path: path.stat().st_mtime_ns for path in moved.rglob("*")}

    assert dgen("test", moved, labels, "--json", tmp_path / "scores.json") == 0

    scores = json.loads((tmp_path / "scores.json").read_text())
    assert {name: (row["seen"], row["instances"]) for name, row in scores["species"].items()} == {
        ODD_NAME: (False, 8),
        "bison": (True, 8),
        "fox": (True, 8),
    }
    assert scores["AP"] == pytest.approx(sum(row["AP"] for row in scores["species"].values()) / 3)
    assert "was trained on bison, fox" in capsys.readouterr().out
    assert before == {path: path.stat().st_mtime_ns for path in moved.rglob("*")}


def test_one_family_can_be_scored_and_drawn(run, labels, tmp_path):
    assert (
        dgen("test", run, labels, "--species", "canidae", "--json", tmp_path / "a", "--show-dir", tmp_path / "b") == 0
    )
    assert list(json.loads((tmp_path / "a").read_text())["species"]) == ["fox"]
    assert len(list((tmp_path / "b").glob("fox_*.jpg"))) == 8


def test_the_saved_config_keeps_text_as_text_and_runs_under_the_stock_tools(run, stock_tool, tmp_path):
    config = Config.fromfile(run / "config.py")
    assert (config.test_dataloader.dataset.target, config.work_dir) == (ODD_NAME, str(run))
    stock_tool("train", run / "config.py", "--work-dir", tmp_path)
    ours, stock = (torch.load(folder / "epoch_4.pth")["state_dict"] for folder in (run, tmp_path))
    torch.testing.assert_close(
        stock, ours, **(dict(atol=0.05, rtol=0) if torch.cuda.is_available() else dict(atol=0, rtol=0))
    )
    stock_tool("test", run / "config.py", run / "epoch_4.pth", "--work-dir", tmp_path, "--out", tmp_path / "a.json")
    assert json.loads((tmp_path / "a.json").read_text())[f"{ODD_NAME}/instances"] == 8


@pytest.mark.skipif(torch.cuda.is_available(), reason="CUDA's kernels are not repeatable")
def test_a_moved_run_resumes_to_the_same_weights(run, labels, tmp_path):
    moved = shutil.copytree(run, tmp_path / "deeper/moved")
    (moved / "epoch_4.pth").unlink()
    assert dgen("train", labels, "--out", moved, "--resume") == 0
    torch.testing.assert_close(*(torch.load(f / "epoch_4.pth")["state_dict"] for f in (moved, run)), atol=0, rtol=0)
    assert (run / "epoch_3.pth").exists()


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("train LABELS --out RUN", "already exists"),
        ("train LABELS --out RUN --resume --epochs 5", "--epochs 5: the run began with 4"),
        ("train LABELS --out RUN --resume --hold-out fox", "--hold-out fox"),
        ("train OTHER --out RUN --resume", "not the labels that the run began with"),
        ("train LABELS --out NEW --hold-out foxx", "Did you mean 'fox'"),
        ("train LABELS --out NEW --recipe papers", "Did you mean 'paper'"),
        ("train LABELS --out NEW --epochs 0", "at least 1"),
        ("train LABELS --out NEW --cfg-options model.backbone.split_blocks=99", "do not fit"),
        ("train LABELS --out NEW --cfg-options epochs", "KEY=VALUE"),
        ("train missing.json --out NEW", "missing.json"),
        ("test NEW LABELS", "not a run folder"),
        ("test RUN LABELS --species lion", "Unknown species or family 'lion'"),
        ("test RUN LABELS --json LABELS", "already exists"),
        ("test RUN LABELS --pck 0", "above 0"),
    ],
)
def test_a_mistake_ends_in_one_message_and_changes_nothing(run, labels, drawn, tmp_path, capsys, arguments, message):
    names = dict(LABELS=labels, RUN=run, NEW=tmp_path / "new", OTHER=drawn / "annotations/ap10k-val-split1.json")
    before = {path: path.stat().st_mtime_ns for path in run.rglob("*")}
    assert dgen(*(names.get(word, word) for word in arguments.split())) == 1
    assert message in capsys.readouterr().err
    assert before == {path: path.stat().st_mtime_ns for path in run.rglob("*")} and not names["NEW"].exists()


def test_a_real_deeplabcut_project_trains_and_is_scored(real_data, tmp_path, capsys):
    project = real_data / "deeplabcut/Reaching-Mackenzie-2018-08-30"
    assert dgen("train", project, "--out", tmp_path / "run", "--epochs", 2, "--name", "mouse") == 0
    shown = capsys.readouterr()
    assert "52 animals (mouse)" in shown.out and "3 more: an unbroken stretch" in shown.out
    assert "never mirrored" in shown.out and " left" in shown.err
    assert dgen("test", tmp_path / "run", project, "--name", "mouse", "--json", tmp_path / "a.json") == 0
    assert json.loads((tmp_path / "a.json").read_text())["species"]["mouse"]["instances"] == 55


def test_commands_with_no_model_do_not_import_torch(labels):
    code = "import sys, dgen_mmpose.cli as cli; status = cli.main(); print(status, 'torch' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code, "check", labels], capture_output=True, text=True)
    assert done.stdout.endswith("0 False\n"), done.stderr
