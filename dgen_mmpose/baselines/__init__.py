"""The generalisation methods that the paper compares with. Each is a hook, for any top-down MMPose model."""

from dgen_mmpose import compat  # noqa: F401
from dgen_mmpose.baselines.domains import DomainBatchSampler
from dgen_mmpose.baselines.fish import FishHook
from dgen_mmpose.baselines.gradsur import GradSurHook
from dgen_mmpose.baselines.mixstyle import MixStyleHook
from dgen_mmpose.baselines.swad import SWADHook

__all__ = ["DomainBatchSampler", "FishHook", "GradSurHook", "MixStyleHook", "SWADHook"]
