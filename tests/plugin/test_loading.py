import logging
import shutil
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from mmengine.model import ImgDataPreprocessor
from mmengine.runner import Runner
from torch.utils.data import DataLoader

from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.models.preprocessor import CropPreprocessor
from dgen_mmpose.plugin.config_files import CONFIGS, load_config, set_fold
from dgen_mmpose.plugin.datasets import picture_cache
from dgen_mmpose.plugin.engine import loading


@pytest.mark.parametrize("megabytes, batch, workers", [(64, 64, 0), (64, 16, 4), (4000, 64, 8)])
def test_the_workers_are_as_many_as_shared_memory_holds(monkeypatch, tmp_path, caplog, megabytes, batch, workers):
    monkeypatch.setattr(loading, "SHARED_MEMORY", tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=megabytes * 2**20))
    loader = DataLoader([dict(inputs=np.zeros((3, 256, 256), np.uint8))] * batch, batch)
    loader.num_workers, loader.prefetch_factor = 8, 2
    loading.tune_loader(loader, logging.getLogger("loading"))
    assert loader.num_workers == workers and ("--shm-size" in caplog.text) == (workers < 8)


def test_spawned_workers_give_the_batches_of_the_main_process(drawn, tiny_config):
    config = load_config(tiny_config)
    set_fold(config, data_root=str(drawn))
    spawned = dict(config.train_dataloader, num_workers=1, multiprocessing_context="spawn")
    batches = [list(Runner.build_dataloader(loader, seed=0)) for loader in (config.train_dataloader, spawned)]
    torch.testing.assert_close(*batches, rtol=0, atol=0)


def test_a_spawned_worker_keeps_only_its_part_of_the_cache(drawn, monkeypatch):
    paths = sorted(map(str, drawn.glob("data/*.jpg")))
    size = read_picture(paths[0]).size
    make, arguments = picture_cache.PictureCache(20 * size / 2**30).__reduce__()
    monkeypatch.setattr(picture_cache, "get_worker_info", lambda: SimpleNamespace(num_workers=4))
    cache = make(*arguments)
    for path in paths * 2:
        np.testing.assert_array_equal(cache.read(path, 0), read_picture(path))
    assert 4 * size < cache.private_bytes <= 5 * size and len(cache._log) == 1


@pytest.mark.parametrize("name, batch", [("dgen_attention_ap10k.py", 64), ("dgen_dinov2_ap10k.py", 8)])
@pytest.mark.parametrize("processes", [1, 4])
def test_any_number_of_processes_makes_the_recipes_batch(monkeypatch, name, batch, processes):
    monkeypatch.setenv("WORLD_SIZE", str(processes))
    config = load_config(CONFIGS / name)
    assert processes * config.train_dataloader.batch_size == config.auto_scale_lr.base_batch_size == batch


@pytest.mark.parametrize("bgr_to_rgb", [True, False])
def test_crops_are_normalised_as_mmengine_does_it(bgr_to_rgb):
    options = dict(mean=[120, 110, 100], std=[58, 57, 56], bgr_to_rgb=bgr_to_rgb)
    crops = torch.randint(256, (2, 3, 4, 5), dtype=torch.uint8, generator=torch.Generator().manual_seed(0))
    for inputs in (crops, list(crops)):
        ours, stock = (kind(**options)(dict(inputs=inputs)) for kind in (CropPreprocessor, ImgDataPreprocessor))
        torch.testing.assert_close(ours, stock, rtol=0, atol=0)
