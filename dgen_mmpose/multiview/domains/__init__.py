"""Latent domains of labelled animals, from how they look and how they stand."""
