"""Runs an export's network, with ONNX Runtime or OpenVINO."""

import platform
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.extras import import_extra
from dgen_mmpose.devices import Device, installed_gpu, thread_limit

#: The suffix of a network's file in each format.
NETWORKS = {"onnx": ".onnx", "openvino": ".xml"}
_CUDA = "CUDAExecutionProvider"


class Engine(Protocol):
    """Runs a `PoseGraph` or a `Finder` on (B, h, w, 3) BGR bytes."""

    batch_size: int
    device: Device

    def __call__(self, crops: NDArray[np.uint8]) -> NDArray[np.float32]: ...


def import_runtime(module: str) -> Any:
    """OpenVINO and NNCF report their use to Intel by default. They do not if this module cannot be imported."""
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    imported = import_extra(module, "Exports")
    if module == "onnxruntime":
        imported.disable_telemetry_events()
    return imported


@cache
def openvino_core() -> Any:
    """One for the process. Two that are freed out of order leave it a freed signal stack, and any signal crashes it."""
    return import_runtime("openvino").Core()


def quickest_runtime() -> str | None:
    """The module to run an ONNX file on the CPU with, if one is installed. On ARM, OpenVINO computes in fp16."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    return next(filter(find_spec, ("openvino", "onnxruntime") if is_x86 else ("onnxruntime",)), None)


class OnnxEngine:
    """On the GPU, if the installed build of ONNX Runtime has CUDA."""

    batch_size = 8

    def __init__(self, path: Path, device: str) -> None:
        runtime, number = import_runtime("onnxruntime"), int(device.partition(":")[2] or 0)
        providers: list[Any] = ["CPUExecutionProvider"]
        if device != "cpu" and _CUDA in runtime.get_available_providers():
            providers.insert(0, (_CUDA, dict(device_id=number)))
        options = runtime.SessionOptions()
        options.intra_op_num_threads = thread_limit() or 0
        self.session = runtime.InferenceSession(str(path), options, providers=providers)
        if _CUDA in self.session.get_providers():
            self.device = Device(f"cuda:{number}", f"cuda:{number}, in ONNX Runtime")
        else:
            self.device = _on_the_cpu(device, "ONNX Runtime", "Give the run itself, or install onnxruntime-gpu.")

    def __call__(self, crops: NDArray[np.uint8]) -> NDArray[np.float32]:
        return self.session.run(None, {self.session.get_inputs()[0].name: crops})[0]


class OpenVinoEngine:
    """Gives each core its own crop, which is quicker than sharing a batch."""

    def __init__(self, path: Path, size: tuple[int, int], precision: str, device: str) -> None:
        self.device = _on_the_cpu(device, "OpenVINO", "Give the run itself, in place of its export.")
        openvino, core = import_runtime("openvino"), openvino_core()
        network = core.read_model(path)
        network.reshape([1, size[1], size[0], 3])
        settings = dict[str, Any](PERFORMANCE_HINT="THROUGHPUT")
        if precision == "fp32":
            settings.update(INFERENCE_PRECISION_HINT="f32")
        if threads := thread_limit():
            # Several processes would otherwise pin their threads to the same cores.
            settings.update(INFERENCE_NUM_THREADS=threads, ENABLE_CPU_PINNING=False)
        self.queue = openvino.AsyncInferQueue(core.compile_model(network, "CPU", settings))
        self.queue.set_callback(lambda request, found: found.append(request.get_output_tensor().data[0].copy()))
        self.batch_size = 4 * len(self.queue)

    def __call__(self, crops: NDArray[np.uint8]) -> NDArray[np.float32]:
        results: list[list[NDArray[np.float32]]] = [[] for _ in crops]
        for crop, found in zip(crops, results, strict=True):
            self.queue.start_async(crop[None], found)
        self.queue.wait_all()
        return np.concatenate(results)


def _on_the_cpu(asked: str, runtime: str, advice: str) -> Device:
    if asked.startswith("cuda"):
        raise UserError(f"{runtime} cannot use {asked} here. {advice}")
    gpu = installed_gpu() if asked == "auto" else None
    notes = (f"This machine's {gpu} is not used, since {runtime} cannot run on it. {advice}",) if gpu else ()
    return Device("cpu", f"the CPU, in {runtime}", notes)


def open_export(
    folder: Path, name: str, size: tuple[int, int], precision: str, device: str, any_runtime: bool = False
) -> Engine:
    """`name` is `model` or `finder`, and `size` the width and height of its input.

    With `any_runtime`, an ONNX file is run by OpenVINO if that is the quicker.
    """
    try:
        if (path := folder / f"{name}{NETWORKS['openvino']}").exists():
            return OpenVinoEngine(path, size, precision, device)
        path = folder / f"{name}{NETWORKS['onnx']}"
        if any_runtime and quickest_runtime() == "openvino":
            return OpenVinoEngine(path, size, precision, device)
        return OnnxEngine(path, device)
    except UserError:
        raise
    except Exception as error:  # ONNX Runtime's errors have no common base
        cause = str(error).strip().splitlines()[-1]
        raise UserError(f"The network in {folder} is missing or damaged ({cause}). Copy the export again.") from None
