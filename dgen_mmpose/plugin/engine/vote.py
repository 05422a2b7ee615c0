"""The attention decomposition's vote (eq. 3)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from mmengine.dataset import pseudo_collate
from mmengine.dist import all_reduce
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional as F
from torch.utils.data import DataLoader

from dgen_mmpose.models.paths import Paths
from dgen_mmpose.plugin.datasets.views import loader_through


def count_votes(
    model: Any, loader: DataLoader, pipeline: Sequence[dict[str, Any]], by: str, positions: str, bf16: bool
) -> NDArray[np.int64]:
    """(K, k) votes from every labelled joint of the loader's dataset, unaugmented, summed over ranks."""
    batches = loader_through(loader, pipeline, pseudo_collate)
    device = model.backbone.concepts.device
    votes = torch.zeros(len(model.backbone.concepts), len(model.backbone.branches), dtype=torch.long, device=device)
    was_training = model.training
    model.eval()
    with torch.no_grad():
        for batch in batches:
            data = model.data_preprocessor(batch, training=False)
            choices, labelled = vote(model, data["inputs"], data["data_samples"], by, positions, bf16)
            votes += (F.one_hot(choices, votes.shape[1]) * labelled[..., None]).sum(dim=0)
    model.train(was_training)
    all_reduce(votes)
    return votes.cpu().numpy()


def vote(
    model: Any, pictures: Tensor, samples: Sequence[Any], by: str, positions: str, bf16: bool
) -> tuple[Tensor, Tensor]:
    """Each joint's concept in each picture, and whether the joint is labelled. Both are (B, K)."""
    with torch.autocast(pictures.device.type, torch.bfloat16, enabled=bf16):
        attended = model.neck.baseline(Paths.of(model.backbone(pictures)).baseline, pictures)
        features, attention = attended
        if positions == "predicted":
            pixels = model.head([attended]).flatten(2).argmax(dim=2)
        else:
            pixels = _true_pixels(samples, features.shape[2:]).to(features.device)
    joints = features.flatten(2).take_along_dim(pixels[:, None], dim=2).transpose(1, 2).flatten(0, 1).float()
    scores = joints @ F.normalize(attention.embeddings).T if by == "cosine" else attention.weights(joints)
    labelled = np.concatenate([sample.gt_instances.keypoints_visible for sample in samples]) > 0
    return scores.argmax(dim=1).view_as(pixels), torch.as_tensor(labelled, device=pixels.device)


def _true_pixels(samples: Sequence[Any], shape: Sequence[int]) -> Tensor:
    """(B, K) flat indices of the labelled positions in an h by w map of the crop."""
    height, width = shape
    shares = np.concatenate([(s.gt_instances.keypoints - s.input_center) / s.input_scale + 0.5 for s in samples])
    x, y = np.rint(shares * (width, height)).clip(0, (width - 1, height - 1)).astype(np.int64).transpose(2, 0, 1)
    return torch.as_tensor(y * width + x)
