"""Writes a run as ONNX or OpenVINO, with everything from the crop to the keypoints inside the graph."""

import json
import shutil
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from torch import nn

from dgen_mmpose.core.console import Console, quietly
from dgen_mmpose.core.errors import UnreadableError, UserError, unknown_name
from dgen_mmpose.core.files import Location, absolute
from dgen_mmpose.core.outputs import new_folder, write_whole
from dgen_mmpose.inference import quick
from dgen_mmpose.inference.card import Card
from dgen_mmpose.inference.graph import StockGraph, load_graph
from dgen_mmpose.inference.quantise import quantise
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.inference.runtimes import NETWORKS, import_runtime, openvino_core
from dgen_mmpose.inference.shipped import model_folder
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.boxes import Boxes
from dgen_mmpose.poses.crops import Picture
from dgen_mmpose.poses.sampling import choose_animals

#: int8 is calibrated on this many training animals, with the species taking turns.
CALIBRATION_ANIMALS = 48


@dataclass(frozen=True)
class Export:
    """What `export` wrote. It can be given wherever a model's folder can."""

    folder: Path
    card: Card
    notes: tuple[str, ...]

    def __fspath__(self) -> str:
        return str(self.folder)


def export(
    model: Location,
    out: Location,
    *,
    format: str = "onnx",
    int8: bool = False,
    images: Location | None = None,
    flip_test: bool | None = None,
    trust_code: bool = False,
    verbose: bool = False,
) -> Export:
    """Write a run as ONNX or OpenVINO, as `dgen export` does.

    Args:
        out: A new or empty folder.
        format: `onnx` or `openvino`.
        int8: Quantise, calibrating on the run's training pictures.
        images: Where those pictures are, if they have moved.
        flip_test: Also look at each crop mirrored. None leaves it to the recipe.
        trust_code: Let a run that has modules of its own run them.
    """
    if format not in NETWORKS:
        raise unknown_name("format", format, NETWORKS)
    console, folder, source = Console(verbose), Path(out).expanduser(), Run(model_folder(model), trust_code)
    with new_folder(folder):
        _require_packages(format, int8)
        if flip_test is None and int8 and not source.config.model.test_cfg.get("int8_flip_test", True):
            flip_test = False
        graph, card = load_graph(source, flip_test)
        if isinstance(graph, StockGraph):
            raise UserError("Only a heatmap model with the plain MSRA or UDP codec can be exported.")
        console.note(*source.notes())
        console.say("Exporting. With --int8 this takes a few minutes." if int8 else "Exporting.")
        crops = []
        if int8:
            animals = source.training_set(None if images is None else absolute(images)).data_list
            crops = calibration_crops(choose_animals(animals, CALIBRATION_ANIMALS), card)
        with quietly():
            network = to_onnx(graph, card.crop.size, "crops", "keypoints")
            if int8:
                network = quantise(network, crops, half_range=format == "onnx")
            _save(network, folder / f"model{NETWORKS[format]}", format)
            if card.route.canvas is not None:
                finder = to_onnx(source.finder(), card.route.canvas, "canvases", "boxes")
                _save(finder, folder / f"finder{NETWORKS[format]}", format)
        card = replace(card, int8=int8, pictures=card.pictures or source.trace_pictures())
        card.save(folder)  # last, so that a folder which has it is whole
    return Export(folder, card, tuple(console.notes))


def write_quick_copy(run: Run, console: Console) -> None:
    """The export inside a run, which `Predictor` takes in its place on a CPU."""
    if quick.is_current(run.folder):
        return
    try:
        _require_packages("onnx", int8=False)
    except UnreadableError:
        console.note(
            'The run will predict in torch, which is slower. After pip install "dgen-mmpose[all]", repeat the '
            "command with --resume to mend that."
        )
        return
    console.say("Exporting a copy that is quick on a CPU.")
    folder = run.folder / quick.FOLDER
    shutil.rmtree(folder, ignore_errors=True)
    export(run.folder, folder)
    write_whole(folder / quick.SOURCE_FILE, json.dumps(quick.source_digests(run.folder)).encode())


def _require_packages(format: str, int8: bool) -> None:
    """Before the minutes of work that would otherwise come first."""
    for module in ("onnx", "onnxscript", "onnxruntime"):
        import_runtime(module)
    if format == "openvino":
        import_runtime("openvino")
    if int8:
        import_runtime("nncf")


def _save(network: Any, target: Path, format: str) -> None:
    with TemporaryDirectory(dir=target.parent, prefix=".") as scratch:
        path = Path(scratch, target.name)
        if format == "onnx":
            import_runtime("onnx").save(network, path)
        else:
            converted = openvino_core().read_model(network.SerializeToString())
            import_runtime("openvino").save_model(converted, path, compress_to_fp16=False)
        for file in Path(scratch).iterdir():
            shutil.move(file, target.parent)


def to_onnx(graph: nn.Module, size: tuple[int, int], input_name: str, output_name: str) -> Any:
    example = torch.zeros(2, size[1], size[0], 3, dtype=torch.uint8)
    program: Any = torch.onnx.export(
        graph.eval(),
        (example,),
        dynamic_shapes=({0: "batch"},),
        dynamo=True,
        input_names=[input_name],
        output_names=[output_name],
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
