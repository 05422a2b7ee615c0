"""What goes with a network's weights. An export keeps it as `model.json`."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.outputs import write_whole
from dgen_mmpose.evaluation.history import History
from dgen_mmpose.evaluation.pck import PckRule
from dgen_mmpose.inference.finding.route import Route
from dgen_mmpose.poses.animals import CONFIDENT
from dgen_mmpose.poses.crops import CropRule
from dgen_mmpose.poses.skeleton import Skeleton, left_first

FILE = "model.json"
FORMAT = 2


@dataclass(frozen=True)
class Card:
    """The skeleton and crop rule of a model.

    Attributes:
        concepts: Each keypoint's concept, or -1 if it has no window. Empty for a model with one path.
        seen: The species it was trained on, if they are known.
        pck: How its run scores PCK.
        route: How it finds its animals.
        cutoff: The confidence over which a keypoint is worth keeping.
        pictures: The digests of its training pictures, if they are known.
    """

    skeleton: Skeleton
    crop: CropRule
    concepts: tuple[int, ...]
    seen: tuple[str, ...] | None
    flip_test: bool
    int8: bool = False
    pck: PckRule = field(default_factory=PckRule)
    route: Route = field(default_factory=Route)
    pictures: tuple[str, ...] | None = field(default=None, repr=False)
    cutoff: float = CONFIDENT

    @property
    def history(self) -> History:
        return History(self.seen, self.pictures)

    def save(self, folder: Path) -> None:
        write_whole(folder / FILE, json.dumps(dict(format=FORMAT) | asdict(self), indent=1).encode())

    @classmethod
    def load(cls, folder: Path) -> "Card":
        try:
            fields = json.loads((folder / FILE).read_bytes())
            if fields.pop("format") <= FORMAT:
                fields = _frozen(fields)
                skeleton = Skeleton(**fields["skeleton"])
                # Format 1 has the pairs in the order of the keypoints.
                fields["skeleton"] = replace(skeleton, pairs=left_first(skeleton.pairs, skeleton.names))
                fields["crop"] = CropRule(**fields["crop"])
                fields["pck"] = PckRule(**fields.get("pck", {}))
                fields["route"] = Route(**fields.get("route", {}))
                return cls(**fields)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise UserError(f"{folder / FILE} is damaged ({error!r}). Copy the export again.") from None
        raise UserError(f"The export {folder} is from a later release of dgen-mmpose. Upgrade to open it.")


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
