"""Runs MMPose's own tools/train.py, unmodified, from the installed package."""

import runpy
from importlib.resources import files

if __name__ == "__main__":
    runpy.run_path(str(files("mmpose") / ".mim/tools/train.py"), run_name="__main__")
