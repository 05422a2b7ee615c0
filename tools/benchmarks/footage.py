"""Whole commands on a real video, with models that the user has made: runs of ours, DeepLabCut's and sleap-nn's."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

import av

_DEEPLABCUT = """import sys, deeplabcut
deeplabcut.analyze_videos(sys.argv[1], [sys.argv[2]], destfolder=sys.argv[3], save_as_csv=True)"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("footage", "In place of the groups, time whole commands on one video.")
    group.add_argument("--footage", nargs="+", type=Path, metavar=("VIDEO RUN", "PEER_RUN"), help="such as its teacher")
    group.add_argument("--deeplabcut", nargs=2, type=Path, metavar=("VENV", "CONFIG"), help="a trained project")
    group.add_argument("--sleap-nn", nargs="+", type=Path, metavar=("VENV MODEL", "MODEL"), help="its trained models")


def compare(args: argparse.Namespace, folder: Path) -> dict[str, dict[str, float]]:
    """Milliseconds a frame of the first run, beside each peer's. Start-up and writing are counted."""
    video, run, *others = (path.absolute() for path in args.footage)
    commands: dict[str, list[object]] = {
        name: [sys.executable, "-m", "dgen_mmpose", "predict", model, video, "--out", folder / name]
        for name, model in {"ours": run, **{f"run_{n}": other for n, other in enumerate(others, start=2)}}.items()
    }
    if args.deeplabcut:
        venv, config = args.deeplabcut
        commands["deeplabcut"] = [venv / "bin/python", "-c", _DEEPLABCUT, config.absolute(), video, folder]
    if args.sleap_nn:
        venv, *models = args.sleap_nn
        commands["sleap_nn"] = [venv / "bin/sleap-nn", "predict", "-i", video, "-o", folder / "found.slp"]
        commands["sleap_nn"] += [word for model in models for word in ("-m", model)]
    with av.open(str(video)) as container:
        frames = sum(1 for packet in container.demux(video=0) if packet.size)
    times = {name: _seconds(command) / frames * 1000 for name, command in commands.items()}
    ours = times.pop("ours")
    return {f"footage_{name}": dict(ours=ours, peer=peer, ratio=peer / ours) for name, peer in times.items()}


def _seconds(command: list[object]) -> float:
    started = time.perf_counter()
    ended = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if ended.returncode:
        sys.exit(f"{command[0]} failed:\n{ended.stderr[-2000:]}")
    return time.perf_counter() - started
