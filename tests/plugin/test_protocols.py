"""Each shipped config gives the fold that it promises, on small copies of the published layouts."""

import json
import shutil

import numpy as np
import pytest
from mmengine.config import Config
from mmpose.registry import DATASETS, METRICS, MODELS

from dgen_mmpose.cli import main
from dgen_mmpose.evaluation.history import History
from dgen_mmpose.models.paths import check_branches
from dgen_mmpose.plugin.config_files import CONFIGS, LOADERS
from dgen_mmpose.plugin.datasets.transforms import CorruptPicture

NAMES = sorted(path.stem for path in CONFIGS.glob("*.py"))


@pytest.fixture
def fold(monkeypatch):
    def fold(name, root, target=""):
        monkeypatch.setenv("DGEN_DATA_ROOT", str(root))
        monkeypatch.setenv("DGEN_TARGET", target)
        config = Config.fromfile(CONFIGS / f"{name}.py")
        return config, *(DATASETS.build(config[loader].dataset) for loader in LOADERS)

    return fold


def species(dataset):
    return {animal.species for animal in dataset.data_list}


def write(path, coco):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(coco))


def perfect_scores(config, dataset, seen):
    metric = METRICS.build(config.test_evaluator)
    metric.dataset_meta = dict(dataset.metainfo, history=History(seen))
    for info in map(dataset.get_data_info, range(len(dataset))):
        found = dict(keypoints=info["keypoints"], keypoint_scores=np.ones_like(info["keypoints_visible"]))
        metric.process(None, [dict(id=info["id"], pred_instances=found)])
    return metric.evaluate(len(dataset))


@pytest.mark.parametrize("name", NAMES)
def test_every_config_follows_the_two_variables_and_has_its_own_folder(name, monkeypatch):
    monkeypatch.setenv("DGEN_TARGET", "King's / Cheetah")
    monkeypatch.setenv("DGEN_DATA_ROOT", "my data/1")
    config = Config.fromfile(CONFIGS / f"{name}.py")
    for loader in LOADERS:
        dataset = config[loader].dataset
        assert (dataset.target, dataset.data_root) == ("King's / Cheetah", "my data/1")
        assert len(dataset.metainfo.keypoint_info) == config.model.head.out_channels
    assert config.work_dir == f"work_dirs/{name}/king%27s %2F cheetah"


@pytest.mark.parametrize("name, million", [("erm_ap10k", 34.0), ("dgen_attention_ap10k", 93.3)])
def test_the_papers_networks(name, million):
    model = MODELS.build(Config.fromfile(CONFIGS / f"{name}.py").model)
    check_branches(model)
    # MMPose's ResNet-50 has 34.0. A branch adds two blocks (8.9) and a decoder (10.5), and each attention 0.26.
    assert sum(parameter.numel() for parameter in model.parameters()) / 1e6 == pytest.approx(million, abs=0.1)


@pytest.mark.parametrize(
    "name, target, sources, tested",
    [
        ("dgen_heuristic_ap10k", "", {"bison", "sheep", "horse", "fox", "wolf", "lion"}, 10),
        ("erm_ap10k", "Bovidae", {"horse", "fox", "wolf", "lion"}, 30),
        ("dgen_attention_ap10k_within_family", "fox", {"wolf"}, 10),
        ("oracle_ap10k", "fox", {"fox"}, 1),
        ("oracle_full_ap10k", "fox", {"antelope", "bison", "sheep", "horse", "fox", "wolf", "lion"}, 1),
    ],
)
def test_ap10k(fold, drawn, name, target, sources, tested):
    _, train, val, test = fold(name, drawn, target)
    assert (species(train), species(val), len(train), len(test)) == (sources, sources, 8 * len(sources), tested)


def test_ap10k_across_the_seven_families(fold, drawn, tmp_path):
    root = shutil.copytree(drawn, tmp_path / "ap10k")
    families = ["Bovidae", "Canidae", "Cercopithecidae", "Equidae", "Felidae", "Hominidae", "Ursidae"]
    for path in root.glob("annotations/*"):
        coco = json.loads(path.read_text())
        for category, family in zip(coco["categories"], families, strict=True):
            category["supercategory"] = family
        coco["categories"].append(dict(coco["categories"][0], id=8, name="pig", supercategory="Suidae"))
        if "train" in path.name:
            coco["annotations"][-1]["category_id"] = 8
        write(path, coco)
    _, train, _, test = fold("dgen_attention_ap10k_across_families", root, "felidae")
    assert species(test) == {"fox"} and species(train) == {"antelope", "bison", "sheep", "horse", "wolf", "lion"}


def test_animal_pose(fold, real_data, tmp_path):
    _, train, val, test = fold("dgen_attention_animalpose", real_data / "animalpose")
    assert (species(test), len(test), len(train) + len(val)) == ({"cat"}, 200, 600)
    assert not {a.unit for a in train.data_list} & {a.unit for a in val.data_list}

    shutil.copy(real_data / "animalpose/keypoints.json", tmp_path)
    (tmp_path / "images").symlink_to(real_data / "animalpose/animalpose_image_part2")
    original = fold("dgen_attention_animalpose", tmp_path)[-1]
    np.testing.assert_array_equal(*([a.keypoints for a in dataset.data_list] for dataset in (test, original)))


def test_animal_kingdom(fold, real_data, tmp_path):
    sample = json.loads((real_data / "samples/ak/test_animalkingdom.json").read_text())
    picture = real_data / "samples/ak" / sample["images"][0]["file_name"]
    (tmp_path / "images").mkdir()
    for name in ("amphibian", "bird", "fish", "mammal", "reptile"):
        for part in ("train", "test"):
            # As in the published files, ids restart in each, and the mammals' test file holds a bird.
            classes = [name, name, "bird" if (name, part) == ("mammal", "test") else name]
            images = [dict(sample["images"][0], id=i, file_name=f"{name}_{part}_{i}.jpg") for i in range(3)]
            for image in images:
                shutil.copy(picture, tmp_path / "images" / image["file_name"])
            animals = [
                dict(sample["annotations"][0], id=i, image_id=i, animal=f"a {kind}", animal_parent_class=kind.title())
                for i, kind in enumerate(classes)
            ]
            write(tmp_path / f"annotations/ak_P3_{name}/{part}.json", dict(sample, images=images, annotations=animals))
    config, train, _, test = fold("dgen_attention_animalkingdom", tmp_path, "bird")
    assert (len(test), species(train)) == (7, {"a amphibian", "a fish", "a mammal", "a reptile"})
    assert perfect_scores(config, test, species(train))["Bird/PCK"] == 1


def test_horse_10_and_horse_c(fold, real_data, tmp_path):
    pytest.importorskip("imagecorruptions")
    sample = json.loads((real_data / "samples/horse10/test_horse10.json").read_text())
    for part, horses in (("train", ["Sample1"] * 3), ("test", ["Sample1", "Sample2", "Sample2"])):
        images = []
        for image, horse in zip(sample["images"], horses, strict=True):
            images.append(dict(image, file_name=f"labeled-data/{horse}/{part}{image['file_name']}"))
            (tmp_path / "labeled-data" / horse).mkdir(parents=True, exist_ok=True)
            shutil.copy(real_data / "samples/horse10" / image["file_name"], tmp_path / images[-1]["file_name"])
        write(tmp_path / f"annotations/horse10-{part}-split1.json", dict(sample, images=images))
    config, train, _, test = fold("dgen_attention_horse10", tmp_path)
    scores = perfect_scores(config, test, species(train))
    assert (scores["all seen/instances"], scores["all unseen/instances"]) == (1, 2)
    assert scores["all unseen/PCK"] == scores["PCK/Nose"] == 1

    corrupted = fold("dgen_attention_horsec", tmp_path)[-1]
    assert corrupted[0]["inputs"].equal(corrupted[0]["inputs"]) and not corrupted[0]["inputs"].equal(test[0]["inputs"])


def test_each_corruption_changes_a_picture_repeatably():
    names = pytest.importorskip("imagecorruptions").get_corruption_names()
    picture = np.random.default_rng(0).integers(255, size=(48, 64, 3), dtype=np.uint8)
    assert len(names) == 15
    for name in names:
        first, second = (CorruptPicture(name, 3)(dict(img=picture))["img"] for _ in range(2))
        assert np.array_equal(first, second) and not np.array_equal(first, picture), name


def test_the_configs_can_be_copied_out(tmp_path):
    assert main(["configs", "--out", str(tmp_path)]) == 0
    copied, shipped = (Config.fromfile(folder / "erm_ap10k.py").to_dict() for folder in (tmp_path, CONFIGS))
    assert copied == shipped
