"""Every recipe on a GPU: for real where there is one, and everywhere on tensors that only pretend to be on one."""

import json

import numpy as np
import pytest
import torch
from mmengine.dataset import default_collate
from mmpose.registry import DATASETS, MODELS
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.utils._pytree import tree_map

import dgen_mmpose
from dgen_mmpose.inference import Predictor
from dgen_mmpose.inference.graph import PoseGraph
from dgen_mmpose.labels import read_labels, read_picture
from dgen_mmpose.models.finder import Finder
from dgen_mmpose.models.paths import split_model
from dgen_mmpose.plugin.config_files import set_fold
from dgen_mmpose.training.recipes import RECIPES, Request, build_config

pytestmark = pytest.mark.usefixtures("unformatted_configs")
LABELS = "annotations/ap10k-train-split1.json"


def on_fake_cuda(module):
    """Inside the mode. `Module.to` cannot swap a real parameter's data for a fake's."""
    for part in module.modules():
        for tensors in (part._parameters, part._buffers):
            tensors.update({name: fake(tensor) for name, tensor in tensors.items() if tensor is not None})
    return module


def fake(tensor):
    return torch.empty(tensor.shape, dtype=tensor.dtype, device="cuda")


@pytest.mark.parametrize("recipe", RECIPES)
def test_no_tensor_is_left_on_the_cpu(drawn, recipe):
    config = build_config(read_labels(drawn / LABELS), Request(recipe))
    set_fold(config, data_root=str(drawn), ann_file=LABELS)
    dataset = DATASETS.build(config.train_dataloader.dataset)
    batch = default_collate([dataset[0], dataset[1]])
    if "model_name" in config.model.backbone:
        config.model.backbone.update(depth=3, frozen_blocks=1, split_blocks=1)
    model = MODELS.build(config.model)
    model.dataset_meta = dataset.metainfo
    if branches := len(model.backbone.branches):
        split_model(model, [joint % branches for joint in range(17)])
    graph = PoseGraph(model, flip_test=True)
    with FakeTensorMode(), torch.no_grad(), torch.backends.cudnn.flags(enabled=False):
        on_fake_cuda(graph)
        batch = tree_map(fake, batch)
        losses = model.train()(batch["inputs"].float(), batch["data_samples"], mode="loss")
        poses = graph.eval()(batch["inputs"].permute(0, 2, 3, 1))
    assert all(loss.is_cuda for loss in losses.values()) and poses.is_cuda and poses.shape == (2, 17, 3)


def test_the_finder_leaves_no_tensor_on_the_cpu():
    finder = Finder((56, 42)).eval()
    with FakeTensorMode(), torch.no_grad(), torch.backends.cudnn.flags(enabled=False):
        assert on_fake_cuda(finder)(torch.empty(2, 42, 56, 3, dtype=torch.uint8, device="cuda")).is_cuda


@pytest.mark.cuda
@pytest.mark.parametrize("recipe", RECIPES)
def test_it_trains_and_predicts_on_the_gpu_as_on_the_cpu(drawn, tmp_path, recipe):
    labels, run = read_labels(drawn / LABELS), tmp_path / "run"
    options = {"model.backbone.init_cfg": None}
    dgen_mmpose.train(labels, run, recipe=recipe, epochs=4, detector="whole-frame", cfg_options=options, device="cuda")
    assert "Training on cuda" in next(run.glob("*/*.log")).read_text()
    animal = labels.instances[0]
    dgen_mmpose.predict(run, animal.image, tmp_path / "out", detector="whole-frame", device="cuda")
    assert len(json.loads((tmp_path / "out/predictions.json").read_text())["annotations"]) == 1

    graphs = [Predictor(run, precision="fp32", device=device).engine.graph for device in ("cuda", "cpu")]
    rule = Predictor(run).card.crop
    crops = torch.from_numpy(
        np.stack(rule.crops(read_picture(animal.image), *rule.windows(np.array([animal.corners]))))
    )
    with torch.no_grad():
        on_gpu = graphs[0].model(graphs[0].normalise(crops.cuda()), None).cpu()
        on_cpu = graphs[1].model(graphs[1].normalise(crops), None)
    torch.testing.assert_close(on_gpu, on_cpu, rtol=0, atol=0.02 * on_cpu.abs().max().item())
