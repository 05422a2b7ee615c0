"""MixStyle (Zhou et al., ICLR 2021)."""

from collections.abc import Sequence
from typing import Any

import torch
from mmengine.hooks import Hook
from mmengine.runner import Runner
from mmpose.registry import HOOKS
from torch import Tensor, nn

from dgen_mmpose.core.errors import unknown_name
from dgen_mmpose.models.vit import SplitViT
from dgen_mmpose.plugin.engine.split import bare_model


def mix_styles(features: Tensor, shares: Tensor, partners: Tensor) -> Tensor:
    """Give each sample `shares` of its own mean and deviation by channel, and the rest of its partner's.

    Features are (B, d, h, w) maps or (B, tokens, d); `shares` and `partners` are (B,).
    """
    variance, mean = torch.var_mean(features.detach().float(), (2, 3) if features.ndim == 4 else 1, keepdim=True)
    deviation, own = (variance + 1e-6).sqrt(), shares.view(-1, *[1] * (features.ndim - 1))
    scale = torch.lerp(deviation[partners], deviation, own) / deviation
    shift = torch.lerp(mean[partners], mean, own) - mean * scale
    return torch.addcmul(shift.to(features.dtype), features, scale.to(features.dtype))


@HOOKS.register_module()
class MixStyleHook(Hook):
    """Mixes styles in training only. It adds no weights, so the checkpoint is an ordinary one.

    Args:
        after: The backbone's modules whose output is mixed. None: a ResNet's first two stages, or
            the input of a `SplitViT`'s first trained block.
        p: The chance that a batch is mixed at each.
        alpha: Of the Beta distribution of the shares.
    """

    def __init__(self, after: Sequence[str] | None = None, p: float = 0.5, alpha: float = 0.3) -> None:
        self.after, self.p, self.shares = after, p, torch.distributions.Beta(alpha, alpha)

    def before_train(self, runner: Runner) -> None:
        self.backbone, self.handles = bare_model(runner).backbone, []
        if self.after is None and isinstance(self.backbone, SplitViT):
            first = self.backbone.blocks()[0]
            self.handles.append(first.register_forward_pre_hook(lambda _, inputs: self._mix(inputs[0])))
            return
        modules = dict(self.backbone.named_modules())
        for name in self.after or ("layer1", "layer2"):
            if name not in modules:
                raise unknown_name("module of the backbone", name, dict(self.backbone.named_children()))
            # A split backbone calls a stage's blocks, and not the stage.
            last: Any = modules[name][-1] if isinstance(modules[name], nn.Sequential) else modules[name]
            self.handles.append(last.register_forward_hook(lambda _, __, output: self._mix(output)))

    def after_train(self, runner: Runner) -> None:
        for handle in self.handles:
            handle.remove()

    def _mix(self, features: Tensor) -> Tensor:
        if not self.backbone.training or torch.rand(()) >= self.p:
            return features
        drawn = self.shares.sample((len(features),)), torch.randperm(len(features))
        return mix_styles(features, *(values.to(features.device, non_blocking=True) for values in drawn))
