import numpy as np
import pytest

from dgen_mmpose.labels import Instance, Labels, Skeleton
from dgen_mmpose.training.recipes import Request, build_config


def labels(count, names=("left ear", "right ear")):
    animals = [Instance(f"/{i}.jpg", (0, 0, 9, 9), np.ones((2, 3)), 81, "mouse", "mouse") for i in range(count)]
    return Labels(Skeleton.from_names(names), animals, [])


@pytest.mark.parametrize("count, epochs, views", [(100, 34, 17), (800, 12, 6), (10_000, 4, None)])
def test_the_default_schedule_fits_the_number_of_animals(count, epochs, views):
    config = build_config(labels(count), Request())
    assert (config.train_cfg.max_epochs, config.train_dataloader.sampler.views) == (epochs, views)
    assert bool(config.model.backbone.cache_gib) == bool(views)


@pytest.mark.parametrize("count, crops", [(1, 930), (5, 930), (10, 930), (20, 1860)])
def test_few_pictures_are_all_trained_on_for_a_short_time(count, crops):
    config = build_config(labels(count), Request())
    assert config.val_dataloader is None
    assert config.train_cfg.max_epochs * count == pytest.approx(crops, rel=0.01)


@pytest.mark.parametrize("epochs, views", [(2, 1), (40, 8)])
def test_the_crops_follow_a_chosen_length_as_far_as_the_cache_allows(epochs, views):
    assert build_config(labels(800), Request("dinov2", epochs=epochs)).train_dataloader.sampler.views == views


@pytest.mark.parametrize("options, views", [(None, None), ({"train_dataloader.sampler.views": 3}, 3)])
def test_on_a_gpu_every_crop_is_new_unless_asked(options, views):
    config = build_config(labels(800), Request(cfg_options=options), on_gpu=True)
    assert (config.train_cfg.max_epochs, config.train_dataloader.sampler.views) == (12, views)


@pytest.mark.parametrize("count", [100, 10_000])
def test_the_paper_recipe_is_not_fitted(count):
    config = build_config(labels(count), Request("paper"))
    assert (config.train_cfg.max_epochs, config.train_dataloader.batch_size, config.model.backbone.depth) == (
        210,
        64,
        50,
    )


@pytest.mark.parametrize("names, mirrored", [(("left ear", "right ear"), True), (("ear1", "ear2"), False)])
def test_pictures_are_mirrored_only_where_the_sides_are_known(names, mirrored):
    config = build_config(labels(20, names), Request("dinov2"))
    flips = any(step.get("mirror") for step in config.train_dataloader.dataset.pipeline)
    assert flips == config.model.test_cfg.flip_test == mirrored
