"""Fish (Shi et al., ICLR 2022)."""

from typing import Any

import torch
from mmengine.optim import OptimWrapper
from mmpose.registry import HOOKS
from torch import Tensor

from dgen_mmpose.plugin.baselines.domains import DomainStepHook


@HOOKS.register_module()
class FishHook(DomainStepHook):
    """Takes an optimiser step on each domain in turn, and keeps `meta_lr` over their number of the whole move.

    Args:
        meta_lr: The paper's 0.001 barely moves an untrained head, and suits only a run with `load_from`.
    """

    def __init__(self, meta_lr: float = 0.5) -> None:
        self.meta_lr = meta_lr

    def step(self, model: Any, parts: list[Any], wrapper: OptimWrapper) -> list[dict[str, Tensor]]:
        state = [parameter.data for parameter in model.parameters() if parameter.requires_grad]
        state += [buffer for buffer in model.buffers() if buffer.is_floating_point()]
        start = [tensor.clone() for tensor in state]
        logs = [type(model).train_step(model, part, wrapper) for part in parts]
        torch._foreach_lerp_(state, start, 1 - self.meta_lr / len(parts))
        return logs
