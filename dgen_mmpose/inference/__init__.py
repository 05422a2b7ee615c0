"""Poses from pictures and video. With an export, nothing here imports torch."""

from dgen_mmpose.inference.predictor import Predictor
from dgen_mmpose.poses.frames import Frame

__all__ = ["Frame", "Predictor"]
