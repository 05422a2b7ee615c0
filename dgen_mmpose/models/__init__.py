"""The three parts that turn a stock `TopdownPoseEstimator` into D-Gen.

Shapes: B pictures, K joints, k concepts, d channels, h by w pixels. Path 0 is the baseline.
"""

from dgen_mmpose import compat  # noqa: F401
from dgen_mmpose.models.attention import ConceptAttention
from dgen_mmpose.models.codec import FocusedUDPHeatmap
from dgen_mmpose.models.head import ConceptMergeHead
from dgen_mmpose.models.neck import ConceptAttentionNeck
from dgen_mmpose.models.paths import Paths, SplitBackbone, split_model
from dgen_mmpose.models.resnet import SplitResNet
from dgen_mmpose.models.vit import SplitViT

__all__ = [
    "ConceptAttention",
    "ConceptAttentionNeck",
    "ConceptMergeHead",
    "FocusedUDPHeatmap",
    "Paths",
    "SplitBackbone",
    "SplitResNet",
    "SplitViT",
    "split_model",
]
