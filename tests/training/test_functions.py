"""`train`, `test`, `predict` and `export`, from Python."""

import logging
import shutil
import subprocess
import sys
from dataclasses import replace
from importlib.metadata import version

import cv2
import numpy as np
import pytest
import torch

import dgen_mmpose
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.files import file_digest
from dgen_mmpose.inference.predictor import Predictor
from dgen_mmpose.labels.formats.canonical import write_coco
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.skeleton import Skeleton

pytestmark = pytest.mark.usefixtures("unformatted_configs")


@pytest.fixture
def foxes(drawn):
    labels = read_labels(drawn / "annotations/ap10k-train-split1.json")
    return labels.only([animal for animal in labels.instances if animal.species == "fox"])


def renamed(labels, species):
    return labels.only([replace(animal, species=species, family=species) for animal in labels.instances])


def test_they_print_nothing_and_leave_the_process_as_it_was(foxes, tiny, tmp_path, capfd, monkeypatch):
    monkeypatch.setattr("ctypes.CDLL", lambda *_, **__: pytest.fail("it tuned the allocator"))

    def state():
        generators = np.random.get_state()[1].tolist(), torch.get_rng_state().tolist()
        return logging.root.manager.disable, cv2.getNumThreads(), generators

    logging.disable(logging.DEBUG)
    try:
        before = state()
        run = dgen_mmpose.train(foxes, tmp_path / "run", **tiny)
        scores = dgen_mmpose.test(run, foxes)
        result = dgen_mmpose.predict(run, foxes.instances[0].image, tmp_path / "out", detector="whole-frame")
        assert state() == before
    finally:
        logging.disable(logging.NOTSET)
    assert capfd.readouterr() == ("", "")
    assert (run.scores["instances"], scores["instances"], result.poses) == (1, 8, 1)


def test_training_pictures_are_known_under_any_name(foxes, tiny, tmp_path):
    run = dgen_mmpose.train(foxes, tmp_path / "run", **tiny)
    copies = [replace(a, image=str(shutil.copy(a.image, tmp_path / f"{i}.jpg"))) for i, a in enumerate(foxes.instances)]
    (tmp_path / "run/labels.json").unlink()
    for model in (run, dgen_mmpose.export(run, tmp_path / "export")):
        scores = dgen_mmpose.test(model, renamed(foxes.only(copies), "Vulpes vulpes"))
        assert scores["species"]["Vulpes vulpes"]["seen"] and "unseen" not in scores
        assert (scores["in_training_pictures"], scores["new_pictures"]["instances"]) == (7, 1)
        assert "7 of these 8" in str(scores)


def test_a_stored_run_knows_its_training_pictures_from_its_labels(samples, drawn, foxes, tmp_path):
    run = shutil.copytree(samples / "vit", tmp_path / "run")
    assert "does not record" in dgen_mmpose.test(run, foxes).notes[-1]
    write_coco(read_labels(drawn / "annotations/ap10k-train-split1.json"), run / "labels.json")
    assert dgen_mmpose.test(run, renamed(foxes, "vixen"))["in_training_pictures"] == 7


def test_pck_is_the_runs_own_in_an_export_and_with_found_boxes(samples, foxes, tmp_path):
    run = shutil.copytree(samples / "resnet", tmp_path / "run")
    with (run / "config.py").open("a") as config:
        config.write("test_evaluator = dict(type='SpeciesMetric', pck=0.3, pck_between=('nose', 'neck'))\n")
    write_coco(foxes, tmp_path / "boxes.json")
    export = dgen_mmpose.export(run, tmp_path / "export")
    plain, found = dgen_mmpose.test(export, foxes), dgen_mmpose.test(export, foxes, boxes=tmp_path / "boxes.json")
    errors, predictor = [], Predictor(export)
    for animal in foxes.instances:
        pose, label = predictor.poses(read_picture(animal.image), animal.corners)[0, :, :2], animal.keypoints[:, :2]
        errors.append(np.linalg.norm(pose - label, axis=1) / np.linalg.norm(label[2] - label[3]))
    assert 0 < plain["PCK"] < 1 and plain["PCK"] == found["PCK"] == pytest.approx(np.mean(np.less(errors, 0.3)))


def test_only_the_shared_keypoints_are_scored_and_they_are_named(samples, foxes):
    def relabelled(*names):
        animals = [replace(animal, keypoints=animal.keypoints[[2, 0, 3]]) for animal in foxes.instances]
        return Labels(Skeleton.from_names(names), animals, [])

    everything = dgen_mmpose.test(samples / "onnx", foxes)
    scores = dgen_mmpose.test(samples / "onnx", relabelled("Nose", "L_Eye", "Head"))
    assert scores["keypoints"] == {name: everything["keypoints"][name] for name in ("left_eye", "nose")}
    assert "share 2 keypoints: left_eye, nose. Only the labels have Head." in scores.notes[0]
    with pytest.raises(UserError, match="are not the model's"):
        dgen_mmpose.test(samples / "onnx", relabelled("beak", "wing", "claw"))


def test_given_parts_are_kept_in_training_and_on_resuming(foxes, tiny, tmp_path):
    parts = dict(train=foxes.instances[:4], valid=foxes.instances[4:6], test=foxes.instances[6:])
    for name, animals in parts.items():
        write_coco(foxes.only(animals), path := tmp_path / f"project/{name}/a.json")
        path.write_text(path.read_text().replace("dgen_format", "version"))
    run = dgen_mmpose.train(tmp_path / "project", tmp_path / "run", **tiny)
    (run.folder / "epoch_2.pth").unlink()
    # The same animals, in the order that they were read, with their split forgotten.
    resumed = dgen_mmpose.train(foxes.only(parts["test"] + parts["train"] + parts["valid"]), run, resume=True)
    assert resumed.scores["instances"] == 2
    assert set(Predictor(run).card.pictures) == {file_digest(animal.image) for animal in parts["train"]}


def test_load_from_carries_keypoints_over_by_name(foxes, tiny, tmp_path):
    first = dgen_mmpose.train(foxes, tmp_path / "first", **tiny)
    animals = [replace(animal, keypoints=animal.keypoints[[3, 1, 5, 2]]) for animal in foxes.instances]
    labels = Labels(Skeleton.from_names(["Neck", "R_Eye", "horn", "Nose"], [(2, 1)]), animals, [])
    options = tiny["cfg_options"] | {"load_from": str(first.folder / "epoch_2.pth"), "optim_wrapper.optimizer.lr": 0}
    second = dgen_mmpose.train(labels, tmp_path / "second", **tiny | dict(cfg_options=options))
    old, new = (torch.load(run.folder / "epoch_2.pth")["state_dict"] for run in (first, second))
    for key in ("head.final_layer.weight", "head.final_layer.bias", "head.branches.1.weight", "backbone.concepts"):
        assert torch.equal(new[key][[0, 1, 3]], old[key][[3, 1, 2]])
    assert not torch.equal(new["head.final_layer.weight"][2], old["head.final_layer.weight"][2])
    assert new["backbone.concepts"][2] == old["backbone.concepts"][1]
    assert "3 of 4 keypoints (Neck, R_Eye, Nose). Starting anew: horn. Left behind: left_eye" in second.notes[-1]


def test_a_run_that_diverges_at_once_keeps_its_log(foxes, tiny, tmp_path):
    options = tiny["cfg_options"] | {"optim_wrapper.optimizer.lr": 1e38, "train_dataloader.batch_size": 1}
    with pytest.raises(UserError, match="finite in epoch 1"):
        dgen_mmpose.train(foxes, tmp_path / "run", **tiny | dict(cfg_options=options))
    assert list(tmp_path.glob("run/*/*.log"))


@pytest.mark.parametrize(
    "code",
    [
        "import dgen_mmpose.labels, dgen_mmpose.inference, dgen_mmpose.evaluation.scoring, dgen_mmpose.multiview\n"
        "from dgen_mmpose import predict, test\n"
        "assert not {'torch', 'mmengine'} & set(sys.modules)",
        "import dgen_mmpose\nfrom mmpose.registry import MODELS\nassert 'SplitViT' in MODELS.module_dict",
        "from mmpose.registry import HOOKS\nimport dgen_mmpose\nassert 'FishHook' in HOOKS.module_dict",
        "import dgen_mmpose.models.vit, mmpose.apis",
        "import dgen_mmpose, mmdet.apis",
        "import dgen_mmpose, mmengine.hooks\nassert 'dgen_mmpose.plugin.registration' in sys.modules",
    ],
)
def test_the_root_is_light_and_the_plugin_registers_in_any_order(code):
    done = subprocess.run([sys.executable, "-c", f"import sys\n{code}"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_version_is_the_installed_one(dgen, capsys):
    with pytest.raises(SystemExit):
        dgen("--version")
    assert capsys.readouterr().out == f"dgen-mmpose {version('dgen-mmpose')}\n"
