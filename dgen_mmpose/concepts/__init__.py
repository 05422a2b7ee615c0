"""Ways to divide K joints into k concepts. Each returns a (K,) array: every joint's concept number."""

from dgen_mmpose.concepts.by_closeness import close_concepts
from dgen_mmpose.concepts.by_name import explicit_concepts, heuristic_concepts
from dgen_mmpose.concepts.by_statistics import geometric_concepts, random_concepts, voted_concepts

__all__ = [
    "close_concepts",
    "explicit_concepts",
    "geometric_concepts",
    "heuristic_concepts",
    "random_concepts",
    "voted_concepts",
]
