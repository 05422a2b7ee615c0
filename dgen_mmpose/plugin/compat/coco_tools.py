"""xtcocotools has no build for a current Python, so pycocotools stands in for it."""

import sys
from copy import deepcopy
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from typing import Any

import numpy as np
from pycocotools import coco, cocoeval, mask


class KeypointEval(cocoeval.COCOeval):
    """pycocotools' evaluator with the arguments and conventions of xtcocotools'."""

    def __init__(self, truth: coco.COCO, found: coco.COCO, kind: str, sigmas: Any, use_area: bool = True) -> None:
        if kind != "keypoints":
            raise NotImplementedError(
                f"iou_type={kind!r} needs the real xtcocotools, which does not build on this Python."
            )
        renumbered = coco.COCO()
        renumbered.dataset = deepcopy(truth.dataset)
        # pycocotools counts a match with annotation 0 as a miss.
        for number, annotation in enumerate(renumbered.dataset["annotations"], start=1):
            annotation["id"] = number
            annotation.setdefault("iscrowd", 0)
            annotation.setdefault("num_keypoints", np.count_nonzero(annotation["keypoints"][2::3]))
            if not use_area:
                annotation["area"] = annotation["bbox"][2] * annotation["bbox"][3] * 0.53
        renumbered.createIndex()
        super().__init__(renumbered, found, kind)
        self.params.kpt_oks_sigmas = np.asarray(sigmas)


def apply() -> None:
    if find_spec("xtcocotools") is None:
        _provide("xtcocotools", coco=coco, mask=mask, __path__=[])
        _provide("xtcocotools.cocoeval", COCOeval=KeypointEval)
        sys.modules.update({"xtcocotools.coco": coco, "xtcocotools.mask": mask})


def _provide(name: str, **members: Any) -> None:
    sys.modules[name] = module_from_spec(ModuleSpec(name, loader=None))
    vars(sys.modules[name]).update(members)
