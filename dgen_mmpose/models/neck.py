"""Each path's decoder: deconvolutions, then attention."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from itertools import pairwise

from mmengine.model import BaseModule
from mmpose.registry import MODELS
from torch import Tensor, nn

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.models.attention import Attended, ConceptAttention
from dgen_mmpose.models.convolutions import Detail
from dgen_mmpose.models.deconvolution import Deconvolution
from dgen_mmpose.models.paths import Paths


class Decoder(nn.Module):
    """One path. `deconv_layers` has the layout of the stock `HeatmapHead`'s."""

    def __init__(self, widths: Sequence[int], attention: nn.Module, detail: Detail | None) -> None:
        super().__init__()
        self.detail = detail
        self.deconv_layers = nn.Sequential()
        for before, after in pairwise(widths):
            deconvolution = Deconvolution(before, after)
            self.deconv_layers.extend([deconvolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True)])
        self.attention = attention

    def forward(self, features: Tensor, crops: Tensor | None = None) -> Tensor | Attended:
        upsampled = self.deconv_layers(features)
        if self.detail is not None:
            upsampled = self.detail(upsampled, crops)
        return Attended(upsampled, self.attention) if isinstance(self.attention, ConceptAttention) else upsampled


@MODELS.register_module()
class ConceptAttentionNeck(BaseModule):
    """Upsamples each path's features and lets every pixel attend to the concepts.

    Args:
        num_concepts: The paper's k: the number of embeddings, and of branches.
        deconv_out_channels: The width of each deconvolution, which doubles h and w.
        attention: Whether the attention is there at all.
        dropout: On the attention weights.
        detail_channels: The width of a `Detail` after the deconvolutions. 0 leaves it out.
        branch_channels: The width of a branch's deconvolutions. None gives it path 0's. The head takes the same.
    """

    def __init__(
        self,
        in_channels: int,
        num_concepts: int = 3,
        deconv_out_channels: Sequence[int] = (256, 256, 256),
        attention: bool = True,
        dropout: float = 0.05,
        detail_channels: int = 0,
        branch_channels: int | None = None,
    ) -> None:
        super().__init__(init_cfg=dict(type="Normal", layer="ConvTranspose2d", std=0.001))
        if attention and num_concepts < 1:
            raise UserError("Attention needs at least one concept: set attention=False with num_concepts=0.")

        def decoder(widths: Sequence[int]) -> Decoder:
            return Decoder(
                widths,
                ConceptAttention(widths[-1], num_concepts, dropout) if attention else nn.Identity(),
                Detail(widths[-1], detail_channels) if detail_channels else None,
            )

        self.branch_channels = branch_channels
        self.baseline = branch = decoder([in_channels, *deconv_out_channels])
        if branch_channels is not None:
            branch = decoder([in_channels, *[branch_channels] * len(deconv_out_channels)])
        self.branches = nn.ModuleList(deepcopy(branch) for _ in range(num_concepts))

    def forward(self, features: Paths | Sequence[Tensor]) -> Paths:
        paths = Paths.of(features)
        baseline = self.baseline(paths.baseline, paths.crops)
        branches = {concept: self.branches[concept](branch, paths.crops) for concept, branch in paths.branches.items()}
        return Paths(baseline, branches, paths.joints, look=paths.look and partial(self._look, paths.look))

    def _look(self, look: Callable[[int, Tensor], Paths], concept: int, windows: Tensor) -> Paths:
        seen = look(concept, windows)
        return seen._replace(baseline=self.branches[concept](seen.baseline, seen.crops))
