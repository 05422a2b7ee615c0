import argparse
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import timm
import torch
from PIL import Image
from safetensors.torch import save_file
from sklearn.metrics import adjusted_rand_score

from dgen_mmpose.cli import domains
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.labels import Instance, Labels, Skeleton, read_labels, write_coco
from dgen_mmpose.multiview.domains import appearance, find
from dgen_mmpose.multiview.domains.cluster import cluster
from dgen_mmpose.multiview.domains.pose import pose_view
from dgen_mmpose.poses.animals import Origin
from dgen_mmpose.poses.folds import Fold

SKELETON = Skeleton.from_names(["nose", "left_paw", "right_paw"])
POINTS = np.array([[10.0, 10, 2], [13, 14, 2], [10, 22, 2]])


def animal(image="", points=POINTS, box=(5.0, 5.0, 30.0, 40.0), group=None):
    return Instance(str(image), box, np.array(points, float), 1200.0, "animal", "animal", Origin(group))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Eight red pictures and five blue, with no species, and random weights for a tiny transformer.

    Picture 0 holds a second animal and a bare box. 11 and 12 are near-duplicates. 13 has only a bare box.
    """
    root, rng = tmp_path_factory.mktemp("domains"), np.random.default_rng(0)
    for i in range(14):
        pixels = rng.integers(0, 40, (50, 50, 3)) + ((200, 0, 0) if i < 8 else (0, 0, 200))
        Image.fromarray(pixels.astype(np.uint8)).save(root / f"{i}.png")
    animals = [
        animal(root / f"{i}.png", POINTS + rng.uniform(0, (5, 5, 0), (3, 3)), group="twins" if i > 10 else None)
        for i in (*range(13), 0)
    ]
    bare = [animal(root / f"{i}.png", POINTS * 0) for i in (0, 13)]
    write_coco(Labels(SKELETON, animals, bare), root / "labels.json")
    torch.manual_seed(0)
    save_file(timm.create_model("test_vit", num_classes=0).state_dict(), root / "model.safetensors")
    return root


@pytest.fixture
def command(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(appearance, "MODEL", "test_vit")

    def run(*options, labels=folder / "labels.json"):
        parser = argparse.ArgumentParser()
        domains.add_arguments(parser)
        usual = (labels, "--out", tmp_path / "new.json", "--weights", folder, "--count", 2)
        domains.run(parser.parse_args([*map(str, (*usual, *options))]))
        return read_labels(tmp_path / "new.json")

    return run


@pytest.mark.parametrize("method", ["k-means", "low-rank"])
def test_domains_replace_the_species_and_nothing_else(method, command, folder, capsys):
    before, after = read_labels(folder / "labels.json"), command("--method", method)
    assert [a.species for a in after.instances] == ["domain_1"] * 8 + ["domain_2"] * 5 + ["domain_1"]
    assert [a.species for a in after.unlabelled] == ["domain_1", "no_domain"]
    assert after.skeleton == before.skeleton
    for old, new in zip(before.instances, after.instances, strict=True):
        assert (old.image, old.box, old.area, old.origin.group) == (new.image, new.box, new.area, new.origin.group)
        np.testing.assert_array_equal(old.keypoints, new.keypoints)
    out = capsys.readouterr().out
    assert "domain_2: 5 of 14 animals\n" in out
    assert "Rand" not in out


def test_named_species_are_compared(command, folder, tmp_path, capsys):
    labels = read_labels(folder / "labels.json")
    species = ["fox"] * 7 + ["jay"] * 7
    named = [replace(a, species=name, family=name) for a, name in zip(labels.instances, species, strict=True)]
    write_coco(replace(labels, instances=named, unlabelled=[]), tmp_path / "named.json")
    command(labels=tmp_path / "named.json")
    lines = capsys.readouterr().out.splitlines()
    assert lines[-4] == "domain_1: 9 of 14 animals (fox 7, jay 2)"
    assert lines[-2].endswith(f"{adjusted_rand_score(species, [0] * 8 + [1] * 5 + [0]):.3f}")


@pytest.mark.parametrize("seed", range(5))
def test_a_hold_out_loses_no_animal(seed):
    """The views know nothing of pictures or groups, so clustering animal by animal would split both."""
    rng = np.random.default_rng(seed)
    animals = [animal(f"{i}.png", group=f"set {i // 3}" if i < 12 else None) for i in rng.integers(0, 30, 70)]
    views = find.unit_views(animals, rng.normal(size=(70, 5)), rng.normal(size=(70, 3)), 1)
    found = find.relabel(Labels(SKELETON, animals, []), cluster(views, 3, "k-means", seed))
    for name in ("domain_1", "domain_2", "domain_3"):
        assert sum(map(len, Fold(name).divide(found).values())) == 70


@pytest.mark.parametrize("method", ["k-means", "low-rank"])
def test_clusters_that_need_both_views(method):
    truth = np.repeat([0, 1, 2, 3], [14, 12, 10, 8])
    rng = np.random.default_rng(0)
    views = [2 * half[:, None] - 1 + rng.normal(0, 0.2, (44, 6)) for half in divmod(truth, 2)]
    np.testing.assert_array_equal(cluster(views, 4, method, 0), truth)


@pytest.mark.parametrize(("weight", "expected"), [(0.25, [0, 0, 1, 1]), (4, [0, 1, 0, 1])])
def test_the_pose_weight_decides_between_the_views(weight, expected):
    looks, stance = np.array([[0.0], [0], [1], [1]]), np.array([[0.0], [900], [0], [900]])
    views = find.unit_views([animal(i) for i in range(4)], looks, stance, weight)
    assert adjusted_rand_score(cluster(views, 2, "k-means", 0), expected) == 1


def test_equal_pictures_are_refused():
    with pytest.raises(UserError, match="Only 1 of the pictures differ"):
        cluster([np.ones((9, 3))], 2, "k-means", 0)


def test_pose_by_hand():
    one_paw = [[0, 0, 2], [0, 0, 0], [0, 20, 2]]
    view = pose_view([animal(), animal(points=one_paw)], SKELETON)
    # Nose to paw is (5 + 12) / 2 and 20, in a diagonal of 50. Paw to paw is known for the first alone.
    np.testing.assert_allclose(view, np.array([[-5.75, -5.75, 0], [5.75, 5.75, 0]]) / 50, atol=1e-12)


def test_pose_ignores_mirroring_size_and_place():
    moved = animal(points=POINTS[[0, 2, 1]] * (-3, 3, 1) + (200, 9, 0), box=(0, 0, 90, 120))
    view = pose_view([animal(), moved, animal(points=POINTS * (1, 2, 1))], SKELETON)
    np.testing.assert_allclose(view[0], view[1])
    assert not np.allclose(view[0], view[2])


def test_one_keypoint_leaves_the_appearance():
    animals = [animal(i, POINTS[:1]) for i in range(5)]
    pose = pose_view(animals, Skeleton.from_names(["nose"]))
    views = find.unit_views(animals, np.array([[0.0], [0], [0], [1], [1]]), pose, 1)
    assert list(cluster(views, 2, "low-rank", 0)) == [0, 0, 0, 1, 1]


def test_a_crop_is_rgb_and_keeps_its_proportions():
    picture = np.zeros((40, 60, 3), np.uint8)
    picture[10:20, 40:] = (0, 0, 255)
    red = (appearance.crop(picture, (40, 10, 99, 10)) == (255, 0, 0)).all(axis=2)
    assert red[56:168].all()
    assert red.sum() == 112 * 224


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--count", 1), "at least 2"),
        (("--count", 7), "at least 14 labelled pictures, and there are 12"),
        (("--pose-weight", "nan"), "--pose-weight must be"),
        (("--seed", -1), "--seed must be"),
        (("--out", "new.csv"), "ends in .json"),
        (("--weights", "absent.safetensors"), "Could not read absent.safetensors"),
    ],
)
def test_mistakes(options, message, command, tmp_path):
    with pytest.raises(UserError, match=message):
        command(*options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("limit", ["MAX_ANIMALS", "MAX_LOW_RANK_UNITS"])
def test_limits_come_before_the_model(limit, command, monkeypatch):
    monkeypatch.setattr(find, limit, 11)
    with pytest.raises(UserError, match=" 11"):
        command("--method", "low-rank", "--weights", "absent.safetensors")


def test_nothing_is_overwritten_unasked(command, tmp_path):
    (tmp_path / "new.json").write_text("mine")
    with pytest.raises(UserError, match="--overwrite"):
        command()
    assert (tmp_path / "new.json").read_text() == "mine"
    assert len(command("--overwrite").instances) == 14


def test_the_command_starts_without_heavy_libraries():
    code = "import dgen_mmpose.cli.domains, sys; print({'torch', 'sklearn'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
