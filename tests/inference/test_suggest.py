"""Each format is opened by the library that its tool uses, saved as the tool saves it, and read back as labels."""

import csv
import json
import shutil
from xml.etree import ElementTree

import cv2
import numpy as np
import pandas as pd
import pytest
import sleap_io
import yaml
from PIL import Image
from pycocotools.coco import COCO

import dgen_mmpose
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.files import file_digest
from dgen_mmpose.inference import Predictor
from dgen_mmpose.inference.suggesting.sampling import Sampler, count_frames
from dgen_mmpose.labels import read_labels, write_coco
from dgen_mmpose.media.sources import find_sources

pytestmark = pytest.mark.filterwarnings("ignore:serializing objects with pickle")


@pytest.fixture(autouse=True)
def private_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("dgen_mmpose.core.files.user_cache_path", lambda name: tmp_path / "cache")


@pytest.fixture
def suggest(samples, tmp_path):
    def suggest(inputs, model=samples / "onnx", **options):
        usual = {} if "boxes" in options else dict(detector="whole-frame")
        return dgen_mmpose.suggest(model, inputs, tmp_path / "out", **usual | options)

    return suggest


@pytest.fixture
def predicted(samples, clip):
    """What `dgen predict` finds in each frame of the clip, surest first."""
    frames = Predictor(samples / "onnx").predict(clip[0], boxes=clip[1])
    return [frame.keypoints[np.argsort(frame.scores)[::-1]] for frame in frames]


def decoded(video):
    capture = cv2.VideoCapture(str(video))
    return [capture.read()[1].astype(int) for _ in range(int(capture.get(cv2.CAP_PROP_FRAME_COUNT)))]


def assert_shows(places, poses):
    """(N, K, 2) places with NaN, and (N, K, 3) predictions."""
    np.testing.assert_allclose(places, np.where(poses[..., 2:] > 0.2, poses[..., :2], np.nan), atol=0.21)


def assert_not_labels(result):
    with pytest.raises(UserError, match="none of its suggested frames has been corrected"):
        read_labels(result)


def test_the_frames_are_the_videos_own_and_one_lacks_an_animal(suggest, clip, capfd):
    result = suggest(clip[0], boxes=clip[1], frames=4, animals=2)
    assert capfd.readouterr() == ("", "")
    assert [(own.frame >= 8, own.animals) for own in result.frames] == [(False, 2)] * 3 + [(True, 1)]
    pictures = decoded(clip[0])
    for own in result.frames:
        gaps = [np.abs(cv2.imread(str(own.picture)) - picture).mean() for picture in pictures]
        assert np.argmin(gaps) == own.frame
    with (result.folder / "suggestions.csv").open() as file:
        listed = [(int(row["frame"]), result.folder / row["picture"]) for row in csv.DictReader(file)]
    assert listed == [(own.frame, own.picture) for own in result.frames]
    assert not list(result.folder.glob(".*"))


def test_deeplabcut_round_trip(suggest, clip, predicted):
    result = suggest(clip[0], boxes=clip[1], frames=3, format="deeplabcut")
    config = yaml.safe_load((result.folder / "config.yaml").read_text())
    table = pd.read_hdf(result.folder / "labeled-data/clip/machinelabels-iter0.h5", "df_with_missing")
    assert list(table.columns.unique("individuals")) == config["individuals"] == ["animal1", "animal2"]
    assert list(table.columns.unique("bodyparts")) == config["multianimalbodyparts"]
    assert [result.folder.joinpath(*row) for row in table.index] == [own.picture for own in result.frames]
    for own, row in zip(result.frames, table.to_numpy().reshape(3, 2, 17, 3), strict=True):
        assert_shows(row[: own.animals, :, :2], predicted[own.frame])
    assert_not_labels(result)

    # Saving the layer makes labels of all of it.
    table = table.drop(columns="likelihood", level="coords").rename(columns=dict(dgen=config["scorer"]))
    saved = result.folder / f"labeled-data/clip/CollectedData_{config['scorer']}.csv"
    table.to_csv(saved)
    assert_not_labels(result)
    table.iloc[0, :2] = 50, 60
    table.to_csv(saved)
    labels = read_labels(result)
    (animal,) = labels.instances
    assert (animal.image, animal.origin.frame) == (str(result.frames[0].picture), result.frames[0].frame)
    assert animal.keypoints[0].tolist() == [50, 60, 2] and len(labels.unlabelled) == 1


def test_sleap_round_trip(suggest, clip, predicted):
    result = suggest(clip[0], boxes=clip[1], frames=3, format="sleap")
    path = str(result.folder / "suggestions.pkg.slp")
    project = sleap_io.load_slp(path)
    assert [own.frame_idx for own in project.suggestions] == [own.frame for own in result.frames]
    assert not project.user_labeled_frames
    for own, frame in zip(result.frames, project, strict=True):
        np.testing.assert_array_equal(frame.image, Image.open(own.picture))
        assert_shows([animal.numpy() for animal in frame], predicted[own.frame])
    assert_not_labels(result)

    first = project[0].instances[0]
    project[0].instances.append(sleap_io.Instance.from_numpy(first.numpy(), first.skeleton, from_predicted=first))
    sleap_io.save_file(project, path)  # as SLEAP saves, which drops the embedded frames
    assert sleap_io.load_slp(path).video.filename == str(clip[0])
    labels = read_labels(result)
    (animal,) = labels.instances
    assert (animal.origin.frame, animal.origin.split) == (result.frames[0].frame, "train")
    assert file_digest(animal.image) == file_digest(result.frames[0].picture)
    assert any("counts as background" in note for note in labels.notes)


def test_sleap_is_linked_to_pictures_where_it_could_misread_the_source(suggest, photos, animals, write_video):
    upright = cv2.imread(str(animals[0][0]))[:96]
    write_video(photos / "phone.mp4", [np.ascontiguousarray(np.rot90(upright))], rotation=-90)
    result = suggest(photos, format="sleap")
    path = str(result.folder / "suggestions.pkg.slp")
    sleap_io.save_file(sleap_io.load_slp(path), path)
    for own, frame in zip(result.frames, sleap_io.load_slp(path).suggestions, strict=True):
        assert frame.video.filename[frame.frame_idx] == str(own.picture)
        np.testing.assert_array_equal(frame.video[frame.frame_idx], Image.open(own.picture))


def test_cvat_round_trip(suggest, clip, predicted):
    result = suggest(clip[0], boxes=clip[1], frames=3, format="coco")
    coco = COCO(result.folder / "annotations/person_keypoints_default.json")
    for own, (image_id, image) in zip(result.frames, coco.imgs.items(), strict=True):
        assert result.folder / "images/default" / image["file_name"] == own.picture
        points = np.reshape([animal["keypoints"] for animal in coco.imgToAnns[image_id]], (-1, 17, 3))
        assert_shows(np.where(points[..., 2:] == 2, points[..., :2], np.nan), predicted[own.frame])
    assert_not_labels(result)

    # CVAT's export keeps names, and places to two decimals.
    kept = [
        {key: own[key] for key in ("image_id", "category_id")} | dict(keypoints=np.round(own["keypoints"], 2).tolist())
        for own in coco.dataset["annotations"]
    ]
    kept[-1]["keypoints"][:3] = 50, 60, 2
    (result.folder / "export/annotations").mkdir(parents=True)
    exported = coco.dataset | dict(info={}, annotations=kept)
    (result.folder / "export/annotations/person_keypoints_default.json").write_text(json.dumps(exported))
    (animal,) = read_labels(result).instances
    assert (animal.image, animal.keypoints[0].tolist()) == (str(result.frames[-1].picture), [50, 60, 2])


def test_corrections_go_into_training_and_are_not_suggested_again(
    suggest, labels, clip, tiny, unformatted_configs, tmp_path
):
    own = read_labels(labels)
    write_coco(own.only(own.instances[:3]), tmp_path / "own.json")
    first = suggest(clip[0], boxes=clip[1], frames=2)
    file = first.folder / "annotations/person_keypoints_default.json"
    coco = json.loads(file.read_text())
    coco["annotations"][0]["keypoints"][:3] = 50, 60, 2
    file.write_text(json.dumps(coco))

    options = tiny | dict(detector="whole-frame")
    run = dgen_mmpose.train([tmp_path / "own.json", first], tmp_path / "run", **options)
    trained = read_labels(run.folder / "labels.json").instances
    assert [animal.species for animal in trained] == ["antelope"] * 4
    second = dgen_mmpose.suggest(run, clip[0], tmp_path / "second", frames=12, boxes=clip[1])
    assert set(range(12)) - {one.frame for one in second.frames} == {first.frames[0].frame}


@pytest.mark.parametrize("format", ["deeplabcut", "sleap", "coco"])
def test_frames_with_no_animal_found_are_still_written(suggest, clip, tmp_path, format):
    (tmp_path / "none.json").write_text(json.dumps(json.loads(clip[1].read_text()) | dict(annotations=[])))
    result = suggest(clip[0], boxes=tmp_path / "none.json", frames=2, format=format)
    assert [(own.animals, own.picture.exists()) for own in result.frames] == [(0, True)] * 2
    assert_not_labels(result)


def test_a_run_gives_the_tool_and_its_names_and_its_frames_are_skipped(suggest, samples, clip, tmp_path):
    project = tmp_path / "project"
    (project / "labeled-data/renamed").mkdir(parents=True)
    rows = ["scorer,me,me,me,me", "bodyparts,nose,nose,neck,neck", "coords,x,y,x,y"]
    for number, picture in enumerate(decoded(clip[0])[:9]):
        cv2.imwrite(str(project / f"labeled-data/renamed/{number}.jpg"), picture.astype(np.uint8))
        rows.append(f"labeled-data/renamed/{number}.jpg,10,10,50,50")
    (project / "labeled-data/renamed/CollectedData_me.csv").write_text("\n".join(rows) + "\n")
    (project / "config.yaml").write_text("Task: walk\nscorer: me\nmultianimalproject: true\nindividuals: [tom, bo]")
    run = shutil.copytree(samples / "resnet", tmp_path / "run")
    write_coco(read_labels(project), run / "labels.json")
    before = {file: file_digest(file) for file in project.rglob("*.*")}

    result = suggest(clip[0], run, frames=5)
    assert (result.format, [own.frame for own in result.frames]) == ("deeplabcut", [9, 10, 11])
    config = yaml.safe_load((result.folder / "config.yaml").read_text())
    assert (config["scorer"], config["individuals"]) == ("me", ["tom", "bo"])
    assert any("Only 3 frames" in note for note in result.notes)
    assert {file: file_digest(file) for file in project.rglob("*.*")} == before


def test_an_export_skips_its_training_pictures_and_earlier_suggestions(suggest, samples, photos, tmp_path):
    earlier = dgen_mmpose.suggest(samples / "onnx", photos / "1.jpg", tmp_path / "earlier", detector="whole-frame")
    export = shutil.copytree(samples / "onnx", tmp_path / "export")
    pictures = [file_digest(photos / "0.jpg"), file_digest(earlier.frames[0].picture)]
    card = json.loads((export / "model.json").read_text())
    (export / "model.json").write_text(json.dumps(card | dict(pictures=pictures)))
    assert [own.source.name for own in suggest(photos, export).frames] == ["2.jpg"]


@pytest.mark.parametrize("most", [5, 200])
def test_the_progress_bar_counts_the_frames_that_will_be_looked_at(clip, photos, most):
    (photos / "broken.mp4").write_text("no video")
    _, sources, _ = find_sources([clip[0], photos])
    sampled = list(Sampler(lambda *_: None, np.random.default_rng(0)).frames(sources, most))
    assert count_frames(sources, most) == len(sampled) == min(most, 15)


def test_the_model_sees_only_the_candidates_and_each_input_has_a_share(suggest, clip, photos, tmp_path):
    shutil.copy(clip[0], photos / "other.mp4")
    result = suggest([clip[0], photos], frames=6, candidates=6)
    kinds = [own.source.name if own.frame is not None else "picture" for own in result.frames]
    assert sorted(kinds) == ["clip.mp4"] * 2 + ["other.mp4"] * 2 + ["picture"] * 2


@pytest.mark.parametrize("format", ["deeplabcut", "coco"])
def test_names_stay_text_and_namesakes_stay_apart(suggest, samples, animals, tmp_path, format):
    for folder, name in (("a/cam", "=x[1].jpg"), ("b/CAM", "=X[1].jpg")):
        (tmp_path / "in" / folder).mkdir(parents=True)
        shutil.copy(animals[0][0], tmp_path / "in" / folder / name)
    export, name = shutil.copytree(samples / "onnx", tmp_path / "export"), '"><b>: ä'
    (export / "model.json").write_text((export / "model.json").read_text().replace('"nose"', json.dumps(name)))
    result = suggest(tmp_path / "in", export, format=format)
    assert [own.picture.name for own in result.frames] == ["dgen-_x_1_.png", "dgen-_X_1_-2.png"]
    if format == "coco":
        (label,) = json.loads((result.folder / "cvat-labels.json").read_text())
        circles = ElementTree.fromstring(f"<svg>{label['svg']}</svg>").findall("circle")
        names = [circle.get("data-label-name") for circle in circles]
        assert names == [own["name"] for own in label["sublabels"]]
    else:
        names = yaml.safe_load((result.folder / "config.yaml").read_text())["bodyparts"]
        assert [own.picture.parent.name for own in result.frames] == ["cam", "CAM-2"]
    assert names[2] == name


@pytest.mark.parametrize(
    "options, said",
    [
        (["--frames", 0], "--frames must be at least 1"),
        (["--frames", 1001], "--frames must be at most 1,000"),
        (["--frames", 5, "--candidates", 4], "--candidates must be between"),
        (["--format", "slaep"], "Did you mean 'sleap'"),
        (["--seed", -1], "--seed must be between"),
        (["--labels", "absent"], "no such file"),
    ],
)
def test_bad_options_leave_nothing_behind(dgen, samples, photos, tmp_path, capsys, options, said):
    assert dgen("suggest", samples / "onnx", photos, "--out", tmp_path / "out", "--detector", "whole-frame", *options)
    assert said in capsys.readouterr().err and not (tmp_path / "out").exists()


def test_a_folder_in_use_is_left_alone(samples, photos):
    with pytest.raises(UserError, match="already exists"):
        dgen_mmpose.suggest(samples / "onnx", photos, photos)
    assert sorted(file.name for file in photos.iterdir()) == ["0.jpg", "1.jpg", "2.jpg"]


def test_a_broken_file_is_reported_after_the_others_are_written(suggest, photos, tmp_path):
    (photos / "broken.mp4").write_bytes(b"nothing")
    with pytest.raises(UserError, match=r"No frame could be used.\nbroken.mp4"):
        suggest(photos / "broken.mp4")
    with pytest.raises(UserError, match=r"1 of 4 files could not be used.\nbroken.mp4"):
        suggest(photos)
    assert len(list((tmp_path / "out").rglob("*.png"))) == 3


def test_a_failure_in_writing_leaves_the_folder_unused(suggest, photos, tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError("full")

    monkeypatch.setattr("dgen_mmpose.inference.suggesting.suggest._write_listing", full_disk)
    with pytest.raises(OSError, match="full"):
        suggest(photos)
    assert not (tmp_path / "out").exists()
