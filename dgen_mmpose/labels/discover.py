"""Decides which files a source stands for, and which reader takes each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from dgen_mmpose.labels.coco import read_coco
from dgen_mmpose.labels.draft import Draft
from dgen_mmpose.labels.report import Report

Reader = tuple[Path, Callable[[], Draft | None]]


def find_readers(path: Path, images: Path | None, report: Report) -> list[Reader]:
    return [(path, partial(read_coco, path, report))]
