"""Reads, checks and writes labels in each supported format. Nothing here imports torch."""

from dgen_mmpose.core.errors import LabelError
from dgen_mmpose.labels.formats.canonical import write_coco
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.media.pictures import read_picture
from dgen_mmpose.poses.animals import Instance
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.skeleton import DEFAULT_SIGMA, Skeleton

__all__ = ["DEFAULT_SIGMA", "Instance", "LabelError", "Labels", "Skeleton", "read_labels", "read_picture", "write_coco"]
