"""Makes the stored samples of a new format version: python tests/samples/make.py tests/samples/format-N

They are tiny models of the drawn animals. Never remake those of an earlier version: they stand for what users have.
"""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from dgen_mmpose.cli import main
from dgen_mmpose.inference import Predictor
from dgen_mmpose.labels.drawn import draw_dataset

RESNET = """backbone.depth=18 backbone.stem_channels=8 backbone.base_channels=8 backbone.num_stages=3
    backbone.strides=(1,2,2) backbone.dilations=(1,1,1) backbone.split_blocks=1 neck.in_channels=32
    neck.deconv_out_channels=(16,16) head.in_channels=16 head.decoder.sigma=1"""
VIT = """backbone.embed_dim=48 backbone.num_heads=3 backbone.depth=2 backbone.frozen_blocks=0 backbone.patch_size=8
    backbone.init_values=None backbone.input_size=(64,64) backbone.mlp_ratio=2 neck.in_channels=48
    neck.deconv_out_channels=(16,) head.in_channels=16 head.decoder.sigma=1 head.decoder.blur_kernel_size=5
    backbone.window_size=32 backbone.split_blocks=1 neck.detail_channels=8"""


def dgen(*arguments):
    assert main([str(argument) for argument in arguments]) == 0


def options(model):
    crop = "(128,128)" if "window_size" in model else "(64,64)"
    changes = f"{model} backbone.init_cfg=None head.decoder.input_size={crop} head.decoder.heatmap_size=(16,16)"
    return [
        *(f"model.{change}" for change in changes.split()),
        *(f"{part}_dataloader.dataset.pipeline.2.input_size={crop}" for part in ("train", "val", "test")),
        *(f"train_dataloader.dataset.pipeline.1.{change}" for change in ("degrees=5", "scale=(0.9,1.1)", "shift=0.02")),
        "train_dataloader.batch_size=8",
        "optim_wrapper.optimizer.lr=5e-3",
        "optim_wrapper.precision=fp32",
    ]


def make(out):
    with TemporaryDirectory() as scratch:
        data = Path(scratch, "data")
        draw_dataset(data, per_species=10)
        labels = data / "annotations/ap10k-train-split1.json"
        for name, recipe, model in (("resnet", "paper", RESNET), ("vit", "windows", VIT)):
            run = Path(scratch, name)
            extra = ["default_hooks.split.at=0.6", "default_hooks.split.method=heuristic"] * (recipe == "paper")
            dgen(
                "train",
                labels,
                "--out",
                run,
                "--recipe",
                recipe,
                "--epochs",
                100,
                "--cfg-options",
                *options(model),
                *extra,
            )
            (out / name).mkdir(parents=True)
            # The checkpoint before the last, so that a test can resume it.
            for file in (run / "config.py", *run.glob("concepts.json"), run / "epoch_75.pth"):
                shutil.copy(file, out / name)
            (run / "epoch_100.pth").unlink()
        dgen("export", Path(scratch, "resnet"), "--out", out / "onnx")
        dgen("export", Path(scratch, "vit"), "--out", out / "openvino", "--format", "openvino", "--int8")
        shutil.copy(data / "data/fox_000.jpg", out / "fox.jpg")
    predictors = {folder.name: Predictor(folder, "whole-frame", precision="fp32") for folder in out.glob("*/")}
    found = {name: next(p.predict(out / "fox.jpg")).keypoints.round(3).tolist() for name, p in predictors.items()}
    (out / "expected.json").write_text(json.dumps(found))


if __name__ == "__main__":
    make(Path(sys.argv[1]))
