import json

import numpy as np
import pytest
from mmengine.logging import MessageHub
from mmpose.evaluation import CocoMetric, PCKAccuracy
from mmpose.registry import DATASETS

from dgen_mmpose.evaluation.history import History
from dgen_mmpose.labels import Skeleton
from dgen_mmpose.plugin.datasets.animal import LeaveOneOutDataset
from dgen_mmpose.plugin.metric import SpeciesMetric

NAMES = ["nose", "left_eye", "right_eye", "tail"]
METAINFO = dict(Skeleton.from_names(NAMES).to_metainfo("crowded"), sigmas=[0.03, 0.05, 0.05, 0.1])
SPECIES = {1: ("cat", "Felidae"), 2: ("lynx", "Felidae"), 3: ("dog", "Canidae")}


@pytest.fixture
def crowded(tmp_path, drawn, request):
    """A COCO file with several animals a picture, near twins, unlabelled points, bare boxes and crowds."""
    rng = np.random.default_rng(getattr(request, "param", 0))
    images = [
        dict(id=i, file_name=str(path), width=160, height=160) for i, path in enumerate(sorted(drawn.glob("data/*")))
    ]
    annotations = []
    for image in images:
        for _ in range(rng.integers(1, 4)):
            box = [*rng.uniform(1, 60, 2), *rng.uniform(30, 90, 2)]
            points = np.column_stack([box[:2] + box[2:] * rng.random((4, 2)), np.full(4, 2)])
            points *= (rng.random((4, 1)) > 0.25) * (rng.random() > 0.1)
            record = dict(
                image_id=image["id"], category_id=int(rng.integers(1, 4)), bbox=box, area=box[2] * box[3] * 0.7
            )
            record |= dict(num_keypoints=int(np.count_nonzero(points[:, 2])))
            record |= dict(iscrowd=int(not points.any() and rng.random() < 0.5))
            for shift in [0, 0.3][: 1 + (rng.random() < 0.15)]:
                moved = points + shift * (points > 0) * [1, 1, 0]
                annotations.append(dict(record, id=len(annotations) + 1, keypoints=moved.ravel().tolist()))
    categories = [dict(id=i, name=name, supercategory=family, keypoints=NAMES) for i, (name, family) in SPECIES.items()]
    path = tmp_path / "labels.json"
    path.write_text(json.dumps(dict(info={}, images=images, annotations=annotations, categories=categories)))
    return str(path)


def samples(dataset, noise):
    """Predictions that depend only on the animal, so that two datasets of one file get the same."""
    for info in map(dataset.get_data_info, range(len(dataset))):
        rng = np.random.default_rng(int(info["keypoints"].sum() * 100))
        predicted = info["keypoints"] + rng.normal(0, noise * rng.random(), (1, 4, 2)).astype(np.float32)
        given = dict(bboxes=info["bbox"], bbox_scores=info["bbox_score"], keypoints=info["keypoints"])
        given |= dict(
            keypoints_visible=info["keypoints_visible"], bbox_scales=info["bbox"][:, 2:] - info["bbox"][:, :2]
        )
        found = dict(keypoints=predicted, keypoint_scores=rng.random((1, 4), np.float32))
        yield dict(info, gt_instances=given, pred_instances=found)


def score(metric, dataset, noise, **metainfo):
    metric.dataset_meta = dict(dataset.metainfo, **metainfo)
    metric.process(None, list(samples(dataset, noise)))
    return metric.evaluate(len(dataset))


@pytest.mark.parametrize("crowded", range(3), indirect=True)
def test_it_equals_stock_coco_metric_on_an_unfiltered_file(crowded):
    MessageHub.get_instance(crowded)
    stock = DATASETS.build(dict(type="CocoDataset", ann_file=crowded, metainfo=METAINFO, test_mode=True))
    expected = score(CocoMetric(crowded), stock, noise=8)
    found = score(SpeciesMetric(), LeaveOneOutDataset(dict(test=crowded), METAINFO, role="test"), noise=8)
    assert 0.1 < found["AP"] < 0.9
    for ours, theirs in (("AP", "AP"), ("AP50", "AP .5"), ("AP75", "AP .75"), ("AR", "AR")):
        assert found[ours] == pytest.approx(expected[f"coco/{theirs}"], abs=1e-6)
    assert found["AP"] == pytest.approx(np.mean([found[f"{name}/AP"] for name in ("cat", "lynx", "dog")]))
    assert found["Felidae/AP"] == pytest.approx((found["cat/AP"] + found["lynx/AP"]) / 2)


def test_perfect_predictions_on_one_held_out_species_score_1(drawn, monkeypatch):
    from mmengine.config import Config

    from dgen_mmpose.plugin.config_files import CONFIGS

    monkeypatch.setenv("DGEN_DATA_ROOT", str(drawn))
    dataset = DATASETS.build(Config.fromfile(CONFIGS / "dgen_attention_ap10k.py").test_dataloader.dataset)
    metric = SpeciesMetric()
    metric.dataset_meta = dataset.metainfo
    for item in dataset:
        sample = item["data_samples"].to_dict()
        sample["pred_instances"] = dict(keypoints=sample["gt_instances"]["keypoints"], keypoint_scores=np.ones((1, 17)))
        metric.process(None, [sample])
    found = metric.evaluate(len(dataset))
    assert (found["AP"], found["antelope/AP"], found["antelope/instances"]) == (1.0, 1.0, 10)


def test_pck_equals_stock_mmpose(crowded):
    dataset = LeaveOneOutDataset(crowded, METAINFO, role="test", target="dog")
    found = score(SpeciesMetric(pck=0.05), dataset, noise=8)
    assert 0.1 < found["PCK"] < 0.9
    assert found["PCK"] == pytest.approx(score(PCKAccuracy(thr=0.05), dataset, noise=8)["PCK"], abs=1e-6)


def test_pck_by_the_distance_between_two_keypoints(crowded):
    dataset = LeaveOneOutDataset(crowded, METAINFO, role="test", target="dog")
    hits = []
    for sample in samples(dataset, noise=20):
        true, visible = sample["keypoints"][0], sample["keypoints_visible"][0]
        if visible[[0, 1, 3]].all():
            error = np.linalg.norm(sample["pred_instances"]["keypoints"][0, 3] - true[3])
            hits.append(error < 0.3 * np.linalg.norm(true[0] - true[1]))
    found = score(SpeciesMetric(pck=0.3, pck_between=("Nose", "L_Eye")), dataset, noise=20)
    assert 0 < np.mean(hits) < 1
    assert found["PCK/tail"] == pytest.approx(np.mean(hits))


def test_seen_and_unseen_species_are_told_apart(crowded):
    metric = SpeciesMetric()
    found = score(
        metric, LeaveOneOutDataset(dict(test=crowded), METAINFO, role="test"), noise=8, history=History({"Cat", "dog"})
    )
    assert [found[f"{name}/seen"] for name in ("cat", "dog", "lynx")] == [1, 1, 0]
    assert found["all unseen/AP"] == found["lynx/AP"]
    assert "was trained on cat, dog" in str(metric.scores)
