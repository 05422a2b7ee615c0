"""MMPose always imports `mmcv.ops`, whose compiled extension mmcv-lite lacks."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from typing import Any, NoReturn

import torch
import torchvision


def apply() -> None:
    if find_spec("mmcv") is None:
        raise ImportError('MMPose needs mmcv. With no compiler, run: pip install "mmcv-lite>=2.0.1,<2.2"')
    if find_spec("mmcv._ext") is None:
        extension = module_from_spec(ModuleSpec("mmcv._ext", loader=None))
        vars(extension).update(nms=_nms, __getattr__=_missing_op)
        sys.modules["mmcv._ext"] = extension


def _nms(boxes: torch.Tensor, scores: torch.Tensor, iou_threshold: float, offset: int) -> torch.Tensor:
    """The one op that RTMDet needs. mmcv adds `offset` to each width and height."""
    return torchvision.ops.nms(boxes + boxes.new_tensor([0, 0, offset, offset]), scores, iou_threshold)


def _missing_op(name: str) -> Callable[..., NoReturn]:
    if name.startswith("__"):  # `inspect` probes every loaded module for `__file__` and the like
        raise AttributeError(name)

    def refuse(*args: Any, **kwargs: Any) -> NoReturn:
        raise RuntimeError(f"The op {name} needs the compiled mmcv; mmcv-lite is installed.")

    return refuse
