"""Trains the student's finder, on tiles of the model-labelled frames."""

import math

import cv2
import numpy as np
import torch

from dgen_mmpose.core.console import Console, quietly
from dgen_mmpose.devices import Device
from dgen_mmpose.inference.finding.canvas import fit_zoom
from dgen_mmpose.inference.finding.route import Route
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.models.finder import SmallFinder, finder_loss, finder_targets
from dgen_mmpose.poses.animals import Instance, by_picture
from dgen_mmpose.poses.crops import Floats, Picture
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.training.finding import drawn_view
from dgen_mmpose.training.setting import Setting

#: The usual animal's longer side on the canvas, and the limits of the canvas's own, in pixels.
_ANIMAL_SIDE, _LEAST_SIDE, _MOST_SIDE = 28, 96, 640
_TILE = 96
_STEPS, _BATCH = 600, 8
#: This share of the tiles is of any place, so that the whole background is learnt. The others hold an animal.
_ANYWHERE = 0.3


def small_canvas(setting: Setting) -> tuple[int, int]:
    side = np.clip(_ANIMAL_SIDE / setting.animal_share, _LEAST_SIDE, _MOST_SIDE)
    shape = np.array(setting.picture_size) / max(setting.picture_size)
    width, height = (np.ceil(round(side / 16) * shape).clip(min=2) * 16).astype(int).tolist()
    return width, height


def train_small_finder(
    labels: Labels, route: Route, weights: str | None, degrees: float, seed: int, device: Device, console: Console
) -> SmallFinder:
    """`weights` are those of a ResNet-18, and `degrees` is the largest rotation."""
    assert route.canvas is not None
    tile = (min(route.canvas[0], _TILE), min(route.canvas[1], _TILE))
    frames = [_Shrunk(animals, route.canvas) for animals in _whole_frames(labels, route.animals)]
    rng, gpus = np.random.default_rng(seed), [device.name] if device.kind == "cuda" else []
    with torch.random.fork_rng(devices=gpus), console.progress_bar("training the finder", _STEPS) as bar:
        torch.manual_seed(seed)
        model = SmallFinder()
        if weights is not None:
            with quietly():
                model.pyramid.load_pretrained(weights)
        optimiser = torch.optim.AdamW(model.to(device.name).train().parameters(), weight_decay=0.05)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, max_lr=3e-3, total_steps=_STEPS, pct_start=0.1)
        for _ in range(_STEPS):
            rows = rng.integers(len(frames), size=_BATCH)
            tiles, boxes = zip(*(frames[row].tile(tile, route, degrees, rng) for row in rows), strict=True)
            targets = torch.stack([finder_targets(torch.from_numpy(own).float(), tile, model.cell) for own in boxes])
            optimiser.zero_grad()
            maps = model.maps(torch.from_numpy(np.stack(tiles)).to(device.name))
            finder_loss(maps, targets.to(device.name)).backward()
            optimiser.step()
            schedule.step()
            bar.update()
    return model.eval()


def _whole_frames(labels: Labels, expected: int | None) -> list[list[Instance]]:
    """Where the teacher missed an animal, the finder would learn it as background."""
    frames = [
        [animal for animal in animals if not animal.crowd]
        for animals in by_picture((*labels.instances, *labels.unlabelled)).values()
    ]
    whole = [animals for animals in frames if len(animals) >= (expected or 0)]
    return whole if 2 * len(whole) >= len(frames) else frames


class _Shrunk:
    """A frame, kept in memory a little larger than it is on the canvas."""

    def __init__(self, animals: list[Instance], canvas: tuple[int, int]) -> None:
        picture = read_picture(animals[0].image)
        self.animals, self.size = animals, np.array(picture.shape[1::-1])
        self.zoom = fit_zoom(self.size.tolist(), canvas)
        self.shrink = min(1, 1.2 * self.zoom)
        self.picture = np.asarray(
            cv2.resize(picture, None, fx=self.shrink, fy=self.shrink, interpolation=cv2.INTER_AREA), np.uint8
        )

    def tile(
        self, size: tuple[int, int], route: Route, degrees: float, rng: np.random.Generator
    ) -> tuple[Picture, Floats]:
        left, top, width, height = self.animals[rng.integers(len(self.animals))].box
        anchor = np.array([left + width / 2, top + height / 2])
        if rng.random() < _ANYWHERE:
            anchor = rng.random(2) * self.size
        zoom, place = self.zoom * math.exp(rng.uniform(-0.25, 0.25)), rng.uniform(0.15, 0.85, 2) * size
        return drawn_view(
            self.picture, self.shrink, self.animals, (anchor, place, zoom), size, route.keypoint_boxes, degrees, rng
        )
