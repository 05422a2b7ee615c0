"""Precision, memory layout and optimiser kernels, chosen for the machine at run time."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import mmengine.device.utils
import torch
from mmengine.device import get_device
from mmengine.hooks import Hook
from mmengine.model import MMDistributedDataParallel
from mmengine.optim import DefaultOptimWrapperConstructor, OptimWrapper
from mmengine.registry import MODEL_WRAPPERS
from mmengine.runner import Runner
from mmpose.registry import HOOKS, OPTIM_WRAPPER_CONSTRUCTORS, OPTIM_WRAPPERS
from torch import nn

from dgen_mmpose.core.errors import unknown_name
from dgen_mmpose.core.memory import keep_freed_memory
from dgen_mmpose.devices import Device, choose_device
from dgen_mmpose.models.head import ConceptMergeHead
from dgen_mmpose.plugin.compat import narrow_convolutions
from dgen_mmpose.plugin.engine.loading import tune_loader

PRECISIONS = ("auto", "fp32")


@contextmanager
def running_on(device: Device) -> Iterator[None]:
    """Makes it MMEngine's device, which is otherwise fixed on import."""
    before, mmengine.device.utils.DEVICE = get_device(), device.kind
    try:
        with torch.cuda.device(device.name if device.kind == "cuda" else -1):
            yield
    finally:
        mmengine.device.utils.DEVICE = before


def has_native_bf16() -> bool:
    """Whether the training device computes in bf16. Where it is only emulated, it is slower than fp32."""
    if get_device() == "cuda":
        return torch.cuda.get_device_capability() >= (8, 0)
    if get_device() != "cpu":
        return False
    return torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()


def uses_bf16(precision: str) -> bool:
    """What the option `precision` means on this machine."""
    if precision not in PRECISIONS:
        raise unknown_name("precision", precision, PRECISIONS)
    return precision == "auto" and has_native_bf16()


def runs_in_bf16(runner: Runner) -> bool:
    return uses_bf16((runner.cfg.get("optim_wrapper") or {}).get("precision", "auto"))


def tune_layout(model: nn.Module) -> None:
    narrow_convolutions.mend(model)
    if has_native_bf16():
        model.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        # The head uses its 1x1 weights as matrices, and DDP warns if their strides are not their gradients'.
        for head in (module for module in model.modules() if isinstance(module, ConceptMergeHead)):
            for parameter in head.parameters():
                parameter.data = parameter.data.flatten().view(parameter.shape)


@OPTIM_WRAPPERS.register_module()
class Bf16OptimWrapper(OptimWrapper):
    """Runs the forward pass in bf16, which needs no loss scaling. The stock `AmpOptimWrapper` refuses a CPU."""

    @contextmanager
    def optim_context(self, model: nn.Module) -> Iterator[None]:
        with super().optim_context(model), torch.autocast(get_device(), torch.bfloat16):
            yield


@OPTIM_WRAPPER_CONSTRUCTORS.register_module()
class TunedOptimWrapperConstructor(DefaultOptimWrapperConstructor):
    """Chooses bf16 where it is native, and a fused optimiser.

    This is a constructor, not a wrapper type, because MMPose's `--amp` refuses any type but its own.
    With `--amp`, CUDA gets the stock fp16 wrapper, and a CPU stays as it was.
    The wrapper's config may hold `precision="fp32"`, which turns bf16 off, and
    `paramwise_cfg=dict(backbone_lr_mult=...)`, which scales the backbone's learning rate.
    """

    def add_params(self, params: list[dict[str, Any]], module: Any, *args: Any, **kwargs: Any) -> None:
        if list(self.paramwise_cfg) != ["backbone_lr_mult"]:
            super().add_params(params, module, *args, **kwargs)
            return
        # The stock `custom_keys` makes a group of each parameter, and logs a warning for each frozen one.
        trained = [(name.startswith("backbone."), p) for name, p in module.named_parameters() if p.requires_grad]
        for in_backbone, factor in ((False, 1), (True, self.paramwise_cfg["backbone_lr_mult"])):
            params.append(dict(params=[p for inside, p in trained if inside == in_backbone], lr=self.base_lr * factor))

    def __call__(self, model: nn.Module) -> OptimWrapper:
        wrapper = self.optim_wrapper_cfg
        bf16 = uses_bf16(wrapper.pop("precision", "auto"))
        if wrapper.get("type") == "AmpOptimWrapper" and get_device() == "cpu":
            wrapper["type"] = "OptimWrapper"
            wrapper.pop("loss_scale", None)
            wrapper.pop("dtype", None)
        if wrapper.get("type", "OptimWrapper") == "OptimWrapper" and bf16:
            wrapper["type"] = Bf16OptimWrapper
        if self.optimizer_cfg["type"] in ("Adam", "AdamW") and get_device() in ("cuda", "cpu"):
            self.optimizer_cfg.setdefault("fused", True)
        return super().__call__(model)


# In the root registry, because the runner looks there before any scope is set.
@MODEL_WRAPPERS.register_module()
class PortableDDP(MMDistributedDataParallel):
    """MMEngine's wrapper, for CPUs too. It tolerates the branches that idle in stage 1."""

    def __init__(self, module: nn.Module, device_ids: list[int] | None = None, **options: Any) -> None:
        tune_layout(module)  # DDP fixes the layout of its gradient buckets now
        options = dict(find_unused_parameters=True, broadcast_buffers=False) | options
        super().__init__(module=module, device_ids=None if get_device() == "cpu" else device_ids, **options)


@HOOKS.register_module()
class HardwareHook(Hook):
    """Tunes the model's layout, the allocator, cuDNN and the loaders for the machine, and logs the choices."""

    priority = "VERY_HIGH"

    def before_run(self, runner: Runner) -> None:
        # MMPose's tools are commands. `dgen_mmpose.train` runs in the user's process, and its runner says so.
        if get_device() == "cpu" and getattr(runner, "owns_process", True):
            keep_freed_memory()
            for note in choose_device().notes:
                runner.logger.warning(note)
        if not runner.distributed:
            tune_layout(runner.model)

    def before_val(self, runner: Runner) -> None:
        runner.val_loop.fp16 |= _scores_in_bf16(runner)
        tune_loader(runner.val_dataloader, runner.logger)

    def before_test(self, runner: Runner) -> None:
        runner.test_loop.fp16 |= _scores_in_bf16(runner)
        tune_loader(runner.test_dataloader, runner.logger)

    def before_train(self, runner: Runner) -> None:
        tune_loader(runner.train_dataloader, runner.logger)
        if get_device() == "cuda" and not runner.deterministic:
            torch.backends.cudnn.benchmark = True
        _warn_of_a_larger_batch(runner)
        optimizer = runner.optim_wrapper.optimizer
        # A fused kernel reads raw memory, so state resumed from other hardware must take its parameter's layout.
        for parameter, state in optimizer.state.items():
            for name, value in state.items():
                if torch.is_tensor(value) and value.shape == parameter.shape and value.stride() != parameter.stride():
                    state[name] = torch.empty_like(parameter).copy_(value)
        precisions = {"Bf16OptimWrapper": "bf16", "AmpOptimWrapper": "mixed precision"}
        precision = precisions.get(type(runner.optim_wrapper).__name__, "fp32")
        layout = ", channels-last" if has_native_bf16() else ""
        fused = "fused " if optimizer.defaults.get("fused") else ""
        runner.logger.info(f"Training on {get_device()} in {precision}{layout}, with {fused}{type(optimizer).__name__}")


def _warn_of_a_larger_batch(runner: Runner) -> None:
    """The shipped configs divide their batch among the processes. One that a run has saved holds a plain number."""
    scaling = runner.auto_scale_lr or {}
    each, recipe = getattr(runner.train_dataloader.batch_sampler, "batch_size", 0), scaling.get("base_batch_size")
    if runner.distributed and recipe and not scaling.get("enable") and each * runner.world_size > recipe:
        runner.logger.warning(
            f"The processes make a batch of {each * runner.world_size}, where the rate is for {recipe}. "
            f"Add --cfg-options train_dataloader.batch_size={max(1, recipe // runner.world_size)}, or --auto-scale-lr."
        )


def _scores_in_bf16(runner: Runner) -> bool:
    """A loop's `fp16` means bf16 on a CPU. On CUDA it means fp16, whose range a bf16-trained model may exceed."""
    return get_device() == "cpu" and runs_in_bf16(runner)
