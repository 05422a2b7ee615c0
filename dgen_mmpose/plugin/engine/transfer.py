"""Carries a checkpoint's weights over to another skeleton, by the keypoints' names."""

import re
from typing import Any

import torch
from torch import Tensor, nn

from dgen_mmpose.core.text import counted, printable
from dgen_mmpose.poses.skeleton import Skeleton

#: The weights that have a row for each keypoint.
_BY_KEYPOINT = re.compile(r"head\.(final_layer|visibility|branches\.\d+)\.(weight|bias)")
_CONCEPTS = "backbone.concepts"


def match_keypoints(checkpoint: dict[str, Any], model: nn.Module, skeleton: Skeleton) -> str:
    """Put the checkpoint's rows in the order of `skeleton`, and say what was carried over.

    A keypoint that the checkpoint lacks keeps the weights that the model starts with.
    """
    weights, fresh = checkpoint.get("state_dict", checkpoint), model.state_dict()
    names = list(checkpoint.get("meta", {}).get("dataset_meta", {}).get("keypoint_id2name", {}).values())
    places = torch.tensor(Skeleton(tuple(names), (), (), ()).positions(skeleton.names))
    carried = places >= 0
    for key in [key for key in weights if _BY_KEYPOINT.fullmatch(key) and key in fresh]:
        rows = fresh[key].detach().cpu().clone()
        if weights[key].shape[1:] == rows.shape[1:]:
            rows[carried] = weights[key][places[carried]].to(rows)
        else:
            carried = torch.zeros_like(carried)
        weights[key] = rows
    has_windows = getattr(model.backbone, "window_size", None)
    is_same_skeleton = len(names) == len(places) and carried.all()
    has_one_path = _CONCEPTS in fresh and not any(key.startswith("head.branches.") for key in fresh)
    if _CONCEPTS in weights and (has_one_path or (has_windows and not is_same_skeleton)):
        # Which joints gain from a window, if there are any, is for the new labels to say.
        weights[_CONCEPTS] = torch.full_like(places, -1)
    elif _CONCEPTS in weights:
        weights[_CONCEPTS] = _concepts(weights[_CONCEPTS].cpu(), places, skeleton)

    if not names:
        return "The starting weights do not name their keypoints, so the last layer starts anew."
    kept = [name for name, is_carried in zip(skeleton.names, carried.tolist(), strict=True) if is_carried]
    if not kept:
        return "No keypoint is carried over by name from the starting weights, so the last layer starts anew."
    text = f"Carried over by name: {len(kept)} of {counted(len(skeleton.names), 'keypoint')}"
    if new := [name for name in skeleton.names if name not in kept]:
        text += f" ({', '.join(kept)}). Starting anew: {', '.join(new)}"
    if unused := [name for place, name in enumerate(names) if place not in places]:
        text += f". Left behind: {', '.join(unused)}"
    return printable(f"{text}.")


def _concepts(table: Tensor, places: Tensor, skeleton: Skeleton) -> Tensor:
    """A new keypoint joins the concept of its mirror twin or of a neighbour, or else the largest."""
    concepts = torch.full_like(places, int(table.mode().values))
    concepts[places >= 0] = table[places[places >= 0]]
    for link in (*skeleton.edges, *skeleton.pairs):
        for new, known in (link, link[::-1]):
            if places[new] < 0 <= places[known]:
                concepts[new] = concepts[known]
    return concepts
