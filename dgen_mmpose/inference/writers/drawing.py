"""Poses drawn on their picture."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from dgen_mmpose.core.marks import save_marked
from dgen_mmpose.inference.card import Card
from dgen_mmpose.poses.animals import CONFIDENT
from dgen_mmpose.poses.crops import Picture
from dgen_mmpose.poses.frames import Frame
from dgen_mmpose.poses.skeleton import point_colours

_COMMON_FORMATS = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp")
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)


def joint_colours(card: Card) -> list[tuple[int, ...]]:
    """BGR by concept, as in `concepts.png`. A model with one path has none, and gets a colour for each side."""
    from matplotlib.colors import to_rgb

    by_concept = [tuple(round(255 * part) for part in to_rgb(f"C{concept}")) for concept in card.concepts]
    return [colour[::-1] for colour in by_concept or point_colours(card.skeleton)]


def draw(frame: Frame, card: Card) -> Picture:
    if frame.lost:
        return np.zeros((frame.size[1], frame.size[0], 3), np.uint8)
    canvas, colours = frame.picture.copy(), joint_colours(card)
    for i, (pose, box) in enumerate(
        zip(frame.keypoints, frame.boxes.corners.round().astype(int).tolist(), strict=True)
    ):
        pen = max(1, round(max(box[2] - box[0], box[3] - box[1]) / 250))
        points, sure = pose[:, :2].round().clip(-(10**6), 10**6).astype(int).tolist(), pose[:, 2] > CONFIDENT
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
