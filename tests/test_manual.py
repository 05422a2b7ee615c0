"""Runs the manual's `dgen` commands and Python as written, on drawn animals and with networks shrunk to nothing."""

import shlex
import shutil
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import sleap_io
from mmengine.config import Config

from dgen_mmpose import launch
from dgen_mmpose.inference.finding import detectors
from dgen_mmpose.labels import read_labels, read_picture, write_coco
from dgen_mmpose.media.video_writer import video_writer
from dgen_mmpose.multiview.domains import find
from dgen_mmpose.training import recipes, schedule, starting

#: The pages that begin with a run in hand.
NEED_A_RUN = ("docs/predict.md", "docs/suggest.md", "docs/studies.md", "docs/mmpose.md")
PAGES = (
    "README.md",
    "docs/your-data.md",
    "docs/labels.md",
    "docs/multiview.md",
    "docs/protocols.md",
    "docs/python.md",
    *NEED_A_RUN,
)


@pytest.fixture
def desk(drawn, tmp_path, monkeypatch):
    """The files that the manual supposes."""
    monkeypatch.chdir(tmp_path)
    labels = read_labels(drawn / "annotations/ap10k-train-split1.json")
    foxes, lions = ([animal for animal in labels.instances if animal.species == name] for name in ("fox", "lion"))
    files = {
        "labels.json": foxes + lions,
        "other-species.json": lions,
        "my-project/a.json": foxes,
        "mice/a.json": foxes,
    }
    for name, animals in files.items():
        write_coco(labels.only(animals), name)
    skeleton, video = sleap_io.Skeleton(list(labels.skeleton.names)), sleap_io.Video.from_filename([lions[0].image])
    frame = sleap_io.LabeledFrame(video, 0, [sleap_io.Instance.from_numpy(lions[0].keypoints[:, :2], skeleton)])
    sleap_io.save_slp(sleap_io.Labels([frame]), "rats.slp")
    Path("photos").mkdir()
    for name in ("lynx.jpg", "photos/a.jpg"):
        shutil.copy(lions[0].image, name)
    with video_writer(Path("clip.mp4"), Fraction(10)) as add:
        for animal in lions:
            add(read_picture(animal.image))


@pytest.fixture(autouse=True)
def offline_and_quick(monkeypatch):
    load_config, load_detector = recipes.load_config, detectors.load_detector

    def shrunk(path):
        config = load_config(path)
        config.model.backbone.update(embed_dim=16, num_heads=2, depth=2, frozen_blocks=1, split_blocks=1, init_cfg=None)
        config.model.neck.update(in_channels=16, deconv_out_channels=(4, 4))
        config.model.head.in_channels, config.train_cfg.max_epochs = 4, 0
        config.train_dataloader.update(num_workers=0, persistent_workers=False)
        return config

    monkeypatch.setattr(recipes, "load_config", shrunk)
    monkeypatch.setattr(starting, "_MOST_PICTURES", 0)
    monkeypatch.setattr(schedule, "_PATCHES_A_PICTURE", 2000)
    monkeypatch.setattr(detectors, "load_detector", lambda *_: load_detector("whole-frame", None, None))
    monkeypatch.setattr(launch, "run_locally", lambda jobs, *_: (job() or job for job in jobs))
    monkeypatch.setattr(find, "appearance_view", lambda animals, *_, **__: np.eye(len(animals)))
    monkeypatch.setattr("mmengine.config.config.FormatCode", lambda text, **_: (text, False))


@pytest.mark.parametrize("page", PAGES)
def test_its_snippets_run(page, desk, dgen, snippets):
    if page in NEED_A_RUN:
        assert dgen("train", "labels.json", "--out", "run", "--epochs", 12) == 0
    commands = [line for block in snippets(page, "sh") for line in block.splitlines() if line.startswith("dgen ")]
    for command in commands:
        assert dgen(*shlex.split(command)[1:]) == 0, command
    programs = [block for block in snippets(page, "python") if "onnxruntime" not in block]  # see test_export.py
    features = np.random.default_rng(0).random((12, 1536))
    for program in programs:
        if program.startswith("_base_"):
            assert dgen("configs", "--out", "configs") == 0
            Path("mine.py").write_text(program)
            assert Config.fromfile("mine.py").train_dataloader.dataset.within == "own family"
        else:
            exec(program, dict(X=features, y=np.arange(12) % 2, U=features[::-1]))
    assert commands or programs
