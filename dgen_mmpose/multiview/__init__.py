"""Classifiers that generalise across latent domains, from several views. NumPy, SciPy and scikit-learn only."""

from dgen_mmpose.multiview.classifiers import MVDAClassifier, MVDGClassifier

__all__ = ["MVDAClassifier", "MVDGClassifier"]
