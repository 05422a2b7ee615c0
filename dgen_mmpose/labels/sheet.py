"""Draws a contact sheet, on which swapped sides and shifted labels show at a glance."""

import math
from pathlib import Path

import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from dgen_mmpose.core.text import printable
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.sampling import choose_animals
from dgen_mmpose.poses.skeleton import Skeleton, point_colours

TILE, CAPTION, COLUMNS, ANIMALS = 256, 36, 6, 30
_PAPER, _INK = (28, 28, 28), (235, 235, 235)


def draw_sheet(labels: Labels) -> Image.Image:
    """Up to `ANIMALS` crops, with the species taking turns, above a key to the keypoints' numbers."""
    animals = choose_animals(labels.instances, ANIMALS)
    names, colours, font = labels.skeleton.names, point_colours(labels.skeleton), _font()
    columns = min(COLUMNS, max(len(animals), 3))
    top = math.ceil(len(animals) / columns) * (TILE + CAPTION)
    sheet = Image.new("RGB", (columns * TILE, top + 18 * math.ceil(len(names) / columns) + 36), _PAPER)
    for i, animal in enumerate(animals):
        sheet.paste(_draw_tile(animal, labels.skeleton, font), (i % columns * TILE, i // columns * (TILE + CAPTION)))
    pen = ImageDraw.Draw(sheet)
    pen.text((4, top + 6), "Green: the animal's left. Orange: its right. Blue: no pair.", _INK, font)
    for i, name in enumerate(names):
        pen.text((i % columns * TILE + 4, top + 28 + i // columns * 18), f"{i + 1} {printable(name)}", colours[i], font)
    return sheet


def _draw_tile(animal: Instance, skeleton: Skeleton, font: ImageFont.FreeTypeFont) -> Image.Image:
    labelled = np.flatnonzero(animal.keypoints[:, 2]).tolist()
    left, top, width, height = animal.box
    corners = np.array([[left, top], [left + width, top + height]])
    shown = np.vstack([corners, animal.keypoints[labelled, :2]])
    side = max(1.15 * np.ptp(shown, axis=0).max(), 16)
    origin = (shown.min(axis=0) + shown.max(axis=0) - side) / 2
    picture = Image.fromarray(read_picture(animal.image)[..., ::-1])
    window = (*origin, *(origin + side))
    tile = Image.new("RGB", (TILE, TILE + CAPTION), _PAPER)
    tile.paste(picture.transform((TILE, TILE), Image.Transform.EXTENT, window, Image.Resampling.BILINEAR))
    pen, colours = ImageDraw.Draw(tile), point_colours(skeleton)
    places = ((animal.keypoints[:, :2] - origin) * TILE / side).tolist()
    pen.rectangle(((corners - origin) * TILE / side).ravel().tolist(), outline=_INK)
    for a, b in skeleton.edges:
        if a in labelled and b in labelled:
            pen.line([*places[a], *places[b]], _INK)
    for i in labelled:
        x, y = places[i]
        pen.text((x + 5, y - 14), str(i + 1), colours[i], font, stroke_width=1, stroke_fill="black")
    for i in labelled:
        x, y = places[i]
        pen.ellipse((x - 4, y - 4, x + 4, y + 4), colours[i], "black")
    pen.text((4, TILE + 1), printable(animal.species), _INK, font)
    pen.text((4, TILE + 17), printable("/".join(Path(animal.image).parts[-2:]))[-36:], (160, 160, 160), font)
    return tile


def _font() -> ImageFont.FreeTypeFont:
    """Matplotlib, which MMPose requires, carries a font with accents, Greek and Cyrillic. Pillow's has none."""
    return ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), 12)
