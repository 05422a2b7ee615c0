"""Takes an ONNX network to int8 with NNCF, but for the parts that int8 would spoil."""

from copy import deepcopy
from typing import Any

import numpy as np

from dgen_mmpose.inference.runtimes import import_runtime
from dgen_mmpose.poses.crops import Picture

#: A layer stays in floats if its largest token is this many times its usual one, which would get a few levels only.
_OUTLIER = 16
#: How much of each channel's range SmoothQuant moves from the activations to the weights.
_SMOOTHING = 0.7


def quantise(network: Any, crops: list[Picture], *, half_range: bool = False) -> Any:
    """With `half_range`, weights take 7 bits. With 8, ONNX Runtime's sums overflow on an x86 CPU that has no VNNI."""
    nncf, nodes = import_runtime("nncf"), list(network.graph.node)
    batches, body = [dict(crops=crop[np.newaxis]) for crop in crops], _body(nodes)
    weights = {tensor.name for tensor in network.graph.initializer}
    products = [node for node in nodes if node.op_type == "MatMul" and node.name in body]
    layers = [node for node in products if node.input[1] in weights]
    # Queries and keys have large constant channels, beside which the rest would round away.
    floats = {node.name for node in products if node.input[1] not in weights} | _with_outliers(
        network, layers, batches[:12]
    )
    # OpenVINO miscomputes a quantised input that has been joined to its mirror image.
    floats.add(next(node.name for node in nodes if node.op_type == "Conv"))
    return nncf.quantize(
        network,
        nncf.Dataset(batches),
        subset_size=len(batches),
        model_type=nncf.ModelType.TRANSFORMER if products else None,
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.Scope([node.name for node in nodes if node.name not in body - floats], validate=False),
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            smooth_quant_alphas=nncf.AdvancedSmoothQuantParameters(matmul=_SMOOTHING),
            overflow_fix=nncf.OverflowFix.ENABLE if half_range else None,
        ),
    )


def _body(nodes: list[Any]) -> set[str]:
    """Each look's nodes from its first convolution to its last deconvolution. Decoding and windows lie outside."""
    after_first: set[str] = set()
    for node in nodes:
        if node.op_type == "Conv" or (node.op_type != "GridSample" and after_first.intersection(node.input)):
            after_first.update(node.output)
    before_last: set[str] = set()
    for node in reversed(nodes):
        if node.op_type == "ConvTranspose" or before_last.intersection(node.output):
            before_last.update(node.input if node.op_type != "GridSample" else (), node.output)
    return {node.name for node in nodes if node.output[0] in after_first and node.output[0] in before_last}


def _with_outliers(network: Any, layers: list[Any], batches: list[dict[str, Any]]) -> set[str]:
    """DINOv2 gives a few tokens huge values in one of its blocks."""
    if not layers:
        return set()
    probed, inputs = deepcopy(network), list({layer.input[0] for layer in layers})
    for name in inputs:
        probed.graph.output.add(name=name)
    session = import_runtime("onnxruntime").InferenceSession(
        probed.SerializeToString(), providers=["CPUExecutionProvider"]
    )
    peaks = [[np.abs(tokens).max(axis=-1) for tokens in session.run(inputs, batch)] for batch in batches]
    ratios = {name: np.max(seen) / np.median(seen) for name, *seen in zip(inputs, *peaks, strict=True)}
    return {layer.name for layer in layers if ratios[layer.input[0]] > _OUTLIER}
