"""Finds the frames that are worth labelling, and writes them for a labelling tool."""

from dgen_mmpose.inference.suggesting.choice import choose_frames

__all__ = ["choose_frames"]
