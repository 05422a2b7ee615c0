"""Tells this package's own outputs, so that they are never taken for a user's input."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from dgen_mmpose.core.outputs import replacing

#: In the header of each picture that is drawn.
DRAWN = "Drawn by dgen-mmpose"
#: The `description` of every file of predictions.
PREDICTED = "Model-labelled poses"
UNFINISHED = "unfinished.jsonl"
DRAWN_VIDEO = ".drawn.mp4"
DRAWN_FOLDER = "drawn"
#: A run's copy of its labels.
LABELS_FILE = "labels.json"
#: The folder of an adapted run that holds the frames which its teacher labelled.
MODEL_LABELLED = "model-labelled"


def is_model_labelled(picture: str) -> bool:
    return Path(picture).parent.name == MODEL_LABELLED


def starts_with_mark(path: Path, mark: str) -> bool:
    try:
        with path.open("rb") as file:
            return mark.encode() in file.read(512)
    except OSError:
        return False  # whatever reads the file next reports that


def is_own_folder(folder: Path, names: Collection[str]) -> bool:
    """Whether it is a run, an export, a study or the drawn pictures of predictions, given its files' names."""
    if folder.name == DRAWN_FOLDER:
        return (folder.parent / UNFINISHED).exists() or starts_with_mark(folder.parent / "predictions.json", PREDICTED)
    if "config.py" in names and any(re.fullmatch(r"epoch_\d+\.pth", name) for name in names):
        return True
    if "model.json" in names and ("model.onnx" in names or "model.xml" in names):
        return True
    return "results.csv" in names and any(re.fullmatch(r"labels-[0-9a-f]{12}\.json", name) for name in names)


def save_marked(picture: Image.Image, path: Path) -> None:
    """In the format that the name asks for. JPEG, PNG and TIFF carry the mark."""
    text = PngInfo()
    text.add_text("Software", DRAWN)
    kind = Image.registered_extensions()[path.suffix.lower()]
    options: dict[str, Any] = dict(
        JPEG=dict(comment=DRAWN, quality=95), PNG=dict(pnginfo=text, compress_level=1), TIFF=dict(software=DRAWN)
    )
    with replacing(path) as partial:
        picture.save(partial, kind, **options.get(kind, {}))
