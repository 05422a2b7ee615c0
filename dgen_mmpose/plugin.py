"""Registers every part with MMPose."""

from dgen_mmpose import compat, datasets, engine, evaluation, models

__all__ = ["compat", "datasets", "engine", "evaluation", "models"]
