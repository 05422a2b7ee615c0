import json

import numpy as np
import pytest
import torch
from mmengine.config import Config
from mmpose.registry import DATASETS
from torch.utils.data import DataLoader

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.labels import Skeleton
from dgen_mmpose.plugin.config_files import CONFIGS
from dgen_mmpose.plugin.datasets.animal import LeaveOneOutDataset
from dgen_mmpose.plugin.datasets.sampler import SeededSampler
from dgen_mmpose.plugin.datasets.transforms import RandomBoxJitter


@pytest.fixture
def config(drawn, monkeypatch):
    monkeypatch.setenv("DGEN_DATA_ROOT", str(drawn))
    return Config.fromfile(CONFIGS / "demo.py")


def test_samples_equal_those_of_the_stock_dataset(config, drawn):
    ours = DATASETS.build(config.train_dataloader.dataset)
    files = dict(ann_file="annotations/ap10k-train-split1.json", data_prefix=dict(img="data"))
    stock = DATASETS.build(
        dict(type="AP10KDataset", data_root=str(drawn), metainfo=config.train_dataloader.dataset.metainfo, **files)
    )
    expected = {info["img_path"]: info for info in map(stock.get_data_info, range(len(stock)))}
    assert len(ours) == 6 * 8
    for info in map(ours.get_data_info, range(len(ours))):
        for key in ("keypoints", "keypoints_visible", "area", "flip_indices", "dataset_keypoint_weights"):
            np.testing.assert_array_equal(info[key], expected[info["img_path"]][key])
        np.testing.assert_array_equal(info["bbox"].clip(0, 159), expected[info["img_path"]]["bbox"])


def test_a_saved_config_flips_the_same_joints(config, tmp_path):
    config.dump(tmp_path / "saved.py")
    saved = DATASETS.build(Config.fromfile(tmp_path / "saved.py").train_dataloader.dataset)
    assert saved.metainfo["flip_indices"] == [1, 0, 2, 3, 4, 8, 9, 10, 5, 6, 7, 14, 15, 16, 11, 12, 13]


def test_keypoints_are_matched_by_name(drawn):
    file = drawn / "annotations/ap10k-val-split1.json"
    first = np.reshape(json.loads(file.read_text())["annotations"][0]["keypoints"], (17, 3))

    def dataset(*names):
        return LeaveOneOutDataset(dict(train=str(file)), Skeleton.from_names(names).to_metainfo("some"), val_share=0)

    np.testing.assert_allclose(dataset("Nose", "L_Eye").get_data_info(0)["keypoints"][0], first[[2, 0], :2])
    with pytest.raises(UserError, match=r"only the model has \['snout'\]"):
        dataset("snout", "L_Eye")


def test_augmentation_depends_on_the_epoch_but_not_on_the_workers(config):
    dataset = DATASETS.build(dict(config.train_dataloader.dataset, indices=6))
    sampler = SeededSampler(dataset, shuffle=False, seed=3)

    def crops(epoch, workers):
        sampler.set_epoch(epoch)
        start = dict(num_workers=workers, multiprocessing_context="fork") if workers else {}  # as MMEngine sets it
        loader = DataLoader(dataset, sampler=sampler, collate_fn=lambda batch: batch[0]["inputs"], **start)
        return torch.tensor(np.stack(list(loader)))

    assert torch.equal(crops(1, workers=0), crops(1, workers=1))
    assert not torch.equal(crops(1, workers=0), crops(2, workers=0))


def test_the_jitter_spans_the_papers_ranges():
    np.random.seed(0)
    draws = [
        RandomBoxJitter()(dict(bbox_scale=np.full((1, 2), 100.0), bbox_center=np.zeros((1, 2)))) for _ in range(999)
    ]
    for values, low, high in (
        ([d["bbox_rotation"][0] for d in draws], -30, 30),
        ([d["bbox_scale"][0, 0] for d in draws], 75, 150),
        ([256 * d["bbox_center"][0, 1] / d["bbox_scale"][0, 1] for d in draws], -40, 40),
    ):
        assert (min(values), max(values)) == pytest.approx((low, high), abs=0.5)
