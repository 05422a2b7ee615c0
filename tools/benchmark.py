"""Times this package and its peer in turn, on this machine's GPU or CPU, with inputs that it makes itself.

Each side of a comparison runs in a process of its own, so that neither gains from the other's settings
and each has its own peak memory. They take turns, and the median of each one's turns is reported.
"""

import argparse
import json
import multiprocessing
import os
import resource
import signal
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks import footage

#: A side is `module.function` in benchmarks/, and its arguments. It returns what takes one turn and gives its figure.
Side = tuple[Any, ...]
BASELINES = ("mixstyle", "gradsur", "swad", "fish")
RUNS = ("paper", "narrow", "windows", "dinov2")


class Row(NamedTuple):
    """`ours` and `peer` name sides of the group. The target is the least that the peer's time over ours should be."""

    ours: str
    peer: str
    target: float | None = None


class Group(NamedTuple):
    unit: str
    turns: int
    sides: dict[str, Side]
    rows: dict[str, Row]
    #: Inputs that take much memory to make, which no side should be charged for.
    inputs: tuple[Side, ...] = ()


GROUPS = {
    "train": Group(
        "ms a sample",
        3,
        {
            kind: ("training.step", kind)
            for kind in ("stock", "stock tuned", "stage 1", "stage 2", "narrow", "literal", "default")
        },
        dict(
            train_stage1=Row("stage 1", "stock", 2.5),
            train_stage2=Row("stage 2", "literal", 4),
            train_schedule=Row("schedule", "stock", 1.5),
            train_stage2_vs_stock=Row("stage 2", "stock", 1),
            train_stage2_narrow=Row("narrow", "stock"),
            train_stage1_vs_stock_tuned=Row("stage 1", "stock tuned"),
            train_default_recipe=Row("default", "stock"),
        ),
    ),
    # The time that the GPU works in a step, over the time of the step.
    "busy": Group(
        "ms a sample",
        3,
        {f"{kind} {what}": (f"training.{what}", kind) for kind in ("stage 1", "stage 2") for what in ("step", "work")},
        dict(
            busy_stage1=Row("stage 1 step", "stage 1 work", 0.9), busy_stage2=Row("stage 2 step", "stage 2 work", 0.9)
        ),
    ),
    "loader": Group(
        "CPU ms a sample",
        3,
        {f"{who} {size}": ("data.loader", who, size) for size in ("small", "large") for who in ("ours", "stock")},
        dict(loader_small=Row("ours small", "stock small", 2), loader_large=Row("ours large", "stock large", 5)),
    ),
    "labels": Group(
        "s",
        2,
        {who: ("data.labels", who) for who in ("ours", "stock")},
        dict(labels=Row("ours", "stock", 5)),
        (("inputs.many_labels", 130_000),),
    ),
    "metric": Group(
        "s", 2, {who: ("data.metric", who) for who in ("ours", "stock")}, dict(metric=Row("ours", "stock", 5))
    ),
    "predict": Group(
        "ms an animal",
        3,
        {kind: ("prediction.pictures", kind) for kind in ("stock", "stock tuned", *RUNS)},
        dict(
            predict_torch=Row("paper", "stock", 2),
            predict_narrow=Row("narrow", "stock"),
            predict_torch_vs_stock_tuned=Row("paper", "stock tuned"),
            predict_default_recipe=Row("windows", "stock", 2),
            predict_default_vs_dinov2=Row("windows", "dinov2", 3),
        ),
        tuple(("inputs.run", kind) for kind in RUNS),
    ),
    # An export runs on the CPU, so this is no part of the check of a GPU.
    "export": Group(
        "ms an animal",
        3,
        {kind: ("prediction.pictures", kind) for kind in ("stock", "int8")},
        dict(predict_export=Row("int8", "stock", 4)),
        (("inputs.run", "int8"),),
    ),
    "video": Group(
        "ms a frame",
        2,
        {kind: ("prediction.video", kind) for kind in ("stock", "int8")},
        dict(predict_video=Row("int8", "stock")),
    ),
    "start": Group(
        "s",
        1,
        {
            name: ("commands.start", name)
            for name in ("stock", "help", "check", "train", "test", "predict", "predict_export", "study")
        },
        {
            f"start_{name}": Row(name, "stock")
            for name in ("help", "check", "train", "test", "predict", "predict_export", "study")
        },
    ),
    "methods": Group(
        "ms a sample",
        3,
        {kind: ("training.step", kind) for kind in ("erm", *BASELINES, "stage 2")},
        {f"step_{kind.replace(' ', '')}": Row(kind, "erm") for kind in (*BASELINES, "stage 2")},
    ),
}


def serve(side: Side, folder: Path, pipe: Connection) -> None:
    """Take a turn whenever asked, and give the peak memory at the end."""
    os.setsid()  # so that its loader's workers can be stopped with it
    multiprocessing.set_start_method("fork", force=True)  # as MMPose's configs ask
    with (folder / "log").open("a") as log, redirect_stdout(log), redirect_stderr(log):
        import torch

        import dgen_mmpose.plugin  # noqa: F401  (stock MMPose does not import without its remedies)

        module, function = side[0].split(".")
        turn: Callable[[], float] = getattr(import_module(f"benchmarks.{module}"), function)(folder, *side[1:])
        pipe.send(None)
        if side[0].startswith("inputs."):
            return
        while pipe.recv():
            pipe.send(turn())
    host = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    pipe.send((torch.cuda.max_memory_allocated() or host) / 2**20)


def measure(group: Group, folder: Path) -> tuple[dict[str, float], dict[str, float]]:
    """Each side's median, and its peak memory in MiB."""
    # Forked from a process that has only imported the libraries, which saves each side those seconds.
    # The importing asks whether there is a GPU. Unless NVML answers, that starts CUDA, which a fork cannot then use.
    os.environ["PYTORCH_NVML_BASED_CUDA_CHECK"] = "1"
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["dgen_mmpose", "mmpose.apis"])
    pipes: dict[Any, Any] = {}
    processes = []
    try:
        for name, side in (*((None, side) for side in group.inputs), *group.sides.items()):
            pipes[name], theirs = context.Pipe()
            process = context.Process(target=serve, args=(side, folder, theirs))
            process.start()
            processes.append(process.pid)
            theirs.close()
            pipes[name].recv()
            if name is None:
                del pipes[name]

        def ask_each(again: bool) -> dict[str, float]:
            return {name: (pipe.send(again), pipe.recv())[1] for name, pipe in pipes.items()}

        turns = [ask_each(True) for _ in range(group.turns)]
        return {name: median(turn[name] for turn in turns) for name in pipes}, ask_each(False)
    finally:
        for group_id in filter(None, processes):
            with suppress(ProcessLookupError):
                os.killpg(group_id, signal.SIGKILL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", type=Path, metavar="FILE", help="write {name: {ours, peer, ratio}} here")
    default = [name for name in GROUPS if name not in ("methods", "busy")]
    parser.add_argument(
        "--only",
        nargs="+",
        choices=GROUPS,
        default=default,
        help="default: all but methods, and busy, which needs a GPU",
    )
    footage.add_arguments(parser)
    args, results, started = parser.parse_args(), {}, time.monotonic()
    if args.footage and len(args.footage) < 2:
        parser.error("--footage takes a video and a run")
    print(f"{'':30}{'ours':>9}{'peer':>9}  {'':16}{'ratio':>6}{'target':>8}{'MiB: ours':>11}{'peer':>7}")
    with TemporaryDirectory() as folder:
        if args.footage:
            results = footage.compare(args, Path(folder))
            for name, own in results.items():
                print(f"{name:30}{own['ours']:9.2f}{own['peer']:9.2f}  {'ms a frame':16}{own['ratio']:6.2f}")
        for group in [] if args.footage else map(GROUPS.__getitem__, args.only):
            times, memory = measure(group, Path(folder))
            if "stage 1" in times:
                times["schedule"] = (60 * times["stage 1"] + 150 * times["stage 2"]) / 210
                memory["schedule"] = memory["stage 2"]
            for name, row in group.rows.items():
                ours, peer = times[row.ours], times[row.peer]
                results[name] = dict(ours=ours, peer=peer, ratio=peer / ours)
                figures = f"{ours:9.2f}{peer:9.2f}  {group.unit:16}{peer / ours:6.2f}{row.target or '':8}"
                peaks = f"{memory[row.ours]:11.0f}{memory[row.peer]:7.0f}"
                # A command is a process of its own, whose memory is not seen here.
                print(f"{name:30}{figures}{'' if name.startswith('start_') else peaks}", flush=True)
            if args.json:
                args.json.write_text(json.dumps(results, indent=1))
    if args.json:
        args.json.write_text(json.dumps(results, indent=1))
    print(f"The ratio is the peer's time over ours. This took {(time.monotonic() - started) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
