"""What users have stored must keep opening. `samples/make.py` made these, and they are never made again."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from mmpose.apis import inference_topdown, init_model

from dgen_mmpose.inference import Predictor

STORED = sorted(Path(__file__).parent.glob("samples/format-*/*/"))
RUNS = [folder for folder in STORED if (folder / "config.py").exists()]


def name(folder):
    return f"{folder.parent.name}/{folder.name}"


@pytest.mark.parametrize("folder", STORED, ids=name)
def test_it_gives_the_keypoints_that_it_gave_when_stored(folder):
    expected = np.array(json.loads((folder.parent / "expected.json").read_text())[folder.name])
    predictor = Predictor(folder, "whole-frame", precision="fp32")
    (frame,) = predictor.predict(folder.parent / "fox.jpg")
    # int8 rounds differently from one processor to the next. A cell of this heatmap is 10 pixels.
    pixels, confidence = (3, 0.1) if predictor.card.int8 else (0.02, 0.002)
    np.testing.assert_allclose(frame.keypoints[..., :2], expected[..., :2], rtol=0, atol=pixels)
    np.testing.assert_allclose(frame.keypoints[..., 2], expected[..., 2], rtol=0, atol=confidence)


@pytest.mark.parametrize("folder", RUNS, ids=name)
def test_a_run_opens_in_mmpose_and_resumes(folder, dgen, drawn, tmp_path):
    expected = np.array(json.loads((folder.parent / "expected.json").read_text())[folder.name])
    model = init_model(str(folder / "config.py"), str(folder / "epoch_75.pth"), device="cpu")
    found = inference_topdown(model, str(folder.parent / "fox.jpg"))[0].pred_instances.keypoints
    np.testing.assert_allclose(found, expected[..., :2], atol=0.1)

    run, labels = shutil.copytree(folder, tmp_path / "run"), drawn / "annotations/ap10k-train-split1.json"
    assert dgen("train", labels, "--out", run, "--resume") == dgen("test", run, labels, "--json", tmp_path / "a") == 0
    assert (run / "epoch_100.pth").exists() and json.loads((tmp_path / "a").read_text())["AP50"] > 0.5


@pytest.mark.parametrize("part", ["checkpoint", "run folder", "export"])
def test_a_later_version_is_refused(samples, dgen, tmp_path, capsys, part):
    folder = shutil.copytree(samples / ("onnx" if part == "export" else "vit"), tmp_path / "model")
    if part == "checkpoint":
        checkpoint = torch.load(folder / "epoch_75.pth")
        checkpoint["meta"]["dgen"]["format"] = 99
        torch.save(checkpoint, folder / "epoch_75.pth")
    else:
        file = folder / ("model.json" if part == "export" else "config.py")
        file.write_text(file.read_text().replace('"format": 1', '"format": 99').replace("format=1", "format=99"))
    assert dgen("predict", folder, samples / "fox.jpg", "--out", tmp_path / "out") == 1
    assert "later release" in capsys.readouterr().err
