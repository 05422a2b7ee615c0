"""Trains the shipped model `quadruped` on LivestockKeypoints, and puts its trained layers into the package."""

import argparse
import json
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from safetensors.torch import save

import dgen_mmpose
from dgen_mmpose.core.outputs import write_whole
from dgen_mmpose.inference import shipped
from dgen_mmpose.inference.finding.route import GENERAL
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.labels import Labels, read_labels
from dgen_mmpose.plugin.config_files import set_fold
from dgen_mmpose.plugin.plain_data import read_checkpoint
from dgen_mmpose.poses.skeleton import Skeleton

#: The labels have no edges. Each of these is drawn as a line through its keypoints.
LIMBS = (
    "mouth eye ear neck shoulder hip tail",
    "shoulder chest",
    "shoulder elbow l_fore_wrist l_fore_foot",
    "elbow r_fore_wrist r_fore_foot",
    "hip hind_knee l_hind_hock l_hind_foot",
    "hind_knee r_hind_hock r_hind_foot",
)


def options(size: int, mirror: float) -> dict[str, Any]:
    """Farm animals stand side-on and whole, on long legs. Other animals are seen in other ways."""
    pipeline = [
        dict(type="GetBBoxCenterScale", padding=1.15),
        dict(type="RandomCloseUp", share=0.15),
        dict(type="RandomBoxJitter", degrees=30, scale=(0.75, 1.25), shift=0.08),
        dict(type="SmoothCrop", input_size=(size, size), mirror=mirror, stretch=0.3, cache_gib=1),
        dict(type="RandomColour"),
        dict(type="RandomLighting"),
        dict(type="PackCrop"),
    ]
    return {
        "train_dataloader.dataset.pipeline": pipeline,
        "train_dataloader.dataset.val_share": 0,
        "train_dataloader.sampler.views": 4,
        "optim_wrapper.paramwise_cfg.backbone_lr_mult": 0.1,
        "model.head.side_weight": 1,
    }


def train(labels: Labels, out: Path) -> Run:
    """In two stages, the first on animals that mostly face left.

    Only the legs are paired here. Whether a leg is the left one depends on whether it is the nearer and on which way
    the animal faces. Where both ways are equally common, neither cue helps alone, and the model learns no sides.
    """
    shoulder, hip = labels.skeleton.positions(["shoulder", "hip"])
    facing_left = [own for own in labels.instances if own.keypoints[shoulder, 0] < own.keypoints[hip, 0]]
    common: dict[str, Any] = dict(detector=GENERAL, resume=True, verbose=True)
    first = dgen_mmpose.train(
        labels.only(facing_left),
        out / "sides",
        recipe="dinov2-small",
        epochs=16,
        cfg_options=options(168, 0.25),
        **common,
    )
    start = {"load_from": str(Run(first.folder).last_checkpoint())}
    second = dgen_mmpose.train(
        labels, out / "all", recipe="windows", epochs=6, cfg_options=options(532, 0.5) | start, **common
    )
    return Run(second.folder)


def pack(run: Run, file: Path) -> None:
    """In half precision, with nothing that the trunk's own weights give, and none of this machine's paths."""
    model, config = run.model(), run.config
    frozen = {name for name, weights in model.named_parameters() if not weights.requires_grad}
    trained = {
        name: weights.contiguous().half() if weights.is_floating_point() else weights
        for name, weights in model.state_dict().items()
        if name not in frozen | {"backbone.window_places"}
    }
    set_fold(config, data_root=".")
    config.pop("work_dir")
    config.load_from = None
    config.dgen.request.cfg_options.pop("load_from")
    record = read_checkpoint(run.last_checkpoint())["meta"]["dgen"]
    # Other data sets call cattle cows, and a score on those must not pass for one on an unseen species.
    record["seen"] = sorted([*record["seen"], "cow"])
    write_whole(file, save(trained, dict(config=config.pretty_text, record=json.dumps(record))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="the labels of LivestockKeypoints, as COCO")
    parser.add_argument("--out", type=Path, required=True, metavar="RUN", help="the folder to train in, or to resume")
    args = parser.parse_args()

    labels = read_labels(args.labels)
    names = labels.skeleton.names
    edges = [edge for limb in LIMBS for edge in pairwise(map(names.index, limb.split()))]
    labels = replace(labels, skeleton=Skeleton.from_names(names, edges))
    pack(train(labels, args.out), shipped.FILE)


if __name__ == "__main__":
    main()
