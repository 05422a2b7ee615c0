"""Finds the animals that a run was trained on.

A finder sees a canvas: the picture, shrunk so that an animal spans about eight cells. For each cell
it says whether an animal's centre is there, and where that animal's box is.
"""

from pathlib import Path

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn
from torch.nn import functional as F

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.outputs import write_whole
from dgen_mmpose.models.convolutions import Context, convolution
from dgen_mmpose.models.deconvolution import Deconvolution
from dgen_mmpose.models.student import STRIDE, Pyramid
from dgen_mmpose.models.trunk import create_vit, trunk_tokens

TRUNK = "vit_small_patch14_dinov2"
WEIGHTS = f"hf://timm/{TRUNK}.lvd142m"
PATCH = 14
#: The usual animal's longer side in cells, which is the unit of a box.
_ANIMAL_CELLS = 8
#: The side of a cell, and the usual animal's longer side, in pixels of a `Finder`'s canvas.
CELL, ANIMAL_SIDE = PATCH // 2, _ANIMAL_CELLS * PATCH // 2
MOST_ANIMALS = 500
_WIDTH = 64


class BoxNetwork(nn.Module):
    """(B, h, w, 3) BGR canvases as bytes to (B, N, 5): the corners and score of the N likeliest boxes."""

    cell: int
    mean: Tensor
    deviation: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor([123.675, 116.28, 103.53]).view(3, 1, 1), persistent=False)
        self.register_buffer("deviation", torch.tensor([58.395, 57.12, 57.375]).view(3, 1, 1), persistent=False)

    @staticmethod
    def load(path: Path, canvas: tuple[int, int]) -> "BoxNetwork":
        """Of whichever kind the file holds."""
        try:
            weights = load_file(path)
            with torch.random.fork_rng(devices=[]):
                finder = Finder(canvas) if any(key.startswith("vit.") for key in weights) else SmallFinder()
            finder.load_state_dict(weights)
        except Exception as error:  # safetensors has errors of its own
            cause = " ".join(str(error).split())[:200]
            raise UserError(f"{path} is missing or damaged ({cause}). Copy it again, or give --detector.") from None
        return finder.eval()

    def save(self, path: Path) -> None:
        """With the trunk, so that a run needs no network. Half precision halves the file."""
        weights = {key: value.half() if key.startswith("vit.") else value for key, value in self.state_dict().items()}
        write_whole(path, save({key: value.contiguous().cpu() for key, value in weights.items()}))

    def normalise(self, canvases: Tensor) -> Tensor:
        return (canvases.float().permute(0, 3, 1, 2).flip(1) - self.mean) / self.deviation

    def maps(self, canvases: Tensor) -> Tensor:
        """(B, 5, h / cell, w / cell), as `finder_targets` has them."""
        raise NotImplementedError

    def forward(self, canvases: Tensor) -> Tensor:
        return decode_boxes(self.maps(canvases).float(), self.cell)


def _last_layer(channels: int) -> nn.Conv2d:
    layer = nn.Conv2d(channels, 5, 3, padding=1)
    assert layer.bias is not None
    layer.bias.data = torch.tensor([-4.0, 0, 0, 0, 0])  # nearly every cell is empty
    return layer


class SmallFinder(BoxNetwork):
    """An adapted run's: all of it is trained, so it is quick, and knows only its own scenes."""

    cell = STRIDE

    def __init__(self) -> None:
        super().__init__()
        self.pyramid = Pyramid((1, 1, 1), _WIDTH // 2)
        self.head = nn.Sequential(convolution(_WIDTH // 2, _WIDTH // 2), _last_layer(_WIDTH // 2))

    def maps(self, canvases: Tensor) -> Tensor:
        return self.head(self.pyramid(self.normalise(canvases)))


class Finder(BoxNetwork):
    """A small head on a frozen DINOv2-S, which learns from a few frames and carries over to new scenes."""

    cell = CELL

    def __init__(self, canvas: tuple[int, int]) -> None:
        super().__init__()
        self.vit = create_vit(TRUNK, canvas).requires_grad_(False)
        self.head = nn.Sequential(
            # A new scene changes some of the features, so the head may rely on none.
            nn.Dropout2d(0.25),
            Context(self.vit.embed_dim, _WIDTH, dilations=(1, 2, 1)),
            Deconvolution(_WIDTH, _WIDTH // 2),
            nn.ReLU(),
            _last_layer(_WIDTH // 2),
        )

    def features(self, canvases: Tensor) -> Tensor:
        """(B, d, h / PATCH, w / PATCH)."""
        tokens = self.vit.norm(trunk_tokens(self.vit, self.normalise(canvases), len(self.vit.blocks)))
        return tokens[:, self.vit.num_prefix_tokens :].unflatten(1, self.vit.patch_embed.grid_size).permute(0, 3, 1, 2)

    def maps(self, canvases: Tensor) -> Tensor:
        return self.head(self.features(canvases))


def decode_boxes(maps: Tensor, cell: int = CELL) -> Tensor:
    """(B, 5, h, w) outputs to (B, N, 5) corners and scores, at the peaks of the heat."""
    heat = maps[:, :1].sigmoid()
    peaks = (heat * (heat == F.max_pool2d(heat, 3, 1, 1))).flatten(1)
    scores, cells = peaks.topk(min(MOST_ANIMALS, peaks.shape[1]))
    values = maps[:, 1:].flatten(2).gather(2, cells[:, None].expand(-1, 4, -1)).transpose(1, 2)
    places = torch.stack([cells % maps.shape[3], cells // maps.shape[3]], dim=2)
    centres = (places + 0.5) * cell + values[..., :2] * (_ANIMAL_CELLS * cell)
    sizes = values[..., 2:].exp() * (_ANIMAL_CELLS * cell)
    return torch.cat([centres - sizes / 2, centres + sizes / 2, scores[..., None]], dim=2)


def finder_targets(boxes: Tensor, canvas: tuple[int, int], cell: int = CELL) -> Tensor:
    """(5, h, w) by cell, from (N, 4) corners on the canvas: 1 at each centre, then the box of the nearest animal."""
    across, down = ((torch.arange(side // cell) + 0.5) * cell for side in canvas)
    unit = _ANIMAL_CELLS * cell
    targets = torch.zeros(5, len(down), len(across))
    for box in boxes:
        centre, size = (box[:2] + box[2:]) / 2, (box[2:] - box[:2]).clamp(min=cell)
        offsets = torch.stack(torch.meshgrid(centre[0] - across, centre[1] - down, indexing="xy"))
        spread = (size / 7).clamp(min=0.8 * cell)
        heat = (offsets / spread[:, None, None]).square().sum(dim=0).mul(-0.5).exp()
        if (centre >= 0).all() and centre[0] < canvas[0] and centre[1] < canvas[1]:
            heat /= heat.max()
        shape = (size / unit).log()[:, None, None].expand_as(offsets)
        targets = torch.where(heat > targets[0], torch.cat([heat[None], offsets / unit, shape]), targets)
    return targets


def finder_loss(maps: Tensor, targets: Tensor) -> Tensor:
    """Of (B, 5, h, w) outputs and targets. The heat is scored by quality focal loss, and the boxes near each centre."""
    logits, heat = maps[:, 0], targets[:, 0]
    surprise = F.binary_cross_entropy_with_logits(logits, heat, reduction="none") * (logits.sigmoid() - heat).square()
    near = heat * (heat > 0.3)
    box_error = (maps[:, 1:] - targets[:, 1:]).abs().sum(dim=1)
    return (surprise.sum() + (box_error * near).sum()) / near.sum().clamp(min=1)
