"""Gradient surgery (Mansilla et al., ICCV 2021), in the PCGrad form that the paper uses."""

from typing import Any

import torch
from mmengine.dist import all_reduce
from mmengine.optim import OptimWrapper
from mmpose.registry import HOOKS
from torch import Tensor

from dgen_mmpose.plugin.baselines.domains import DomainStepHook


def surgery(gradients: Tensor) -> Tensor:
    """The sum of (D, P) gradients, each less its projection on every other that it conflicts with, in random order."""
    # A projected gradient is a combination of the originals, so only its D coefficients need updating.
    products, count = gradients @ gradients.T, len(gradients)
    coefficients = torch.eye(count, device=gradients.device)
    for i in range(count):
        for j in (j for j in torch.randperm(count).tolist() if j != i):
            coefficients[i, j] -= (coefficients[i] @ products[:, j]).clamp(max=0) / products[j, j].clamp(min=1e-30)
    return coefficients.sum(dim=0) @ gradients


@HOOKS.register_module()
class GradSurHook(DomainStepHook):
    """With several processes, each operates on its own domains, and the results are averaged."""

    def step(self, model: Any, parts: list[Any], wrapper: OptimWrapper) -> list[dict[str, Tensor]]:
        # Out of its wrapper, which would average each domain's gradient with another's.
        model = getattr(model, "module", model)
        trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
        logs, rows = [], []
        for part in parts:
            with wrapper.optim_context(model):
                loss, log = model.parse_losses(model(**model.data_preprocessor(part, True), mode="loss"))
            wrapper.backward(loss)
            used = [parameter for parameter in trained if parameter.grad is not None]
            rows.append(torch.cat([_in_memory_order(parameter.grad) for parameter in used]))
            logs.append(log)
            if len(rows) < len(parts):
                model.zero_grad()
        total = surgery(torch.stack(rows))
        all_reduce(total, "mean")
        for parameter, piece in zip(used, total.split([parameter.numel() for parameter in used]), strict=True):
            _in_memory_order(parameter.grad).copy_(piece)
        wrapper.step()
        wrapper.zero_grad()
        return logs


def _in_memory_order(gradient: Tensor) -> Tensor:
    """A flat view, which `flatten` cannot give of a channels-last tensor."""
    return gradient.as_strided((gradient.numel(),), (1,))
