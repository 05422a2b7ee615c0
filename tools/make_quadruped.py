"""Trains the shipped model `quadruped` on LivestockKeypoints, and puts its trained layers into the package."""

import argparse
import json
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from safetensors.torch import save

import dgen_mmpose
from dgen_mmpose.core.outputs import write_whole
from dgen_mmpose.inference import shipped
from dgen_mmpose.inference.finding.route import GENERAL
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.labels import read_labels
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
#: Farm animals stand side-on and whole, on long legs. Other animals are seen in other ways.
PIPELINE = [
    dict(type="GetBBoxCenterScale", padding=1.15),
    dict(type="RandomCloseUp", share=0.15),
    dict(type="RandomBoxJitter", degrees=35, scale=(0.75, 1.25), shift=0.08),
    dict(type="SmoothCrop", input_size=(532, 532), mirror=0.5, stretch=0.35, cache_gib=1),
    dict(type="RandomColour"),
    dict(type="RandomLighting"),
    dict(type="PackCrop"),
]
EPOCHS = 10
OPTIONS = {
    "train_dataloader.dataset.pipeline": PIPELINE,
    "train_dataloader.sampler.views": 4,
    # Under the recipe's own settings, left and right paws stayed on one spot.
    "train_dataloader.batch_size": 4,
    "optim_wrapper.paramwise_cfg.backbone_lr_mult": 0.1,
    "model.head.side_weight": 1,
}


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
    run = dgen_mmpose.train(
        labels,
        args.out,
        recipe="windows",
        detector=GENERAL,
        epochs=EPOCHS,
        cfg_options=OPTIONS,
        resume=True,
        verbose=True,
    )
    print(run.scores)
    pack(Run(run.folder), shipped.FILE)


if __name__ == "__main__":
    main()
