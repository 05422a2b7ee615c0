"""The figures that explain a run: its concepts, their attention or windows, and the conflict between joints."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from mmengine.dataset import default_collate
from mmengine.registry import DefaultScope
from numpy.typing import NDArray

from dgen_mmpose import concepts
from dgen_mmpose.concepts.report import Decomposition
from dgen_mmpose.core.console import Console
from dgen_mmpose.core.figures import save_figure
from dgen_mmpose.core.outputs import write_whole
from dgen_mmpose.devices import Device
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.models.attention import ConceptAttention
from dgen_mmpose.models.codec import decode
from dgen_mmpose.plugin.datasets.views import Crops
from dgen_mmpose.plugin.engine.hardware import running_on, tune_layout, uses_bf16
from dgen_mmpose.plugin.engine.split import labelled_points
from dgen_mmpose.poses.sampling import choose_animals
from dgen_mmpose.study.conflict import by_concept, gradient_conflict

_BATCH, _PICTURES = 4, 6


def explain(run: Run, out: Path, batches: int, images: Path | None, device: Device, console: Console) -> None:
    """Writes the figures from the run's training animals, and says what there is to say of each."""
    model, dataset = run.model().to(device.name), run.training_set(images)
    device.announce(console)
    console.note(*run.notes())
    with running_on(device):
        tune_layout(model)
        bf16 = uses_bf16("auto")
    steps = [
        step for step in run.vetted(run.config.test_dataloader.dataset.pipeline) if step["type"] != "PackPoseInputs"
    ]
    with DefaultScope.overwrite_default_scope("mmpose"):
        crops = Crops(dataset, [*steps, dict(type="PackCrop")])
    points, labelled, sizes = labelled_points(dataset)
    names = list(model.dataset_meta["keypoint_id2name"].values())
    if model.backbone.is_split:
        found = Decomposition.load(run.folder, names, model.backbone.concepts.cpu().numpy())
    else:
        console.say("This model has one path, and so no concepts. For comparison, the joints are grouped by distance.")
        k = min(3, len(names))
        found = Decomposition("geometric", k, names, concepts.geometric_concepts(points, labelled, sizes, k, 0))
    found.save(out, points, labelled, model.dataset_meta["skeleton_links"])
    console.say(found.describe())

    chosen = [dataset.data_list.index(animal) for animal in choose_animals(dataset.data_list, _PICTURES)]
    examples = default_collate([crops[index] for index in chosen])
    if isinstance(model.neck.baseline.attention, ConceptAttention):
        save_figure(_attention_figure(model, examples), out / "attention.png")
    else:
        console.say("It has no attention, so there is no attention.png.")

    if model.backbone.is_split and model.backbone.window_size:
        save_figure(_windows_figure(model, examples), out / "windows.png")

    order = np.resize(np.random.default_rng(0).permutation(len(dataset)), (batches, _BATCH)).tolist()

    def collated() -> Iterator[Any]:
        with console.progress_bar("gradients", batches) as bar:
            for rows in order:
                yield default_collate([crops[row] for row in rows])
                bar.update()

    with torch.autocast(device.kind, torch.bfloat16, bf16):
        conflict = gradient_conflict(model, collated())
    means = by_concept(conflict, found.concepts)
    record = dict(means, batches=batches, joints=names, pairs=np.ma.masked_invalid(conflict).tolist())
    write_whole(out / "conflict.json", json.dumps(record).encode())
    summary = ", ".join(f"{share:.0%} {name} concepts" for name, share in means.items() if share is not None)
    save_figure(_conflict_figure(conflict, found, summary), out / "conflict.png")
    console.say(f"Batches in which two joints' gradients conflict: {summary}.")


@torch.no_grad()
def _attention_figure(model: Any, batch: dict[str, Any]) -> Figure:
    pictures = batch["inputs"].permute(0, 2, 3, 1).flip(3).numpy()
    features, attention = model.extract_feat(model.data_preprocessor(batch, False)["inputs"]).baseline
    weights = attention.weights(features.permute(0, 2, 3, 1).flatten(0, 2))
    maps = weights.view(len(pictures), *features.shape[2:], -1).cpu().numpy()
    figure = Figure(figsize=(2 * len(pictures) + 1, 2 * maps.shape[3] + 2), layout="constrained")
    grid = figure.subplots(maps.shape[3] + 1, len(pictures), squeeze=False, subplot_kw=dict(xticks=[], yticks=[]))
    for column, picture in enumerate(pictures):
        grid[0, column].imshow(picture)
    for concept, row in enumerate(grid[1:]):
        # Each concept has its own scale, since one may take nearly all the weight.
        scale = dict(zip(("vmin", "vmax"), np.quantile(maps[..., concept], (0, 1)), strict=True))
        for axes, picture, weight in zip(row, pictures, maps[..., concept], strict=True):
            frame = axes.imshow(picture.mean(axis=2), cmap="gray").get_extent()
            shown = axes.imshow(weight, alpha=0.7, extent=frame, interpolation="bilinear", **scale)
        row[0].set_ylabel(f"concept {concept}", color=f"C{concept}")
        figure.colorbar(shown, ax=row, label="weight", pad=0.01)
    return figure


@torch.no_grad()
def _windows_figure(model: Any, batch: dict[str, Any]) -> Figure:
    """Each animal with its windows, and below it what each branch sees."""
    pictures = batch["inputs"].permute(0, 2, 3, 1).flip(3).numpy()
    paths = model.extract_feat(model.data_preprocessor(batch, False)["inputs"])
    heatmaps = model.head(paths)
    first = decode(model.head.decoder, heatmaps)
    placed = model.head.place_windows(paths, first)
    merged = model.head.locate(paths, heatmaps, model.dataset_meta["flip_indices"])
    figure = Figure(figsize=(2.4 * len(pictures), 2.4 * len(placed) + 2.8), layout="constrained")
    grid = figure.subplots(len(placed) + 1, len(pictures), squeeze=False, subplot_kw=dict(xticks=[], yticks=[]))
    for column, picture in enumerate(pictures):
        for axes in grid[:, column]:
            axes.imshow(picture, extent=(0, 1, 1, 0), aspect=picture.shape[0] / picture.shape[1])
        for axes, (concept, windows) in zip(grid[1:, column], placed.items(), strict=True):
            x, y, width, height = windows[column].tolist()
            left, top, colour = x - width / 2, y - height / 2, f"C{concept}"
            grid[0, column].add_patch(Rectangle((left, top), width, height, fill=False, color=colour, linewidth=2))
            joints = paths.joints[concept]
            axes.scatter(*first[column, joints, :2].cpu().T, marker="x", color="white", label="path 0")
            axes.scatter(*merged[column, joints, :2].cpu().T, color=colour, edgecolors="white", label="merged")
            axes.set(xlim=(left, left + width), ylim=(top + height, top))
    figure.legend(*grid[1, 0].get_legend_handles_labels(), loc="outside lower center", ncols=2, facecolor="0.7")
    return figure


def _conflict_figure(conflict: NDArray[np.float64], found: Decomposition, summary: str) -> Figure:
    order = np.argsort(found.concepts, kind="stable")
    figure = Figure(figsize=(8, 7), layout="constrained")
    axes = figure.subplots()
    figure.colorbar(axes.imshow(conflict[order][:, order], cmap="Reds", vmin=0, vmax=1), label="share of batches")
    for axis, turn in ((axes.xaxis, 90), (axes.yaxis, 0)):
        axis.set_ticks(range(len(order)), [found.names[j] for j in order], rotation=turn, fontsize=8, parse_math=False)
        for label, concept in zip(axis.get_ticklabels(), found.concepts[order], strict=True):
            label.set_color(f"C{concept}" if concept >= 0 else "0.4")
    for border in np.flatnonzero(np.diff(found.concepts[order])) + 0.5:
        axes.axhline(border, color="black", linewidth=1)
        axes.axvline(border, color="black", linewidth=1)
    axes.set_title(f"Gradient conflict: {summary}")
    return figure
