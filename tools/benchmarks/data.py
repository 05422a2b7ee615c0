"""The data pipeline, the loading of labels, and scoring."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from mmengine.runner import Runner
from mmpose.registry import DATASETS, KEYPOINT_CODECS, METRICS

from benchmarks import inputs
from dgen_mmpose.models.targets import draw_targets

EPOCHS = 10


def _config(who: str, labels: Path) -> Any:
    return inputs.stock_config(labels) if who == "stock" else inputs.our_config(labels)


def loader(folder: Path, who: str, size: str) -> Callable[[], float]:
    """From the file to a batch with its targets, on one thread. Each turn starts with nothing kept."""
    config = _config(who, inputs.pictures(folder, size))
    config.train_dataloader.update(num_workers=0, persistent_workers=False)
    codec = KEYPOINT_CODECS.build(config.model.head.decoder)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)

    def turn() -> float:
        batches = Runner.build_dataloader(config.train_dataloader, seed=0)
        started = time.process_time()
        for epoch in range(EPOCHS):
            batches.sampler.set_epoch(epoch)
            for batch in batches:
                if who == "ours":
                    draw_targets(codec, batch["data_samples"]["keypoints"], batch["data_samples"]["labelled"])
        return (time.process_time() - started) / EPOCHS / len(batches.dataset) * 1000

    return turn


def labels(folder: Path, who: str) -> Callable[[], float]:
    dataset = _config(who, inputs.many_labels(folder, 130_000)).train_dataloader.dataset
    if who == "ours":
        del dataset["val_share"]  # so that it draws its validation pictures, as by default

    def turn() -> float:
        started = time.perf_counter()
        built = DATASETS.build(dataset)
        seconds = time.perf_counter() - started
        assert len(built) > 115_000
        return seconds

    return turn


def metric(folder: Path, who: str) -> Callable[[], float]:
    """From the model's predictions to the scores. Loading the labels is not counted."""
    path = inputs.many_labels(folder, 26_000)
    config = _config(who, path)
    if who == "ours":
        config.test_dataloader.dataset.ann_file = dict(test=path.name)
    dataset, rng, samples = DATASETS.build(config.test_dataloader.dataset), np.random.default_rng(0), []
    for animal in map(dataset.get_data_info, range(len(dataset))):
        found = dict(keypoints=animal["keypoints"] + rng.normal(0, 15, (1, 17, 2)), keypoint_scores=rng.random((1, 17)))
        given = dict(bbox_scales=np.full((1, 2), 375.0), bbox_scores=np.ones(1))
        samples.append(
            {key: animal[key] for key in ("id", "img_id", "category_id")}
            | dict(pred_instances=found, gt_instances=given)
        )
    scorer = METRICS.build(config.test_evaluator | (dict(ann_file=str(path)) if who == "stock" else {}))
    scorer.dataset_meta = dataset.metainfo

    def turn() -> float:
        started = time.perf_counter()
        scorer.process(None, samples)
        scores = scorer.evaluate(len(samples))
        seconds = time.perf_counter() - started
        assert 0.2 < scores["coco/AP" if who == "stock" else "AP"] < 0.9
        return seconds

    return turn
