"""Registers every part with MMPose."""

from dgen_mmpose import baselines, compat, datasets, engine, evaluation, models

__all__ = ["baselines", "compat", "datasets", "engine", "evaluation", "models"]
