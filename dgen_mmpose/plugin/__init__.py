"""All that exists for MMPose: remedies, datasets, hooks, the metric and the baselines."""

# Importing MMPose registers the plugin, which imports every module here. So that must be over before any of them
# begins, and they import each other by module, never through this package.
import mmpose  # noqa: F401
