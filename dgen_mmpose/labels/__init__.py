"""One data model for labels, a reader for each format, and their validation. Nothing here imports torch."""

from dgen_mmpose.labels.model import Instance, Labels
from dgen_mmpose.labels.pictures import read_picture
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.labels.report import LabelError
from dgen_mmpose.labels.skeleton import DEFAULT_SIGMA, Skeleton
from dgen_mmpose.labels.write import write_coco

__all__ = ["DEFAULT_SIGMA", "Instance", "LabelError", "Labels", "Skeleton", "read_labels", "read_picture", "write_coco"]
