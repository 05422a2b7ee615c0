import json
from collections import Counter

import numpy as np
import pytest

from dgen_mmpose.labels import read_labels


def test_both_animal_pose_files_and_their_folder_give_the_same_800(real_data, truth, animals):
    folder = real_data / "animalpose"
    coco, own, both = (read_labels(folder / name, pictures="find") for name in ("labels.json", "keypoints.json", ""))
    assert animals(coco) == animals(both) == truth(json.loads((folder / "labels.json").read_bytes()))
    assert len(coco.instances) == 800
    assert sorted(own.skeleton.sigmas) == sorted(coco.skeleton.sigmas)

    def facts(labels):
        return sorted((a.image, a.species, a.box, a.area, a.keypoints.tolist()) for a in labels.instances)

    assert facts(own.with_skeleton(coco.skeleton)) == facts(coco)


def test_animal_kingdom(real_data):
    labels = read_labels(real_data / "animal_kingdom", pictures="ignore")
    assert Counter(animal.family for animal in labels.instances) == {"Mammal": 1489, "Bird": 7, "Fish": 918}
    assert (len(labels.skeleton.names), len(labels.skeleton.pairs)) == (23, 8)


@pytest.mark.parametrize(
    ("source", "instances", "keypoints", "pairs"),
    [
        ("samples/ap10k", 2, 17, 7),
        ("samples/ak", 2, 23, 8),
        ("samples/horse10", 3, 22, 0),
        ("sleap/deeplabcut_multi_animal", 5, 3, 0),
        ("sleap/deeplabcut_multi_animal/labeled-data/video/dlc_testdata.csv", 3, 3, 0),
        ("sleap/minimal_instance.pkg.slp", 2, 2, 0),
    ],
)
def test_counts(source, instances, keypoints, pairs, real_data):
    if source.endswith(".slp"):
        pytest.importorskip("sleap_io")
    labels = read_labels(real_data / source)
    assert (len(labels.instances), len(labels.skeleton.names), len(labels.skeleton.pairs)) == (
        instances,
        keypoints,
        pairs,
    )


@pytest.mark.parametrize("pattern", ["*", "*/labeled-data/*/*.h5"])
def test_deeplabcut_equals_pandas(pattern, real_data):
    pandas = pytest.importorskip("pandas")
    folder = real_data / "deeplabcut"
    table = pandas.read_csv(next(folder.rglob("*.csv")), header=[0, 1, 2], index_col=0)
    labels = read_labels(max(folder.glob(pattern)), pictures="find")
    places = np.array([animal.keypoints[:, :2].ravel() for animal in labels.instances])
    assert places.shape == (55, 10)
    np.testing.assert_allclose(places, table.fillna(0))
