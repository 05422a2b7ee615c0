import numpy as np
import pytest
import torch
from mmengine.config import Config
from mmengine.dataset import pseudo_collate
from mmpose.registry import DATASETS, MODELS
from torch.nn import functional as F
from torch.utils.data import DataLoader

from dgen_mmpose.plugin.engine.vote import count_votes


@pytest.mark.parametrize("by, positions", [("cosine", "predicted"), ("cosine", "true"), ("weight", "predicted")])
def test_the_vote_equals_eq_3_worked_one_joint_at_a_time(trained, by, positions):
    config = Config.fromfile(trained / "tiny.py")
    # Seeded weights, since trained ones depend on the processor, and may give every vote to one concept.
    torch.manual_seed(0)
    model = MODELS.build(config.model).eval()
    attention = model.neck.baseline.attention
    for layer in model.neck.baseline.deconv_layers[::3]:
        layer.weight.data.normal_()  # so that the features vary over the picture
    for parameter in (attention.embeddings, attention.query.weight):
        parameter.data.normal_()
    pipeline = config.test_dataloader.dataset.pipeline
    packed = [*pipeline[:-1], dict(type="PackPoseInputs", pack_transformed=True)]
    dataset = DATASETS.build(dict(config.train_dataloader.dataset, indices=5, pipeline=packed))
    dataset.data_list[0].keypoints[3] = 0

    expected = np.zeros((17, 3), int)
    for item in dataset:
        truth = item["data_samples"].gt_instances
        with torch.no_grad():
            crop = model.data_preprocessor(pseudo_collate([item]))["inputs"]
            features, heatmaps = (
                model.neck.baseline.deconv_layers(model.backbone(crop).baseline)[0],
                model(crop, None)[0],
            )
            for joint in np.flatnonzero(truth.keypoints_visible[0]):
                y, x = divmod(heatmaps[joint].argmax().item(), 48)
                if positions == "true":
                    x, y = np.rint(truth.transformed_keypoints[0, joint] / 2).astype(int)
                cosines = F.cosine_similarity(features[None, :, y, x], attention.embeddings)
                logits = attention.key(attention.embeddings) @ attention.query(features[:, y, x])
                expected[joint, (cosines if by == "cosine" else logits).argmax()] += 1

    assert np.count_nonzero(expected.sum(axis=0)) > 1 and expected[3].sum() == 4
    found = count_votes(model, DataLoader(dataset, batch_size=2), pipeline, by, positions, bf16=False)
    np.testing.assert_array_equal(found, expected)
