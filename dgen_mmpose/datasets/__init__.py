"""Leave-one-out datasets, and what feeds them to the runner."""

from dgen_mmpose import compat  # noqa: F401
from dgen_mmpose.datasets.animal import AP10KLeaveOneOutDataset, LeaveOneOutDataset
from dgen_mmpose.datasets.sampler import SeededSampler
from dgen_mmpose.datasets.transforms import CorruptPicture, PackCrop, RandomBoxJitter, SmoothCrop

__all__ = [
    "AP10KLeaveOneOutDataset",
    "CorruptPicture",
    "LeaveOneOutDataset",
    "PackCrop",
    "RandomBoxJitter",
    "SeededSampler",
    "SmoothCrop",
]
