import shutil
from dataclasses import replace

import pytest
import torch

import dgen_mmpose
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.labels import Labels, Skeleton, read_labels, write_coco
from dgen_mmpose.plugin.engine.transfer import match_keypoints

pytestmark = pytest.mark.usefixtures("unformatted_configs")
STILL = {"optim_wrapper.optimizer.lr": 0, "train_dataloader.num_workers": 0}
STILL |= {"train_dataloader.persistent_workers": False}


@pytest.fixture(scope="module")
def labels(drawn):
    return read_labels(drawn / "annotations/ap10k-train-split1.json")


@pytest.fixture(scope="module")
def start(labels, tiny, tmp_path_factory):
    return dgen_mmpose.train(labels, tmp_path_factory.mktemp("start") / "run", **tiny).folder


def test_keypoints_keep_their_weights_by_name_and_the_network_is_the_runs(dgen, start, labels, tmp_path, capsys):
    names = [labels.skeleton.names[4], "whisker", labels.skeleton.names[2]]
    animals = [replace(animal, keypoints=animal.keypoints[[4, 0, 2]]) for animal in labels.instances]
    write_coco(Labels(Skeleton.from_names(names), animals, []), tmp_path / "new.json")
    options = ["--epochs", 2, "--cfg-options", *(f"{key}={value}" for key, value in STILL.items())]
    command = ["train", tmp_path / "new.json", "--from", start, "--out", tmp_path / "run", *options]
    assert dgen(*command) == 0
    assert "Starting anew: whisker" in capsys.readouterr().err
    before, after = (torch.load(folder / "epoch_2.pth")["state_dict"] for folder in (start, tmp_path / "run"))
    assert torch.equal(after["backbone.conv1.weight"], before["backbone.conv1.weight"])
    assert torch.equal(after["head.final_layer.weight"][[0, 2]], before["head.final_layer.weight"][[4, 2]])
    (tmp_path / "run/epoch_2.pth").unlink()
    assert dgen(*command, "--resume") == 0


def test_a_species_that_the_start_saw_is_not_scored_as_unseen(start, labels, tmp_path):
    moved = shutil.copytree(start, tmp_path / "start")
    run = dgen_mmpose.train(labels, tmp_path / "run", from_run=moved, hold_out="fox", epochs=2, cfg_options=STILL)
    shutil.rmtree(moved)
    assert any("fox: not unseen" in note for note in run.notes)
    scores = dgen_mmpose.test(run, labels, species="fox")
    assert scores["species"]["fox"]["seen"] and scores["in_training_pictures"] > 0


def test_what_cannot_be_started_from_is_refused_and_leaves_nothing(start, samples, trained, labels, tmp_path):
    for options, message in [
        (dict(from_run=samples / "onnx"), "is an export"),
        (dict(from_run=trained), "load_from"),
        (dict(from_run=tmp_path / "absent"), "not a run folder"),
        (dict(from_run=start, recipe="dinov2"), "has the recipe paper"),
    ]:
        with pytest.raises(UserError, match=message):
            dgen_mmpose.train(labels, tmp_path / "run", **options)
        assert not any(tmp_path.glob("run/*"))


def test_the_start_cannot_bring_code_with_it(start, labels, tmp_path):
    bad = shutil.copytree(start, tmp_path / "bad")
    with (bad / "config.py").open("a") as config:
        config.write("dgen['request']['cfg_options']['model.head.loss.type'] = 'builtins.print'\n")
    run = dgen_mmpose.train(labels, tmp_path / "run", from_run=bad, epochs=2, cfg_options=STILL)
    assert "builtins" not in (run.folder / "config.py").read_text()


def test_with_no_name_in_common_the_note_is_one_short_line(start):
    model, checkpoint = Run(start).model(), torch.load(start / "epoch_2.pth")
    skeleton = Skeleton.from_names([f"spot{number}" for number in range(model.head.out_channels)])
    assert match_keypoints(checkpoint, model, skeleton).startswith("No keypoint is carried over by name")
