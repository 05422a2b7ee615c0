"""`dgen predict --jobs`, in real processes."""

import json
import os
import shutil
import subprocess
import sys

import pytest

import dgen_mmpose
from dgen_mmpose import launch

OPTIONS = dict(detector="whole-frame", draw=True)


@pytest.fixture
def footage(clip, photos):
    (photos / "day 2").mkdir()
    for name in ("a.mp4", "day 2/a.mp4"):
        shutil.copy(clip[0], photos / name)
    return photos


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_it_writes_what_one_process_does(samples, footage, tmp_path):
    alone = dgen_mmpose.predict(samples / "onnx", footage, tmp_path / "alone", **OPTIONS)
    spread = dgen_mmpose.predict(samples / "onnx", footage, tmp_path / "spread", jobs=2, **OPTIONS)
    expected, found = contents(alone.folder), contents(spread.folder)
    assert spread.poses == alone.poses == 27 and found.keys() == expected.keys()
    for name in (name for name in expected if name.suffix == ".json"):
        own, theirs = (json.loads(files[name])["annotations"] for files in (found, expected))
        assert [animal["keypoints"] for animal in own] == [pytest.approx(one["keypoints"], abs=0.01) for one in theirs]


@pytest.mark.parametrize("device, asks_for_a_gpu", [("auto", True), ("cpu", False)])
def test_slurm_is_asked_for_a_gpu_only_if_it_may_be_used(
    samples, footage, tmp_path, monkeypatch, device, asks_for_a_gpu
):
    (tmp_path / "bin").mkdir()
    for name in ("sbatch", "srun"):
        tool = tmp_path / "bin" / name
        tool.write_text(f'#!/bin/sh\ncp "$1" "{tmp_path}/script"\necho "Invalid generic resource (gres)" >&2\nexit 1\n')
        tool.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    with pytest.raises(ValueError, match="add gpus_per_node=0"):
        dgen_mmpose.predict(samples / "onnx", footage, tmp_path / "out", slurm=dict(time=5), device=device, **OPTIONS)
    script = (tmp_path / "script").read_text()
    assert "#SBATCH --time=5" in script and ("#SBATCH --gpus-per-node=1" in script) == asks_for_a_gpu


def test_a_process_that_dies_costs_only_its_video(samples, footage, tmp_path, monkeypatch):
    done = []

    def first_dies(tasks, *_):
        for task in tasks:
            if done or len(tasks) == 1:
                task()
            done.append(task.video.name)
            yield task

    monkeypatch.setattr(launch, "run_locally", first_dies)
    with pytest.raises(ValueError, match=r"a\.mp4: Its process failed"):
        dgen_mmpose.predict(samples / "onnx", footage, tmp_path / "out", jobs=2, **OPTIONS)
    assert not (tmp_path / "out/a.mp4.csv").exists() and (tmp_path / "out/day 2/a.mp4.csv").exists()
    dgen_mmpose.predict(samples / "onnx", footage, tmp_path / "out", jobs=2, resume=True, **OPTIONS)
    assert done == ["a.mp4", "day 2/a.mp4", "a.mp4"]
    assert (tmp_path / "out/a.mp4.csv").exists() and not (tmp_path / "out/.jobs").exists()


def test_launching_leaves_the_callers_log_open(tmp_path):
    code = """import logging, pathlib
from dgen_mmpose import launch
from dgen_mmpose.core.console import Console
logging.basicConfig(filename="log", filemode="w", format="%(message)s")
list(launch.run_locally([], pathlib.Path("jobs"), 1, "cpu", Console(False)))
logging.warning("afterwards")"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
    assert (tmp_path / "log").read_text() == "afterwards\n"
