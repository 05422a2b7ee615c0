"""Follows docs/tutorial.md. A stored tiny run stands in for the shipped model, and the true points for the person."""

import shlex
import shutil
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import pytest
import sleap_io

from dgen_mmpose.inference import shipped
from dgen_mmpose.inference.finding import detectors
from dgen_mmpose.labels import read_labels
from dgen_mmpose.training import train as training

PAGE = "docs/tutorial.md"
#: What keeps each command short and offline.
EXTRA = dict(
    train="--epochs 2 --detector whole-frame",
    adapt="--epochs 40 --cfg-options model.backbone.init_cfg=None model.backbone.blocks=(1,1)",
)


def correct(path, truth):
    project = sleap_io.load_slp(path)
    for frame in project:
        (predicted,) = frame.instances
        corrected = sleap_io.Instance.from_numpy(truth[frame.frame_idx], predicted.skeleton, from_predicted=predicted)
        frame.instances.append(corrected)
    sleap_io.save_file(project, path)


@pytest.fixture(scope="module")
def followed(drawn, samples, write_video, dgen, snippets, tmp_path_factory):
    """The folder that the commands were run in, and the true (frames, K, 2) keypoints of its clip."""
    folder, rng = tmp_path_factory.mktemp("tutorial"), np.random.default_rng(0)
    fox = read_labels(drawn / "annotations/ap10k-train-split1.json").instances[0]
    picture, shifts = cv2.imread(fox.image), rng.integers(-8, 8, (24, 2))
    frames = [np.roll(picture, (y, x), axis=(0, 1)) for x, y in shifts]
    truth, load_detector = fox.keypoints[:, :2] + shifts[:, None], detectors.load_detector
    write_video(folder / "clip.mp4", frames)
    stand_in = shutil.copytree(samples / "resnet", folder / "stand-in")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setattr(shipped, "shipped_run", lambda: stand_in)
        patch.setattr(training, "shipped_run", lambda: stand_in)
        patch.setattr(detectors, "load_detector", lambda *_: load_detector("whole-frame", None, None))
        patch.setattr("mmengine.config.config.FormatCode", lambda text, **_: (text, False))
        for line in "".join(snippets(PAGE, "sh")).splitlines():
            _, command, *arguments = shlex.split(line)
            assert dgen(command, *arguments, *EXTRA.get(command, "").split()) == 0, line
            if command == "suggest":
                correct("round1/suggestions.pkg.slp", truth)
    return folder, truth


def test_the_last_table_follows_the_animal(followed):
    folder, truth = followed
    table = pd.read_csv(folder / "poses/clip.mp4.csv", header=[0, 1, 2, 3], index_col=0).to_numpy()
    errors = np.linalg.norm(table.reshape(24, 17, 3)[..., :2] - truth, axis=2)
    assert np.median(errors) < 8
    assert len(read_labels(folder / "run/labels.json").instances) == 10


def test_movement_plots_it(followed, snippets, monkeypatch):
    pytest.importorskip("movement", reason="movement is not installed, since it brings another OpenCV")
    folder, truth = followed
    monkeypatch.chdir(folder)
    exec(*snippets(PAGE, "python"), names := {})
    assert np.nanmedian(np.abs(names["track"].to_numpy() - truth[..., 0])) < 8 and Path("tracks.png").exists()
