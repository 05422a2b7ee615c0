import shutil
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

from dgen_mmpose.labels import read_labels, read_picture, write_coco

POINTS = np.array([[10, 20], [30, 5], [np.nan, np.nan]])
BGR = (200, 100, 30)


@pytest.fixture
def save_project(tmp_path):
    sio = pytest.importorskip("sleap_io")

    def save_project(name, frames, embed=False):
        skeleton = sio.Skeleton(["head", "port", "starboard"], edges=[("head", "port")])
        skeleton.add_symmetry("port", "starboard")
        guess = sio.PredictedInstance.from_numpy(POINTS + 9, skeleton=skeleton, point_scores=np.ones(3), score=1)
        animals = [sio.Instance.from_numpy(POINTS, skeleton=skeleton), guess]
        frame = sio.LabeledFrame(sio.Video.from_filename(frames), 1, animals)
        sio.Labels([frame]).save(str(tmp_path / name), embed=embed, verbose=False)
        return tmp_path / name

    return save_project


@pytest.fixture
def frames(tmp_path):
    paths = [str(tmp_path / f"{i}.png") for i in range(2)]
    for path, colour in zip(paths, [(0, 0, 255), BGR], strict=True):
        cv2.imwrite(path, np.full((48, 64, 3), colour, np.uint8))
    return paths


def test_pictures_are_used_in_place(save_project, frames, animals):
    labels = read_labels(save_project("a.slp", frames))
    assert animals(labels) == [("1.png", "animal", {"head": (10, 20), "port": (30, 5)})]
    assert (labels.skeleton.edges, labels.skeleton.pairs) == (((0, 1),), ((1, 2),))
    assert "Predictions are not labels" in labels.notes[0]


def test_embedded_frames_outlive_the_cache(save_project, frames, tmp_path, private_cache):
    write_coco(read_labels(save_project("a.pkg.slp", frames, embed=True)), tmp_path / "run/labels.json")
    shutil.rmtree(private_cache)
    (tmp_path / "run").rename(tmp_path / "moved")
    (animal,) = read_labels(tmp_path / "moved/labels.json").instances
    assert Path(animal.image).parent.name == "labels_frames"
    assert tuple(read_picture(animal.image)[0, 0]) == BGR


def test_video_that_moved(save_project, frames, tmp_path, refusal):
    video = tmp_path / "walk.avi"
    writer = cv2.VideoWriter(str(video), cv2.VideoWriter.fourcc(*"MJPG"), 5, (64, 48))
    writer.write(np.zeros((48, 64, 3), np.uint8))
    writer.write(cv2.imread(frames[1]))
    writer.release()
    path = save_project("a.slp", str(video))
    (tmp_path / "videos").mkdir()
    video = video.rename(tmp_path / "videos/walk.avi")
    np.testing.assert_allclose(read_picture(read_labels(path).instances[0].image)[9, 9], BGR, atol=6)
    video.unlink()
    assert "walk.avi is missing" in refusal(path)
    assert len(read_labels(path, pictures="ignore").instances) == 1


def test_only_the_latest_version_in_a_folder_is_read(save_project, frames, tmp_path):
    save_project("a.v010.slp", frames)
    (tmp_path / "a.v009.slp").write_bytes(b"broken")
    assert "not read: a.v009.slp" in read_labels(tmp_path).notes[0]


def test_broken_file_and_missing_extra(save_project, frames, monkeypatch, refusal):
    path = save_project("a.slp", frames)
    path.write_bytes(path.read_bytes()[:2000])
    assert "not a whole SLEAP file" in refusal(path)
    monkeypatch.setitem(sys.modules, "sleap_io", None)
    assert "dgen-mmpose[all]" in refusal(path)
