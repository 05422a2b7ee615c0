"""MMPose's OpenCV visualiser calls `int()` on a one-element array, which NumPy 2.4 refuses."""

import warnings
from typing import Any

import numpy as np


def apply() -> None:
    if _arrays_convert_to_int():
        return
    from mmpose.visualization.opencv_backend_visualizer import OpencvBackendVisualizer

    stock = OpencvBackendVisualizer.draw_circles

    def draw_circles(self: OpencvBackendVisualizer, center: Any, radius: Any, *args: Any, **kwargs: Any) -> Any:
        if self.backend == "opencv":
            radius = np.asarray(radius).item()
        return stock(self, center, radius, *args, **kwargs)

    OpencvBackendVisualizer.draw_circles = draw_circles


def _arrays_convert_to_int() -> bool:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        try:
            return int(np.ones(1)) == 1
        except TypeError:
            return False
