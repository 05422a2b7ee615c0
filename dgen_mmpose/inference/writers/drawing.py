"""Poses drawn on their picture."""

import base64
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from dgen_mmpose.core.marks import save_marked
from dgen_mmpose.inference.card import Card
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.crops import CropRule, Picture
from dgen_mmpose.poses.frames import Frame, Source
from dgen_mmpose.poses.skeleton import point_colours

_COMMON_FORMATS = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp")
#: Matplotlib's first colours, without the half second that importing it takes.
PALETTE = ("1f77b4", "ff7f0e", "2ca02c", "d62728", "9467bd", "8c564b", "e377c2", "7f7f7f", "bcbd22", "17becf")
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)


def joint_colours(card: Card) -> list[tuple[int, ...]]:
    """BGR by concept, as in `concepts.png`. Unless every joint has a concept, each side gets a colour."""
    concepts = card.concepts if -1 not in card.concepts else ()
    by_concept = [tuple(bytes.fromhex(PALETTE[concept % len(PALETTE)])) for concept in concepts]
    return [colour[::-1] for colour in by_concept or point_colours(card.skeleton)]


def draw(frame: Frame, card: Card) -> Picture:
    if frame.lost:
        return np.zeros((frame.size[1], frame.size[0], 3), np.uint8)
    canvas, colours = frame.picture.copy(), joint_colours(card)
    for i, (pose, box) in enumerate(
        zip(frame.keypoints, frame.boxes.corners.round().astype(int).tolist(), strict=True)
    ):
        pen = max(1, round(max(box[2] - box[0], box[3] - box[1]) / 250))
        points, sure = pose[:, :2].round().clip(-(10**6), 10**6).astype(int).tolist(), pose[:, 2] > card.cutoff
        cv2.rectangle(canvas, box[:2], box[2:], _WHITE, 1)
        for a, b in card.skeleton.edges:
            if sure[a] and sure[b]:
                cv2.line(canvas, points[a], points[b], _WHITE, pen, cv2.LINE_AA)
        for joint in np.flatnonzero(sure).tolist():
            cv2.circle(canvas, points[joint], 2 * pen + 2, _BLACK, cv2.FILLED, cv2.LINE_AA)
            cv2.circle(canvas, points[joint], 2 * pen + 1, colours[joint], cv2.FILLED, cv2.LINE_AA)
        if frame.tracks:
            corner = (max(box[0], 0) + 3, max(box[1], 0) + 16 * pen)
            cv2.putText(canvas, str(frame.tracks[i]), corner, cv2.FONT_HERSHEY_SIMPLEX, 0.55 * pen, _WHITE, pen)
    return canvas


def save_drawn(folder: Path, frame: Frame, card: Card) -> None:
    """Under the picture's own name and in its format or, if that is not a common one, as a JPEG."""
    name = frame.source.name if frame.source.name.lower().endswith(_COMMON_FORMATS) else f"{frame.source.name}.jpg"
    save_marked(Image.fromarray(draw(frame, card)[..., ::-1]), folder / name)


def draw_close_up(picture: Picture, animal: Instance, card: Card, side: int) -> Picture:
    """The pose on a square crop around its box."""
    rule = CropRule((side, side), 1.15, smooth=True)
    centres, windows = rule.windows(Boxes.of(animal.corners).corners)
    (crop,) = rule.crops(picture, centres, windows)
    keypoints = animal.keypoints.copy()
    keypoints[:, :2] = ((keypoints[:, :2] - centres) / windows + 0.5) * side
    frame = Frame.of_picture(Source(Path(), ""), crop)
    frame.animals = [replace(animal, keypoints=keypoints, box=(-1, -1, side + 1, side + 1), track=None)]
    return draw(frame, card)


def jpeg_text(picture: Picture) -> str:
    """In base64, for a page."""
    return base64.b64encode(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].data).decode()
