"""Drawn pictures, labels, configs and untrained runs. Each is made once in the benchmark's folder."""

import json
from importlib.resources import files
from pathlib import Path
from typing import Any
from unittest import mock

import cv2
import numpy as np
import torch
from mmengine.config import Config
from mmengine.registry import init_default_scope
from mmpose.registry import MODELS

from dgen_mmpose.inference.export import export
from dgen_mmpose.labels.drawn import KEYPOINTS, SPECIES, draw_animal
from dgen_mmpose.models.paths import split_model
from dgen_mmpose.plugin.config_files import CONFIGS, load_config, set_fold
from dgen_mmpose.plugin.datasets.animal import LeaveOneOutDataset
from dgen_mmpose.plugin.engine.hardware import has_native_bf16

CUDA = torch.cuda.is_available()
#: Where bf16 is only emulated, one training step in it takes minutes.
BF16 = has_native_bf16()
CONCEPTS = [0] * 4 + [2] + [1] * 6 + [2] * 6
HEAD_WINDOW = [0] * 4 + [-1] * 13
#: The longer side of a picture, and how many there are.
SIZES = dict(small=(300, 2560 if CUDA else 128), large=(1600, 32))
_STOCK = "animal_2d_keypoint/topdown_heatmap/ap10k/td-hm_res50_8xb64-210e_ap10k-256x256.py"


def coco(images: list[dict[str, Any]], animals: list[dict[str, Any]], species: int) -> str:
    categories = [
        dict(id=i + 1, name=f"species {i}", supercategory=f"family {i // 2}", keypoints=KEYPOINTS, skeleton=[])
        for i in range(species)
    ]
    return json.dumps(dict(info={}, images=images, annotations=animals, categories=categories))


def annotation(number: int, image: int, species: int, points: Any, box: Any) -> dict[str, Any]:
    keypoints = [value for x, y in np.rint(points).astype(int).tolist() for value in (x, y, 2)]
    box = np.rint(box).astype(int).tolist()
    fields = dict(id=number + 1, image_id=image, category_id=species + 1, keypoints=keypoints, bbox=box)
    return fields | dict(area=box[2] * box[3], iscrowd=0, num_keypoints=len(points))


def pictures(folder: Path, size: str = "small") -> Path:
    """The label file of pictures with one animal each. Grain makes them cost as much to decode as photographs."""
    path, (side, count), rng = folder / f"{size}.json", SIZES[size], np.random.default_rng(0)
    if not path.exists():
        images, animals = [], []
        for i in range(count):
            drawn, points, box = draw_animal(list(SPECIES.values())[i % 4], rng)
            zoom = np.array([side, side * 3 // 4]) / len(drawn)
            picture = cv2.resize(drawn, (side, side * 3 // 4)) + rng.normal(0, 3, (side * 3 // 4, side, 1))
            cv2.imwrite(
                str(folder / f"{size}{i}.jpg"), picture.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 85]
            )
            images.append(dict(id=i, file_name=f"{size}{i}.jpg", width=side, height=side * 3 // 4))
            animals.append(annotation(i, i, i % 4, points * zoom, box * np.tile(zoom, 2)))
        path.write_text(coco(images, animals, 4))
    return path


def many_labels(folder: Path, count: int) -> Path:
    """As in AP-10K: 50 species, and 13 animals in 10 pictures. The pictures are links to one file."""
    path, rng = folder / f"many{count}/labels.json", np.random.default_rng(0)
    if not path.exists():
        path.parent.mkdir()
        images = [dict(id=i, file_name=f"{i}.jpg", width=1024, height=768) for i in range(count * 10 // 13)]
        for i in range(len(images)):
            if i % 10_000 == 0:  # a file can have only so many links
                cv2.imwrite(str(original := path.with_name(f"{i}.jpg")), np.zeros((768, 1024, 3), np.uint8))
            else:
                path.with_name(f"{i}.jpg").hardlink_to(original)
        corners, points = rng.uniform(1, 400, (count, 2)), rng.uniform(0, 300, (count, 17, 2))
        animals = [
            annotation(i, i % len(images), i % len(images) % 50, corners[i] + points[i], [*corners[i], 300, 300])
            for i in range(count)
        ]
        path.write_text(coco(images, animals, 50))
    return path


def stock_config(labels: Path) -> Config:
    """MMPose's AP-10K ResNet-50 as shipped, on these labels and with no weights to download."""
    config = Config.fromfile(str(files("mmpose") / ".mim/configs" / _STOCK))
    config.model.backbone.init_cfg = None
    set_fold(config, data_root=str(labels.parent), ann_file=labels.name, data_prefix=dict(img=""))
    init_default_scope("mmpose")
    return config


def tune_stock(model: Any) -> None:
    """Put a stock model in channels-last, and ready it for bf16. Its heatmaps go to NumPy, which has no bf16."""
    model.to(memory_format=torch.channels_last)
    model.head.final_layer.register_forward_hook(lambda *call: call[2].float())


def our_config(labels: Path, recipe: str = "paper") -> Config:
    """`narrow` is `paper` with narrow decoders in its branches."""
    config = load_config(CONFIGS / "dgen_attention_ap10k.py")
    if recipe == "narrow":
        config.model.neck.branch_channels = config.model.head.branch_channels = 64
    elif recipe != "paper":
        skeleton, config = config.train_dataloader.dataset.metainfo, load_config(CONFIGS / f"_base_/{recipe}.py")
        config.model.backbone.num_joints = config.model.head.out_channels = len(KEYPOINTS)
        set_fold(config, metainfo=skeleton)
    config.model.backbone.init_cfg = None
    files = dict(data_root=str(labels.parent), ann_file=labels.name)
    set_fold(config, type="LeaveOneOutDataset", target=None, val_share=0, **files)
    for loader in (config.train_dataloader, config.val_dataloader, config.test_dataloader):
        loader.dataset.pop("split", None)
    init_default_scope("mmpose")
    return config


def run(folder: Path, kind: str) -> Path:
    """An untrained run of a recipe, or the `int8` export of `paper`. That has the flip test, as stock does."""
    out = folder / kind
    if out.exists():
        return out
    if kind == "int8":
        with mock.patch("dgen_mmpose.inference.export.CALIBRATION_ANIMALS", 4):
            return export(run(folder, "paper"), out, format="openvino", int8=True).folder
    out.mkdir()
    config = our_config(pictures(folder), kind)
    config.model.test_cfg.flip_test |= kind in ("paper", "narrow")
    config.train_cfg.max_epochs = 1
    model = MODELS.build(config.model)
    if model.backbone.branches:
        split_model(model, HEAD_WINDOW if kind == "windows" else CONCEPTS, copy_decoders=False)
        for parameter in model.parameters():  # equal branches would be exported as one
            parameter.data += 1e-3 * torch.randn_like(parameter)
    meta = dict(dataset_meta=LeaveOneOutDataset._load_metainfo(config.test_dataloader.dataset.metainfo))
    torch.save(dict(state_dict=model.state_dict(), meta=meta), out / "epoch_1.pth")
    config.dump(out / "config.py")
    return out
