"""The paper's baselines, as hooks for any MMPose project."""
