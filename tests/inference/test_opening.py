"""Opening a run executes nothing that comes with it."""

import pickle
import shutil
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
import torch
from mmengine.config import Config

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.inference import Predictor
from dgen_mmpose.labels.formats.canonical import write_coco
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.plugin.plain_data import read_checkpoint
from dgen_mmpose.plugin.saved_config import read_saved_config

TOUCH = "open({marker!r}, 'w').close()\n"
#: What is added to the config of a run that has `mine.py` beside it, which makes the marker when it is imported.
ADDITIONS = {
    "statement": TOUCH,
    "value": "note = dict(a=[open({marker!r}, 'w')])\n",
    "base": "_base_ = ['mine.py']\n",
    "import": "custom_imports = dict(imports=['dgen_mmpose', 'mine'])\n",
    "function": "model = dict(type='subprocess.run', args=['touch', {marker!r}])\n",
    "module": "model['neck']['type'] = 'mine'\n",
    "scope": "model['neck']['_scope_'] = 'mine'\n",
    "skeleton": "model['metainfo'] = dict(from_file={mine!r})\n",
    "step": "test_dataloader['dataset']['pipeline'][1] = dict(type='subprocess.run', args=['touch', {marker!r}])\n",
}


@pytest.fixture
def run(samples, drawn, tmp_path, monkeypatch):
    run = shutil.copytree(samples / "resnet", tmp_path / "run")
    (run / "mine.py").write_text(TOUCH.format(marker=str(tmp_path / "ran")))
    write_coco(read_labels(drawn / "annotations/ap10k-train-split1.json"), run / "labels.json")
    monkeypatch.syspath_prepend(run)
    monkeypatch.delitem(sys.modules, "mine", raising=False)
    return run


def append(run, name):
    with (run / "config.py").open("a") as config:
        config.write(ADDITIONS[name].format(marker=str(run.parent / "ran"), mine=str(run / "mine.py")))


@pytest.mark.parametrize("addition", ADDITIONS)
def test_no_command_runs_a_configs_code(dgen, run, samples, tmp_path, capsys, addition):
    append(run, addition)
    out = ("--out", tmp_path / "out")
    for command in (
        ("test", run, run / "labels.json"),
        ("predict", run, samples / "fox.jpg", *out),
        ("export", run, *out),
        ("explain", run, *out),
        ("train", run / "labels.json", "--out", run, "--resume"),
    ):
        assert dgen(*command) == 1
        assert "--trust-code" in capsys.readouterr().err and not (tmp_path / "ran").exists()


def test_a_trusted_run_gets_its_own_modules(dgen, run, samples, tmp_path):
    sys.path.remove(str(run))
    append(run, "import")
    command = ("predict", run, samples / "fox.jpg", "--detector", "whole-frame", "--out", tmp_path / "out")
    assert dgen(*command, "--trust-code") == 0 and (tmp_path / "ran").exists()


def test_a_folders_only_script_is_not_taken_for_a_config(run, tmp_path):
    for name in ("config.py", "epoch_75.pth"):
        (run / name).unlink()
    for trust_code in (False, True):
        with pytest.raises(UserError, match="not a run folder"):
            Predictor(run, trust_code=trust_code)
    assert not (tmp_path / "ran").exists()


def test_the_config_is_read_as_mmengine_reads_it(samples, trained):
    for path in (samples / "vit/config.py", trained / "tiny.py"):
        assert read_saved_config(path).to_dict() == Config.fromfile(path).to_dict()


class Planted:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize("kind", ["object", "array of objects", "pickle before an archive", "TorchScript"])
@pytest.mark.filterwarnings("ignore")
def test_a_checkpoint_runs_nothing_even_where_torch_would_let_it(run, tmp_path, monkeypatch, kind):
    monkeypatch.setenv("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", "1")
    path, planted = run / "epoch_75.pth", Planted(tmp_path / "ran")
    if kind == "TorchScript":
        with zipfile.ZipFile(path, "a") as archive:  # torch knows TorchScript by this record
            archive.writestr(archive.namelist()[0].split("/")[0] + "/constants.pkl", pickle.dumps(planted))
    elif kind == "pickle before an archive":
        path.write_bytes(pickle.dumps(planted) + path.read_bytes())
    else:
        torch.save(dict(state_dict={}, meta=planted if kind == "object" else np.array([planted])), path)
    with pytest.raises(UserError, match=r"could run code|not a checkpoint"):
        Predictor(run)
    assert not (tmp_path / "ran").exists()


def test_a_stored_checkpoint_reads_as_torch_reads_it(samples):
    ours, theirs = read_checkpoint(samples / "resnet/epoch_75.pth"), torch.load(samples / "resnet/epoch_75.pth")
    torch.testing.assert_close(ours["state_dict"], theirs["state_dict"], rtol=0, atol=0)
    torch.testing.assert_close(ours["optimizer"]["state"], theirs["optimizer"]["state"], rtol=0, atol=0)
    assert ours["param_schedulers"] == theirs["param_schedulers"]
    np.testing.assert_equal(ours["meta"]["dataset_meta"], theirs["meta"]["dataset_meta"])
