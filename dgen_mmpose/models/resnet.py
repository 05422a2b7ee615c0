"""The paper's backbone."""

from typing import Any

from mmpose.models.backbones import ResNet
from mmpose.registry import MODELS
from torch import Tensor, nn

from dgen_mmpose.models.paths import SplitBackbone
from dgen_mmpose.models.pretrained import load_exactly, load_weights


@MODELS.register_module()
class SplitResNet(SplitBackbone, ResNet):
    """MMPose's ResNet, whose last residual blocks branch. Path 0 keeps the stock key names.

    Args:
        num_joints: K.
        num_concepts: The paper's k. With 0, this is the stock network.
        split_blocks: The paper's l_top. It may cross stage borders; 0 shares the whole backbone.
        input_size: The width and height to which the crop is shrunk for path 0. None leaves it as it is.
        window_size: The side in pixels at which each branch sees its window. None: a branch sees what path 0 does.
        **resnet: As for the stock `ResNet`. Only the last stage is returned.
    """

    # Set by the stock class, whose types are not published.
    res_layers: list[str]
    norm1_name: str
    stem: nn.Module
    conv1: nn.Module
    relu: nn.Module
    maxpool: nn.Module

    def __init__(
        self,
        depth: int,
        num_joints: int,
        num_concepts: int = 3,
        split_blocks: int = 2,
        input_size: tuple[int, int] | None = None,
        window_size: int | None = None,
        **resnet: Any,
    ) -> None:
        resnet.setdefault("out_indices", (resnet.get("num_stages", 4) - 1,))
        ResNet.__init__(self, depth, **resnet)
        self.add_branches(num_joints, num_concepts, split_blocks, input_size, window_size)

    def blocks(self) -> list[nn.Module]:
        return [block for stage in self.res_layers for block in getattr(self, stage)]

    def embed(self, pictures: Tensor) -> Tensor:
        stem = (
            self.stem(pictures) if self.deep_stem else self.relu(getattr(self, self.norm1_name)(self.conv1(pictures)))
        )
        return self.maxpool(stem)

    def init_weights(self) -> None:
        if not isinstance(self.init_cfg, dict) or self.init_cfg["type"] != "Pretrained":
            ResNet.init_weights(self)
            return
        source = self.init_cfg["checkpoint"]
        load_exactly(self, load_weights(source, self.init_cfg.get("prefix")), source)
        self._is_init = True
