"""What goes with a network's weights. An export keeps it as `model.json`."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from dgen_mmpose.crops import CropRule
from dgen_mmpose.errors import UserError
from dgen_mmpose.labels import Skeleton
from dgen_mmpose.outputs import write_whole

FILE = "model.json"
FORMAT = 1


@dataclass(frozen=True)
class Card:
    """The skeleton and crop rule of a model.

    Attributes:
        concepts: Each keypoint's concept. Empty for a model with one path.
        seen: The species it was trained on, if they are known.
    """

    skeleton: Skeleton
    crop: CropRule
    concepts: tuple[int, ...]
    seen: tuple[str, ...] | None
    flip_test: bool
    int8: bool = False

    def save(self, folder: Path) -> None:
        write_whole(folder / FILE, json.dumps(dict(format=FORMAT) | asdict(self), indent=1).encode())

    @classmethod
    def load(cls, folder: Path) -> "Card":
        try:
            fields = json.loads((folder / FILE).read_bytes())
            if fields.pop("format") <= FORMAT:
                skeleton, crop = fields.pop("skeleton"), fields.pop("crop")
                return cls(Skeleton(**_frozen(skeleton)), CropRule(**_frozen(crop)), **_frozen(fields))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise UserError(f"{folder / FILE} is damaged ({error!r}). Copy the export again.") from None
        raise UserError(f"The export {folder} is from a later release of dgen-mmpose. Upgrade to open it.")


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
