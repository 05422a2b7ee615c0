import json
import shutil
import subprocess
import sys

import av
import cv2
import h5py
import numpy as np
import pandas as pd
import pytest
import sleap_io
from pycocotools.coco import COCO

from dgen_mmpose.core.outputs import locked_folder
from dgen_mmpose.inference import Predictor
from dgen_mmpose.inference.journal import Journal
from dgen_mmpose.inference.writers import deeplabcut
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.frames import Frame, Source

ALL = ("--tables", "csv", "h5", "slp", "--draw")
WHOLE = ("--detector", "whole-frame")


def names(out):
    return [image["file_name"] for image in json.loads((out / "predictions.json").read_text())["images"]]


def test_every_format_of_a_video_holds_the_same_tracks(dgen, samples, clip, tmp_path):
    video, boxes, truth = clip
    assert dgen("predict", samples / "resnet", video, "--boxes", boxes, "--out", tmp_path / "out", *ALL) == 0

    stem, found = tmp_path / "out/clip.mp4", np.full((12, 2, 17, 3), np.nan)
    coco = COCO(f"{stem}.json")
    for animal in coco.anns.values():
        index = coco.imgs[animal["image_id"]]["frame_index"]
        found[index, animal["track_id"] - 1] = np.reshape(animal["keypoints"], (17, 3))
    errors = np.linalg.norm(found[..., :2] - truth, axis=3)
    assert np.array_equal(np.isnan(found[..., :2]), np.isnan(truth)) and np.nanmedian(errors, axis=(0, 2)).max() < 6
    for table in (pd.read_csv(f"{stem}.csv", header=[0, 1, 2, 3], index_col=0), pd.read_hdf(f"{stem}.h5")):
        assert table.columns.names == ["scorer", "individuals", "bodyparts", "coords"]
        assert list(table.index) == list(range(12))
        np.testing.assert_allclose(table.to_numpy().reshape(found.shape), found)
        np.testing.assert_allclose(table["dgen", "animal2", "nose", "likelihood"], found[:, 1, 2, 2])
    with h5py.File(f"{stem}.h5") as file:  # without which pandas 2, and so DeepLabCut, cannot open it
        assert file["df_with_missing"].attrs["pandas_version"] == b"0.15.2"
    assert [image["time"] for image in coco.imgs.values()] == pytest.approx(np.arange(12) / 10)
    sleap = sleap_io.load_slp(f"{stem}.slp")
    np.testing.assert_allclose(sleap.numpy(return_confidence=True), found, atol=1e-4)
    assert sleap[3].image.shape == (400, 400, 3) and sleap.skeleton.node_names[2] == "nose"
    drawn = cv2.VideoCapture(f"{stem}.drawn.mp4")
    assert (drawn.get(cv2.CAP_PROP_FRAME_COUNT), drawn.get(cv2.CAP_PROP_FPS)) == (12, 10)
    assert len(list((tmp_path / "out").iterdir())) == 6


def test_pictures_of_one_name_stay_apart_and_joints_are_coloured_by_concept(dgen, samples, photos, tmp_path):
    for folder, number in (("=a", 0), ("b 鹿", 1)):
        (tmp_path / "in" / folder).mkdir(parents=True)
        cv2.imwrite(str(tmp_path / "in" / folder / "same.png"), cv2.imread(str(photos / f"{number}.jpg")))
    out = tmp_path / "out"
    assert dgen("predict", samples / "onnx", tmp_path / "in", *WHOLE, "--out", out, *ALL) == 0
    assert names(out) == list(pd.read_hdf(out / "predictions.h5").index) == ["=a/same.png", "b 鹿/same.png"]
    assert pd.read_csv(out / "predictions.csv", header=[0, 1, 2, 3], index_col=0).index[0] == "'=a/same.png"
    poses = [np.reshape(a["keypoints"], (17, 3)) for a in COCO(out / "predictions.json").anns.values()]
    sleap = sleap_io.load_slp(str(out / "predictions.slp"))
    np.testing.assert_allclose(sleap.numpy(return_confidence=True)[:, 0], poses, atol=1e-4)
    for frame, pose in zip(sleap, poses, strict=True):
        np.testing.assert_allclose(frame.instances[0].numpy(), pose[:, :2])
        assert frame.image.shape[2] == 3
    drawn = cv2.imread(str(out / "drawn/=a/same.png"))
    colours = {tuple(drawn[round(y), round(x), ::-1].tolist()) for x, y, sure in poses[0] if sure > 0.2}
    assert colours >= {(31, 119, 180), (255, 127, 14), (44, 160, 44)}


@pytest.mark.parametrize(
    "suffix, options", [("mp4", dict(movflags="faststart")), ("avi", dict(codec="mjpeg")), ("mkv", {})]
)
def test_broken_files_are_reported_and_all_else_is_kept(
    dgen, samples, photos, write_video, tmp_path, capsys, suffix, options
):
    whole = (photos / "1.jpg").read_bytes()
    (photos / "1.jpg").write_bytes(whole[: len(whole) // 2])
    for name in ("phone.heic", "empty.mp4", "notes.txt", "._0.jpg"):
        (photos / name).write_bytes(b"?")
    noise = list(np.random.default_rng(0).integers(255, size=(40, 32, 32, 3), dtype=np.uint8))
    write_video(photos / f"whole.{suffix}", noise, **options)
    data = (photos / f"whole.{suffix}").read_bytes()
    (photos / f"cut.{suffix}").write_bytes(data[: len(data) * 2 // 3])
    command = ("predict", samples / "onnx", photos, *WHOLE, "--out", out := tmp_path / "out")

    assert dgen(*command) == 1
    said = capsys.readouterr().err
    assert all(part in said for part in ("1.jpg: ", "phone.heic: ", "empty.mp4: ", f"cut.{suffix}: ", "4 of 7 files"))
    assert names(out) == ["0.jpg", "2.jpg"]
    cut, kept = (json.loads((out / f"{name}.{suffix}.json").read_text()) for name in ("cut", "whole"))
    assert len(cut["images"]) == len(kept["annotations"]) == 40 and 5 < len(cut["annotations"]) < 40
    assert kept["info"]["complete"] and not cut["info"]["complete"] and cut["images"][-1]["lost"]

    (photos / "1.jpg").write_bytes(whole)
    assert dgen(*command, "--resume") == 1
    assert names(out) == ["0.jpg", "2.jpg", "1.jpg"]


def test_an_interrupted_run_keeps_what_it_finished_and_resumes(dgen, samples, drawn, tmp_path, monkeypatch, capsys):
    command, stock = ("predict", samples / "onnx", drawn / "data", *WHOLE, "--out"), Journal.add

    def add(journal, frame):
        stock(journal, frame)
        if frame.source.name == "bison_004.jpg":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Journal, "add", add)
        assert dgen(*command, tmp_path / "a") == 130
    assert len(names(tmp_path / "a")) == 15
    with (tmp_path / "a/unfinished.jsonl").open("a") as journal:
        journal.write('{"file": "bison_005.j')  # as a kill would leave it
    assert dgen(*command, tmp_path / "a") == dgen(*command, tmp_path / "a", "--resume", "--min-score", 0.5) == 1
    assert "other settings: min_score" in capsys.readouterr().err
    assert dgen(*command, tmp_path / "a", "--resume") == dgen(*command, tmp_path / "b") == 0
    resumed, unbroken = (pd.read_csv(tmp_path / f"{n}/predictions.csv", header=[0, 1, 2, 3], index_col=0) for n in "ab")
    pd.testing.assert_frame_equal(resumed, unbroken, atol=1e-3)
    assert sorted(path.name for path in (tmp_path / "a").iterdir()) == [
        "predictions.csv",
        "predictions.json",
        "report.html",
    ]


@pytest.mark.parametrize("tracks, individuals", [(20, 20), (21, 2)])
def test_tracks_share_columns_only_past_the_limit_and_never_at_once(samples, tmp_path, tracks, individuals):
    card, frames = Predictor(samples / "onnx").card, []
    for index in range(tracks - 1):
        poses = np.ones((2, 17, 3)) * [[[index + 1]], [[index + 2]]]
        frames.append(Frame(Source(tmp_path, "", True), index, (9, 9)))
        frames[-1].place(Boxes.of([[0, 0, 9, 9]] * 2), [index + 1, index + 2])
        frames[-1].animals[0].pose, frames[-1].animals[1].pose = poses
    deeplabcut.write_h5(tmp_path / "a.h5", frames, card)
    table = pd.read_hdf(tmp_path / "a.h5").xs(("nose", "x"), level=(2, 3), axis=1).to_numpy()
    assert table.shape == (tracks - 1, individuals) and (np.isfinite(table).sum(axis=1) == 2).all()
    assert all(len(set(np.nonzero(table == track)[1])) == 1 for track in range(1, tracks + 1))


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("MODEL missing.jpg", "does not exist"),
        ("MODEL MODEL", "no picture or video"),
        ("PHOTOS PHOTOS", "not a run folder"),
        ("missing PHOTOS", "not a folder"),
        ("MODEL PHOTOS --every 61", "every 1 to 60"),
        ("MODEL PHOTOS --smooth -1", "0 to 30"),
        ("MODEL PHOTOS --min-score 30", "between 0 and 1"),
        ("MODEL PHOTOS --detector yolo", "Unknown detector"),
        ("MODEL PHOTOS --detector mine.py", "--detector-weights"),
        ("MODEL PHOTOS --boxes missing.json", "missing.json"),
        ("MODEL PHOTOS --out PHOTOS", "already exists"),
        ("MODEL PHOTOS --out BUSY", "Another command"),
        ("CUT PHOTOS", "missing or damaged"),
    ],
)
def test_a_mistake_ends_in_one_message_and_leaves_nothing(dgen, samples, photos, tmp_path, capsys, arguments, message):
    cut = shutil.copytree(samples / "onnx", tmp_path / "cut")
    (cut / "model.onnx").write_bytes((cut / "model.onnx").read_bytes()[:9999])
    words = dict(MODEL=samples / "onnx", PHOTOS=photos, CUT=cut, BUSY=tmp_path / "busy")
    with locked_folder(words["BUSY"]):
        assert dgen("predict", "--out", tmp_path / "out", *(words.get(w, w) for w in arguments.split())) == 1
    assert message in capsys.readouterr().err and sorted(tmp_path.iterdir()) == [cut, photos]


@pytest.mark.parametrize("name", ["onnx", "openvino"])
def test_an_export_predicts_quietly_with_no_torch_and_no_telemetry(samples, clip, tmp_path, name):
    code = "import sys, dgen_mmpose.cli as d; print(d.main(), [*map(sys.modules.get, ('torch', 'openvino_telemetry'))])"
    command = [sys.executable, "-c", code, "predict", samples / name, clip[0], *WHOLE, "--out", tmp_path / "out", *ALL]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout.endswith("0 [None, None]\n"), done.stderr
    assert all(line.startswith("predicting") for line in done.stderr.split("\n") if line), done.stderr


@pytest.mark.parametrize(
    "name", ["rate-1000/ms.mkv", "rate-1000/ms.wmv", "variable-rate/vfr.mp4", "dropped-frames/dropped.avi"]
)
def test_a_drawn_video_keeps_every_frames_time(dgen, samples, faults, tmp_path, name):
    assert dgen("predict", samples / "onnx", faults / name, *WHOLE, "--draw", "--out", tmp_path) == 0
    times = [image["time"] for image in json.loads(next(tmp_path.glob("*.json")).read_text())["images"]]
    with av.open(str(next(tmp_path.glob("*.drawn.mp4")))) as drawn, av.open(str(faults / name)) as source:
        np.testing.assert_allclose([frame.time for frame in drawn.decode(video=0)], times, atol=1e-4)
        assert times[-1] == pytest.approx([frame.time for frame in source.decode(video=0)][-1], abs=1e-4)
    tables = [pd.read_csv(path)["seconds"].tolist() for path in tmp_path.glob("*.times.csv")]
    assert tables == ([times] if "vfr" in name else [])


@pytest.mark.parametrize("replaced", ["model", "boxes", "picture", "video"])
def test_resuming_never_mixes_what_was_replaced(dgen, samples, photos, faults, tmp_path, capsys, replaced):
    model = shutil.copytree(samples / "resnet", tmp_path / "model")
    shutil.copy(faults / "whole-video/seg1.mkv", photos / "clip.mkv")
    (photos / "broken.jpg").write_bytes(b"?")
    images = [dict(id=0, file_name="0.jpg"), dict(id=1, file_name="clip.mkv", frame_index=0)]
    boxes = dict(images=images, annotations=[dict(image_id=i, bbox=[9, 9, 90, 90]) for i in (0, 1)])
    (tmp_path / "boxes.json").write_text(json.dumps(boxes))
    command = ("predict", model, photos, "--boxes", tmp_path / "boxes.json", "--out")
    assert dgen(*command, tmp_path / "a") == 1

    (photos / "broken.jpg").unlink()
    if replaced == "model":
        shutil.copytree(samples / "vit", model, dirs_exist_ok=True)
    elif replaced == "boxes":
        (tmp_path / "boxes.json").write_text(json.dumps(boxes).replace("90", "80"))
    elif replaced == "picture":
        shutil.copy(photos / "1.jpg", photos / "0.jpg")
    else:
        shutil.copy(faults / "sampled-boxes/plain.mp4", photos / "clip.mkv")
    if replaced in ("model", "boxes"):
        assert dgen(*command, tmp_path / "a", "--resume") == 1 and f"resume: the {replaced}" in capsys.readouterr().err
        return
    assert dgen(*command, tmp_path / "a", "--resume") == dgen(*command, tmp_path / "b") == 0
    for name in ("predictions.csv", "clip.mkv.csv"):
        resumed, fresh = (pd.read_csv(tmp_path / n / name, header=[0, 1, 2, 3], index_col=0).sort_index() for n in "ab")
        pd.testing.assert_frame_equal(resumed, fresh, atol=0.01)


@pytest.mark.parametrize("command", ["predict", "export", "train"])
def test_a_refused_folder_keeps_every_file(dgen, samples, photos, labels, tmp_path, command):
    (out := tmp_path / "mine").mkdir()
    for name in (".lock", ".notes.partial", ".thesis.7.partial"):
        (out / name).write_text("mine")
    arguments = dict(predict=(samples / "onnx", photos), export=(samples / "vit",), train=(labels,))[command]
    assert dgen(command, *arguments, "--out", out) == 1
    assert [path.read_text() for path in out.iterdir()] == ["mine"] * 3


def test_pandas_reads_a_table_that_starts_blank_without_losing_a_frame(dgen, samples, faults, tmp_path):
    assert dgen("predict", samples / "onnx", faults / "no-first-keyframe", *WHOLE, "--out", tmp_path) == 0
    table = pd.read_csv(tmp_path / "midgop.mp4.csv", header=[0, 1, 2, 3], index_col=0)
    assert list(table.index) == list(range(85)) and table.iloc[:, 0].isna().tolist() == [True] * 25 + [False] * 60
