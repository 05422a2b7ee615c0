"""Poses from pictures and video. With an export, nothing here imports torch."""

from dgen_mmpose.inference.frames import Frame
from dgen_mmpose.inference.predictor import Predictor

__all__ = ["Frame", "Predictor"]
