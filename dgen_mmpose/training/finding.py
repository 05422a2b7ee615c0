"""Decides how a run will find its animals, and trains its finder."""

import math
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray

from dgen_mmpose.core.console import Console, quietly
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.devices import Device
from dgen_mmpose.inference.finding import detectors
from dgen_mmpose.inference.finding.canvas import BACKGROUND, fit_zoom
from dgen_mmpose.inference.finding.route import FINDER, GENERAL, WHOLE_FRAME, Route
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.models import finder
from dgen_mmpose.models.finder import Finder
from dgen_mmpose.models.trunk import load_vit_weights
from dgen_mmpose.plugin.engine.hardware import running_on, uses_bf16
from dgen_mmpose.poses.animals import Instance, box_around, by_picture
from dgen_mmpose.poses.boxes import overlaps
from dgen_mmpose.poses.crops import Floats, Picture, relit
from dgen_mmpose.poses.frames import Frame, Source
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.sampling import choose_animals
from dgen_mmpose.training.setting import Setting

#: The general detector is tried on this many training animals, and must find this share of them.
_TRIAL_ANIMALS, _TRIAL_PASS = 12, 0.75
#: The canvas's longer side, in patches.
_LEAST_PATCHES, _MOST_PATCHES = 16, 70
#: The trunk sees about this many patches in all, and its output for them is kept.
_PATCH_BUDGET = 160_000
_STEPS, _PATCHES_A_STEP = 400, 4000


def choose_route(labels: Labels, setting: Setting, asked: str | None, device: Device, console: Console) -> Route:
    """`labels` are the training animals. `asked` is the user's choice of detector, if any."""
    detector = asked
    if detector is None and setting.footage:
        detector = WHOLE_FRAME if setting.fixed_rig else FINDER
    if detector is None:
        detector = GENERAL if _general_detector_finds(labels, device, console) else FINDER
    canvas = _canvas(setting) if detector == FINDER else None
    return Route(detector, canvas, setting.animals, setting.keypoint_boxes)


def _general_detector_finds(labels: Labels, device: Device, console: Console) -> bool:
    console.say(f"Trying the general detector {GENERAL} on a few of the training pictures.")
    try:
        detect = detectors.load_detector(GENERAL, None, None, device.name)
    except UserError as error:
        console.note(f"{str(error).splitlines()[0]}. So the run gets a finder of its own.")
        return False
    found = []
    for animal in choose_animals(labels.instances, _TRIAL_ANIMALS):
        boxes = detect(Frame.of_picture(Source(Path(animal.image), ""), read_picture(animal.image)))
        found.append(overlaps(np.array([animal.corners]), boxes.corners).max(initial=0) > 0.4)
    return bool(np.mean(found) >= _TRIAL_PASS)


def _canvas(setting: Setting) -> tuple[int, int]:
    """Of the usual picture's shape, and just large enough for the usual animal to span a few patches."""
    patches = np.clip(finder.ANIMAL_SIDE / setting.animal_share / finder.PATCH, _LEAST_PATCHES, _MOST_PATCHES)
    shape = np.array(setting.picture_size) / max(setting.picture_size) if setting.footage else np.ones(2)
    width, height = np.ceil(round(patches) * shape).clip(min=4).astype(int).tolist()
    return width * finder.PATCH, height * finder.PATCH


def train_finder(
    labels: Labels, route: Route, weights: str, degrees: float, seed: int, device: Device, console: Console
) -> Finder:
    """The trunk is frozen, so its features of some augmented pictures are computed once, and the head fitted to them.

    Args:
        weights: The trunk's, as `hf://owner/name`, a file or a folder.
        degrees: The largest rotation.
    """
    assert route.canvas is not None
    patches = route.canvas[0] * route.canvas[1] // finder.PATCH**2
    views, batch_size = max(40, _PATCH_BUDGET // patches), max(2, _PATCHES_A_STEP // patches)
    pictures, rng = _animals_by_picture(labels), np.random.default_rng(seed)
    with running_on(device):
        bf16 = uses_bf16("auto")
    gpus = [device.name] if device.kind == "cuda" else []
    with torch.random.fork_rng(devices=gpus), console.progress_bar("training the finder", views + _STEPS // 4) as bar:
        torch.manual_seed(seed)
        model = Finder(route.canvas)
        with quietly():
            load_vit_weights(model.vit, weights)
        model.to(device.name).eval()
        features, targets = [], []
        for number in np.resize(rng.permutation(len(pictures)), views).tolist():
            canvas, boxes = _view(pictures[number], route, degrees, rng)
            with torch.no_grad(), torch.autocast(device.kind, torch.bfloat16, enabled=bf16):
                features.append(model.features(torch.from_numpy(canvas)[None].to(device.name))[0].bfloat16())
            targets.append(finder.finder_targets(torch.from_numpy(boxes).float(), route.canvas).to(device.name))
            bar.update()

        optimiser = torch.optim.AdamW(model.head.train().parameters(), weight_decay=0.05)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, max_lr=4e-3, total_steps=_STEPS, pct_start=0.1)
        for step in range(_STEPS):
            batch = rng.choice(views, batch_size, replace=False).tolist()
            inputs = (
                torch.stack([features[view] for view in batch]).float().contiguous(memory_format=torch.channels_last)
            )
            with torch.autocast(device.kind, torch.bfloat16, enabled=bf16):
                maps = model.head(inputs)
            optimiser.zero_grad()
            finder.finder_loss(maps.float(), torch.stack([targets[view] for view in batch])).backward()
            optimiser.step()
            schedule.step()
            bar.update(step % 4 == 0)
    return model.eval()


def _animals_by_picture(labels: Labels) -> list[list[Instance]]:
    """A box with no points is an animal too. A picture with a crowd is left out, unless all have one."""
    pictures = by_picture((*labels.instances, *labels.unlabelled)).values()
    without_crowds = [animals for animals in pictures if not any(animal.crowd for animal in animals)]
    return without_crowds or [[own for own in animals if not own.crowd] for animals in pictures]


def _view(
    animals: list[Instance], route: Route, degrees: float, rng: np.random.Generator
) -> tuple[Picture, NDArray[np.float64]]:
    """The picture on the canvas, turned, zoomed, moved, mirrored and relit, and its animals' (N, 4) corners there."""
    assert route.canvas is not None
    picture, canvas = read_picture(animals[0].image), np.array(route.canvas)
    size = np.array(picture.shape[1::-1])
    zoom = fit_zoom(size.tolist(), route.canvas) * math.exp(rng.uniform(-0.4, 0.4))
    # One of the animals is kept in view, anywhere but at the very edge.
    left, top, width, height = animals[rng.integers(len(animals))].box
    anchor = np.array([left + width / 2, top + height / 2])
    place = (anchor / size + rng.uniform(-0.25, 0.25, 2)).clip(0.05, 0.95) * canvas
    shrink = min(zoom, 1)
    shrunk = np.asarray(cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA), np.uint8)
    return drawn_view(shrunk, shrink, animals, (anchor, place, zoom), route.canvas, route.keypoint_boxes, degrees, rng)


def drawn_view(
    shrunk: Picture,
    shrink: float,
    animals: list[Instance],
    framing: tuple[Floats, Floats, float],
    size: tuple[int, int],
    keypoint_boxes: bool,
    degrees: float,
    rng: np.random.Generator,
) -> tuple[Picture, NDArray[np.float64]]:
    """A view of this size, turned, mirrored and relit at random, and the animals' (N, 4) corners in it.

    Args:
        shrunk: Their picture, resized by the factor `shrink`.
        framing: A point of the whole picture, its place in the view, and the zoom.
    """
    anchor, place, zoom = framing
    turn = np.asarray(cv2.getRotationMatrix2D((0, 0), rng.uniform(-degrees, degrees), zoom), float)
    linear = turn[:, :2] * (rng.choice([-1.0, 1.0]), 1.0)
    shift = place - linear @ anchor
    lit = relit(shrunk, *rng.uniform(-0.5, 0.5, 2))
    view = cv2.warpAffine(lit, np.column_stack([linear / shrink, shift]), size, borderValue=BACKGROUND)
    return np.asarray(view), np.array([_turned_box(animal, linear, shift, keypoint_boxes) for animal in animals])


def _turned_box(animal: Instance, linear: Floats, shift: Floats, from_keypoints: bool) -> list[float]:
    points = animal.keypoints[animal.keypoints[:, 2] > 0, :2] @ linear.T + shift
    if from_keypoints and (box := box_around(points)):
        return box
    # The corners of a turned box hold no animal, so the ellipse inside it is turned.
    half = np.array(animal.box[2:]) / 2
    centre, reach = linear @ (animal.box[:2] + half) + shift, np.linalg.norm(linear * half, axis=1)
    extent = np.vstack([points, centre - reach, centre + reach])
    return [*extent.min(axis=0), *extent.max(axis=0)]
