"""The model that comes with the package, and runs that start from it."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors import safe_open

import dgen_mmpose
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.inference import Predictor, shipped
from dgen_mmpose.labels import Labels, Skeleton, read_labels, read_picture
from dgen_mmpose.training.recipes import Request
from dgen_mmpose.training.starting import starts_from_shipped

pytestmark = pytest.mark.usefixtures("unformatted_configs")


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(shipped, "user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def labels(drawn):
    return read_labels(drawn / "annotations/ap10k-train-split1.json")


def test_the_file_is_small_and_holds_no_trunk_and_no_path():
    assert shipped.FILE.stat().st_size <= 20_000_000
    with safe_open(shipped.FILE, "pt") as file:
        names, config = file.keys(), file.metadata()["config"]
    assert not any("blocks.9." in name or "patch_embed" in name for name in names)
    assert "'/" not in config


def test_it_places_a_real_dogs_paws(real_data):
    """A floor far under its measured figure, which weights that were unpacked wrongly would not reach."""
    labels = read_labels(real_data / "animalpose/labels.json")
    predictor = Predictor("quadruped", precision="fp32")
    ours = [predictor.card.skeleton.names.index(name) for name in ("mouth", "l_fore_foot", "r_fore_foot")]
    theirs = labels.skeleton.positions(["Nose", "L_F_Paw", "R_F_Paw"])
    dogs = [own for own in labels.instances if own.species == "dog" and own.keypoints[theirs, 2].all()][:10]
    poses = np.concatenate([predictor.poses(read_picture(dog.image), dog.corners) for dog in dogs])
    errors = np.linalg.norm(poses[:, ours, :2] - [dog.keypoints[theirs, :2] for dog in dogs], axis=2)
    assert (errors < 0.1 * np.array([[max(dog.box[2:])] for dog in dogs])).mean() > 0.5
    assert predictor.card.history.knows("cow") and not predictor.card.history.knows("dog")


def test_a_folder_of_that_name_comes_first():
    Path("quadruped").mkdir()
    assert shipped.model_folder("quadruped") == Path("quadruped")


def test_with_no_network_it_says_so_and_works_later(monkeypatch):
    def unreachable(*arguments):
        raise OSError("no route")

    monkeypatch.setattr("dgen_mmpose.models.pretrained.hf_hub_download", unreachable)
    for _ in range(2):  # the first try must not leave a folder that passes for the model
        with pytest.raises(UserError, match="needs the network once"):
            Predictor("quadruped")


@pytest.mark.parametrize(
    "request_, pictures, starts",
    [
        (Request(), 50, True),
        (Request(epochs=3, cfg_options={"optim_wrapper.optimizer.lr": 1e-3}), 1, True),
        (Request(), 51, False),
        (Request(hold_out="lion"), 20, False),
        (Request("windows"), 10, False),
        (Request(cfg_options={"model.backbone.init_cfg.checkpoint": "weights"}), 10, False),
    ],
)
def test_few_labels_start_from_it_unless_that_was_ruled_out(labels, request_, pictures, starts):
    animals = [replace(labels.instances[n % 30], image=f"/{n}.jpg") for n in range(pictures)]
    assert starts_from_shipped(Labels(labels.skeleton, animals, []), request_) == starts


@pytest.mark.usefixtures("real_data")
def test_one_frame_of_footage_starts_from_its_path_0(labels, tmp_path):
    fox = labels.instances[0]
    one = Labels(Skeleton.from_names(["whisker", "mouth"]), [replace(fox, keypoints=fox.keypoints[:2])], [])
    still = {"optim_wrapper.optimizer.lr": 0}
    run = dgen_mmpose.train(one, "run", detector="whole-frame", epochs=1, cfg_options=still)
    before = torch.load(next(shipped.shipped_run().glob("*.pth")))["state_dict"]
    after = torch.load(run.folder / "epoch_1.pth")["state_dict"]
    block = "backbone.vit.blocks.11.mlp.fc1.weight"
    assert torch.equal(after[block], before[block]) and not any(".branches." in name for name in after)
    assert torch.equal(after["head.final_layer.weight"][1], before["head.final_layer.weight"][0])
    dgen_mmpose.test(run, one, json="scores.json")
    assert json.loads((tmp_path / "scores.json").read_text())["in_training_pictures"] == 1
