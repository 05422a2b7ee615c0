"""`dgen adapt`, with a stored tiny teacher, on a video of a drawn fox that wanders over a plain floor."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest
from mmpose.apis import inference_topdown, init_model

import dgen_mmpose
from dgen_mmpose.inference import Predictor, quick
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.labels import read_labels
from dgen_mmpose.labels.formats.canonical import write_coco
from dgen_mmpose.poses.animals import Origin
from dgen_mmpose.training.adapting import finder, teaching
from dgen_mmpose.training.adapting.looks import consensus

FRAMES = 40
OFFLINE = {
    "model.backbone.init_cfg": None,
    "model.backbone.blocks": (1, 1),
    "train_dataloader.num_workers": 0,
    "train_dataloader.persistent_workers": False,
    "val_dataloader.num_workers": 0,
}


@pytest.fixture(scope="module")
def footage(drawn, write_video, tmp_path_factory):
    """The video, a file of its boxes, and the fox's true (frames, K, 2) keypoints."""
    folder, rng = tmp_path_factory.mktemp("footage"), np.random.default_rng(0)
    fox = next(
        own for own in read_labels(drawn / "annotations/ap10k-train-split1.json").instances if own.species == "fox"
    )
    picture, shifts = cv2.imread(fox.image), rng.integers(0, 80, (FRAMES, 2))
    frames = [cv2.copyMakeBorder(picture, y, 80 - y, x, 80 - x, cv2.BORDER_REPLICATE) for x, y in shifts.tolist()]
    images = [dict(id=index, file_name="fox.mp4", frame_index=index) for index in range(FRAMES)]
    boxes = [dict(image_id=index, bbox=np.add(fox.box, [x, y, 0, 0]).tolist()) for index, (x, y) in enumerate(shifts)]
    (folder / "boxes.json").write_text(json.dumps(dict(images=images, annotations=boxes)))
    return write_video(folder / "fox.mp4", frames), folder / "boxes.json", fox.keypoints[:, :2] + shifts[:, None]


@pytest.fixture(scope="module")
def adapt(samples, footage):
    def call(out, **options):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(finder, "_STEPS", 60)
            patch.setattr("mmengine.config.config.FormatCode", lambda text, **_: (text, False))
            options = dict(boxes=footage[1], animals=1, epochs=16, cfg_options=OFFLINE) | options
            return dgen_mmpose.adapt(samples / "resnet", footage[0], out, **options)

    return call


@pytest.fixture(scope="module")
def student(adapt, tmp_path_factory):
    """Stopped once while the teacher labels, and resumed."""
    out, calls, look_again = tmp_path_factory.mktemp("adapted") / "student", [], teaching.look_again

    def stop_at_the_tenth(*arguments):
        calls.append(arguments)
        if len(calls) == 10:
            raise KeyboardInterrupt
        return look_again(*arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(teaching, "look_again", stop_at_the_tenth)
        with pytest.raises(KeyboardInterrupt):
            adapt(out)
        made = adapt(out, resume=True)
    assert len(calls) == FRAMES + 1
    return made


def test_it_finds_and_poses_the_animal_with_no_boxes(student, footage):
    video, _, truth = footage
    found = np.concatenate([frame.keypoints for frame in Predictor(student).predict(video)])
    assert np.median(np.linalg.norm(found[..., :2] - truth, axis=2)) < 8


def test_it_records_what_it_learnt_from_and_is_compared_on_other_frames(student):
    record = Run(student.folder).config.dgen.adapted
    frames = len(list(student.folder.glob("model-labelled/*.jpg")))
    assert (record.recordings, record.model_labelled_frames, record.own_labelled_frames) == (["fox.mp4"], frames, 0)
    assert 0 < student.agreement["instances"] < frames / 5 and student.agreement["in_training_pictures"] == 0
    assert json.loads((student.folder / "agreement.json").read_text())["PCK"] == student.agreement["PCK"]


def test_predicting_needs_no_torch_and_agrees_with_mmpose(student, samples):
    program = (
        "import sys, dgen_mmpose.inference as i; i.Predictor(sys.argv[1], device='cpu'); print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program, student], text=True).strip() == "False"
    picture, run = cv2.imread(str(samples / "fox.jpg")), Run(student.folder)
    model = init_model(str(run.config_file), str(run.last_checkpoint()), device="cpu")
    expected = inference_topdown(model, picture)[0].pred_instances.keypoints
    found = Predictor(student, precision="fp32", device="cpu").poses(picture, [0, 0, *picture.shape[1::-1]])
    np.testing.assert_allclose(found[..., :2], expected, atol=0.1)


def test_the_quick_copy_is_not_used_once_the_run_has_changed(student, tmp_path):
    run = shutil.copytree(student.folder, tmp_path / "run")
    assert quick.is_current(run)
    with (run / "config.py").open("a") as file:
        file.write("\nnote = 1\n")
    assert Predictor(run, device="cpu").run is not None


@pytest.mark.parametrize("has_quick_copy", [True, False])
def test_it_suggests_any_frame_but_those_that_a_person_labelled(student, footage, tmp_path, has_quick_copy):
    run = shutil.copytree(student.folder, tmp_path / "run")
    if not has_quick_copy:
        shutil.rmtree(run / quick.FOLDER)
    taught = read_labels(student.folder / "labels.json")
    first = taught.instances[0]
    own = replace(first, image=str(shutil.copy(first.image, tmp_path / "own.jpg")), origin=Origin())
    write_coco(replace(taught, instances=[own, *taught.instances], made_in="sleap"), run / "labels.json")

    made = dgen_mmpose.suggest(run, footage[0], tmp_path / "round", frames=FRAMES, device="cpu")
    assert made.format == "sleap"
    assert {frame.frame for frame in made.frames} == set(range(FRAMES)) - {first.origin.frame}


def test_resuming_with_another_request_or_starting_over_it_is_refused(adapt, student):
    with pytest.raises(ValueError, match="--seed changed"):
        adapt(student.folder, seed=1, resume=True)
    with pytest.raises(ValueError, match="already exists"):
        adapt(student.folder)


def test_footage_with_no_sure_animal_leaves_nothing(samples, write_video, tmp_path, monkeypatch):
    video = write_video(tmp_path / "empty.mp4", [np.full((64, 64, 3), 10 * n, np.uint8) for n in range(12)])
    monkeypatch.setattr(teaching, "_SURE", 1.1)
    with pytest.raises(ValueError, match="sure of an animal in only 0"):
        dgen_mmpose.adapt(samples / "resnet", video, tmp_path / "new", detector="whole-frame", cfg_options=OFFLINE)
    assert not (tmp_path / "new").exists()


def test_looks_that_agree_outvote_one_that_does_not():
    still = [100, 100, 0.9]
    looks = np.array([[[0, 0, 0.8], still], [[2, 0, 0.8], still], [[50, 0, 0.9], still]], float)
    np.testing.assert_allclose(consensus(looks), [[1, 0, 0.8], still])
    looks[1, 0, 0] = 25
    np.testing.assert_allclose(consensus(looks)[0], [50, 0, 0.3])
