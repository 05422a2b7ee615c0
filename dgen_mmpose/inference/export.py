"""Writes a run as ONNX or OpenVINO, with everything from the crop to the keypoints inside the graph."""

import io
import logging
import shutil
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch

from dgen_mmpose.crops import Picture
from dgen_mmpose.inference.card import Card
from dgen_mmpose.inference.frames import Boxes
from dgen_mmpose.inference.graph import PoseGraph, load_graph
from dgen_mmpose.inference.runtimes import NETWORKS, import_runtime
from dgen_mmpose.labels import Instance, read_picture
from dgen_mmpose.labels.sheet import choose_animals
from dgen_mmpose.runs import Run

CALIBRATION_CROPS = 96


def export(
    run: Path, out: Path, kind: str, int8: bool, flip_test: bool | None = None, images: Path | None = None
) -> Card:
    """`kind` is a key of `NETWORKS`. `model.json` is written last, so a folder that has it is whole."""
    for module in ("onnx", "onnxscript", "onnxruntime", *["openvino"] * (kind == "openvino"), *["nncf"] * int8):
        import_runtime(module)
    graph, card = load_graph(run, flip_test)
    crops = calibration_crops(Run(run).training_set(images).data_list, card) if int8 else []
    with _quietly(), TemporaryDirectory(dir=out, prefix=".") as scratch:
        network = to_onnx(graph, card)
        if int8:
            network = quantise(network, crops)
        path = Path(scratch, NETWORKS[kind])
        if kind == "onnx":
            import_runtime("onnx").save(network, path)
        else:
            openvino = import_runtime("openvino")
            openvino.save_model(openvino.Core().read_model(network.SerializeToString()), path, compress_to_fp16=False)
        for file in Path(scratch).iterdir():
            shutil.move(file, out)
    card = replace(card, int8=int8)
    card.save(out)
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
    """Crops of some of the animals, with the species taking turns."""
    crops = []
    for animal in choose_animals(animals, CALIBRATION_CROPS):
        crops += card.crop.crops(read_picture(animal.image), *card.crop.windows(Boxes.of(animal.corners).corners))
    return crops


def quantise(network: Any, crops: list[Picture]) -> Any:
    """int8 from the first convolution to the last deconvolution. The heatmaps and their decoding stay in floats."""
    nncf, nodes = import_runtime("nncf"), list(network.graph.node)
    after_first: set[str] = set()
    for node in nodes:
        if node.op_type == "Conv" or after_first.intersection(node.input):
            after_first.update(node.output)
    before_last: set[str] = set()
    for node in reversed(nodes):
        if node.op_type == "ConvTranspose" or before_last.intersection(node.output):
            before_last.update(node.input, node.output)
    body = after_first & before_last
    transformer = any(node.op_type == "LayerNormalization" for node in nodes)
    return nncf.quantize(
        network,
        nncf.Dataset([dict(crops=crop[np.newaxis]) for crop in crops]),
        subset_size=len(crops),
        model_type=nncf.ModelType.TRANSFORMER if transformer else None,
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(
            [node.name for node in nodes if not body.intersection(node.output)], validate=False
        ),
    )


@contextmanager
def _quietly() -> Iterator[None]:
    """The exporter and the quantiser narrate their steps, and warn of their own internals."""
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(), redirect_stdout(io.StringIO()):
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(logging.NOTSET)
