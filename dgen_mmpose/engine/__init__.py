"""What D-Gen adds to MMEngine's runner."""

from dgen_mmpose import compat  # noqa: F401
from dgen_mmpose.engine.checkpoints import SafeCheckpointHook
from dgen_mmpose.engine.fold_guard import FoldGuardHook
from dgen_mmpose.engine.hardware import HardwareHook, PortableDDP, TunedOptimWrapperConstructor
from dgen_mmpose.engine.losses import DeferredLossHook
from dgen_mmpose.engine.schedule import EpochSeedHook, RelativeStepLR, RelativeWarmupLR
from dgen_mmpose.engine.split import ConceptSplitHook

__all__ = [
    "ConceptSplitHook",
    "DeferredLossHook",
    "EpochSeedHook",
    "FoldGuardHook",
    "HardwareHook",
    "PortableDDP",
    "RelativeStepLR",
    "RelativeWarmupLR",
    "SafeCheckpointHook",
    "TunedOptimWrapperConstructor",
]
