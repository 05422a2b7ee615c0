"""Folds by methods by seeds, their report, and the figures that explain one run."""
