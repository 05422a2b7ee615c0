"""Whatever trains also loads, resumes, predicts and exports."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from mmpose.apis import inference_topdown, init_model

import dgen_mmpose
from dgen_mmpose.inference import Predictor
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.skeleton import Skeleton

pytestmark = pytest.mark.usefixtures("unformatted_configs")
NAMES = [
    "left ear",
    "right ear",
    "R_paw",
    "L_paw",
    "7",
    "鼻",
    'it\'s "so"',
    "{{fileDirname}}",
    "=A1",
    "a\\b",
    "type",
    "$x$",
]


def random_labels(drawn, seed):
    rng = np.random.default_rng(seed)
    count = [1, 2, 5, 12][seed % 4]
    names = rng.permutation(NAMES)[:count].tolist()
    edges = [tuple(rng.choice(count, 2).tolist()) for _ in range(seed % 3)]
    labels = read_labels(drawn / "annotations/ap10k-train-split1.json")
    species = str(rng.choice(["animal", *NAMES]))
    animals = [replace(a, keypoints=a.keypoints[:count], species=species, family=species) for a in labels.instances[:6]]
    return Labels(Skeleton.from_names(names, edges), animals, [])


def leaves(value):
    if isinstance(value, dict):
        return [leaf for item in value.items() for leaf in leaves(item)]
    return [leaf for item in value for leaf in leaves(item)] if isinstance(value, list | tuple) else [value]


@pytest.mark.parametrize("seed", range(5))
def test_whatever_trains_also_loads_resumes_predicts_and_exports(drawn, tiny, tmp_path, seed):
    labels = random_labels(drawn, seed)
    picture, run = labels.instances[0].image, tmp_path / "run"
    dgen_mmpose.train(labels, run, **tiny)
    whole = torch.load(run / "epoch_2.pth")
    assert {type(leaf) for leaf in leaves(whole)} <= {torch.Tensor, str, int, float, bool, type(None)}

    (run / "epoch_2.pth").unlink()
    dgen_mmpose.train(labels, run, resume=True)
    if not torch.cuda.is_available():
        torch.testing.assert_close(torch.load(run / "epoch_2.pth")["state_dict"], whole["state_dict"], rtol=0, atol=0)
    assert list(dgen_mmpose.test(run, labels)["keypoints"]) == list(labels.skeleton.names)

    export = dgen_mmpose.export(run, tmp_path / "export")
    dgen_mmpose.predict(
        export, picture, tmp_path / "out", detector="whole-frame", tables=["csv", "h5", "slp"], draw=True
    )
    written = json.loads((tmp_path / "out/predictions.json").read_text())
    assert written["categories"][0]["keypoints"] == list(labels.skeleton.names)
    (frame,) = Predictor(run, "whole-frame", precision="fp32").predict(picture)
    stock = inference_topdown(init_model(str(run / "config.py"), str(run / "epoch_2.pth"), device="cpu"), picture)
    # The confidence, since an untrained heatmap is too flat for the place of its peak to be steady.
    np.testing.assert_allclose(written["annotations"][0]["keypoints"][2::3], frame.keypoints[0, :, 2], atol=1e-3)
    np.testing.assert_allclose(stock[0].pred_instances.keypoint_scores, frame.keypoints[..., 2], atol=1e-3)


def test_a_stored_checkpoint_of_a_skeleton_with_no_edges_opens(samples, tmp_path):
    run = shutil.copytree(samples / "vit", tmp_path / "run")
    checkpoint = torch.load(run / "epoch_75.pth")
    checkpoint["meta"]["dataset_meta"].update(skeleton_links=[], skeleton_link_colors=np.array([], np.uint8))
    torch.save(checkpoint, run / "epoch_75.pth")
    assert Predictor(run).card.skeleton.edges == ()
    assert (
        init_model(str(run / "config.py"), str(run / "epoch_75.pth"), device="cpu").dataset_meta["num_keypoints"] == 17
    )
