"""Scores by species."""

from dgen_mmpose import compat  # noqa: F401
from dgen_mmpose.evaluation.metric import SpeciesMetric

__all__ = ["SpeciesMetric"]
