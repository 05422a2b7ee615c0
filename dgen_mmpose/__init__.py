"""D-Gen for MMPose."""
