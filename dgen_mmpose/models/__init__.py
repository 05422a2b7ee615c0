"""The parts that turn a stock `TopdownPoseEstimator` into D-Gen.

Shapes: B pictures, K joints, k concepts, d channels, h by w pixels. Path 0 is the baseline.
"""

# Importing MMPose registers the plugin, which imports every module here. So that must be over before any of them
# begins, and they import each other by module, never through this package.
import mmpose  # noqa: F401
