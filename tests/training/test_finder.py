"""The finder's whole life, with a trunk of one random block, on bright discs."""

import json
from functools import partial

import cv2
import numpy as np
import pytest
import torch

import dgen_mmpose
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.inference import Predictor
from dgen_mmpose.labels import Instance, Labels, Skeleton
from dgen_mmpose.models import finder
from dgen_mmpose.poses.animals import Origin
from dgen_mmpose.training import finding

RADIUS = 20


def scene(centres):
    picture = np.full((160, 240, 3), 40, np.uint8)
    for centre in centres:
        cv2.circle(picture, centre, RADIUS, (230, 230, 230), -1)
    return picture


@pytest.fixture(scope="module")
def run(tiny, tmp_path_factory):
    folder, rng, animals = tmp_path_factory.mktemp("discs"), np.random.default_rng(0), []
    for frame in range(10):
        centres = [(int(rng.integers(30, 90)) + shift, int(rng.integers(30, 130))) for shift in (0, 120)]
        cv2.imwrite(picture := str(folder / f"{frame}.png"), scene(centres))
        for x, y in centres:
            box, points = (x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS), [[x, y - RADIUS, 2], [x, y + RADIUS, 2]]
            animals.append(Instance(picture, box, np.array(points, float), 1600, origin=Origin(None, None, "a", frame)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(finder, "create_vit", partial(finder.create_vit, embed_dim=32, num_heads=2, depth=1))
        patch.setattr(finding, "load_vit_weights", lambda *_: None)
        patch.setattr(finding, "_PATCH_BUDGET", 30_000)
        patch.setattr(finding, "_PATCHES_A_STEP", 2000)
        patch.setattr(finding, "_STEPS", 200)
        labels = Labels(Skeleton.from_names(["top", "bottom"]), animals, [])
        yield dgen_mmpose.train(labels, folder / "run", detector="finder", **tiny)


@pytest.fixture
def three_discs(tmp_path):
    cv2.imwrite(str(tmp_path / "new.png"), scene([(40, 120), (120, 35), (195, 100)]))
    return tmp_path / "new.png"


def boxes_in(picture, model, **options):
    (frame,) = Predictor(model, min_score=0.3, precision="fp32").predict(picture, **options)
    return np.array(sorted(frame.boxes.corners.tolist()))


def test_it_finds_animals_in_new_places_and_keeps_as_many_as_were_labelled(run, three_discs):
    centres = np.array([(40, 120), (120, 35), (195, 100)])
    np.testing.assert_allclose(boxes_in(three_discs, run, animals=0), np.hstack([centres - 20, centres + 20]), atol=8)
    assert len(boxes_in(three_discs, run)) == 2


def test_validation_has_found_boxes_beside_labelled_ones(run):
    assert run.scores["found_boxes"]["instances"] == run.scores["instances"] == 2
    assert "found boxes" in str(run.scores)


@pytest.mark.parametrize("format", ["onnx", "openvino"])
def test_an_export_finds_the_same_boxes(run, three_discs, format, tmp_path):
    export = dgen_mmpose.export(run, tmp_path / "export", format=format)
    expected = boxes_in(three_discs, run, animals=0)
    np.testing.assert_allclose(boxes_in(three_discs, export, animals=0), expected, atol=0.1)
    assert json.loads((export.folder / "model.json").read_text())["route"]["animals"] == 2


def test_a_damaged_finder_is_named(run, tmp_path):
    (tmp_path / "finder.safetensors").write_bytes((run.folder / "finder.safetensors").read_bytes()[:999])
    with pytest.raises(UserError, match=r"finder\.safetensors is missing or damaged"):
        finder.Finder.load(tmp_path / "finder.safetensors", (224, 224))


@pytest.mark.parametrize("seed", range(5))
def test_perfect_maps_decode_to_their_boxes(seed):
    rng, canvas = np.random.default_rng(seed), (280, 140)
    centres, sizes = np.array([[60, 70], [210, 70]]) + rng.uniform(-30, 30, (2, 2)), rng.uniform(10, 90, (2, 2))
    boxes = torch.tensor(np.hstack([centres - sizes / 2, centres + sizes / 2]), dtype=torch.float32)
    maps = finder.finder_targets(boxes, canvas)
    maps[0] = maps[0].logit(1e-4)
    found = finder.decode_boxes(maps[None])[0]
    np.testing.assert_allclose(sorted(found[found[:, 4] > 0.5, :4].tolist()), boxes, atol=1e-3)
