"""Writes a run as ONNX or OpenVINO, with everything from the crop to the keypoints inside the graph."""

import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch

from dgen_mmpose.crops import Picture
from dgen_mmpose.inference.card import Card
from dgen_mmpose.inference.frames import Boxes
from dgen_mmpose.inference.graph import PoseGraph, load_graph
from dgen_mmpose.inference.quantise import quantise
from dgen_mmpose.inference.runtimes import NETWORKS, import_runtime
from dgen_mmpose.labels import Instance, read_picture
from dgen_mmpose.labels.sheet import choose_animals
from dgen_mmpose.progress import quietly
from dgen_mmpose.runs import Run


def export(
    run: Path,
    out: Path,
    kind: str,
    int8: bool,
    flip_test: bool | None = None,
    images: Path | None = None,
    calibration: int = 48,
) -> Card:
    """`kind` is a key of `NETWORKS`. int8 is calibrated on so many training animals, with the species taking turns."""
    for module in ("onnx", "onnxscript", "onnxruntime", *["openvino"] * (kind == "openvino"), *["nncf"] * int8):
        import_runtime(module)
    if flip_test is None and int8 and not Run(run).config().model.test_cfg.get("int8_flip_test", True):
        flip_test = False
    graph, card = load_graph(run, flip_test)
    crops = (
        calibration_crops(choose_animals(Run(run).training_set(images).data_list, calibration), card) if int8 else []
    )
    with quietly(), TemporaryDirectory(dir=out, prefix=".") as scratch:
        network = to_onnx(graph, card)
        if int8:
            network = quantise(network, crops, half_range=kind == "onnx")
        path = Path(scratch, NETWORKS[kind])
        if kind == "onnx":
            import_runtime("onnx").save(network, path)
        else:
            openvino = import_runtime("openvino")
            openvino.save_model(openvino.Core().read_model(network.SerializeToString()), path, compress_to_fp16=False)
        for file in Path(scratch).iterdir():
            shutil.move(file, out)
    card = replace(card, int8=int8)
    card.save(out)  # last, so that a folder which has it is whole
    return card


def to_onnx(graph: PoseGraph, card: Card) -> Any:
    example = torch.zeros(2, card.crop.size[1], card.crop.size[0], 3, dtype=torch.uint8)
    program: Any = torch.onnx.export(
        graph.eval(),
        (example,),
        dynamic_shapes=({0: "batch"},),
        dynamo=True,
        input_names=["crops"],
        output_names=["keypoints"],
    )
    # The attention's products of weights alone are past the exporter's own limit, and would be quantised as layers.
    import_runtime("onnxscript").optimizer.optimize(program.model, input_size_limit=2**20)
    network = program.model_proto
    # Each node would otherwise carry a stack trace, with the paths of this machine.
    for part in (network, network.graph, *network.graph.node, *network.graph.value_info, *network.graph.initializer):
        del part.metadata_props[:]
    return network


def calibration_crops(animals: list[Instance], card: Card) -> list[Picture]:
    crops = []
    for animal in animals:
        crops += card.crop.crops(read_picture(animal.image), *card.crop.windows(Boxes.of(animal.corners).corners))
    return crops
