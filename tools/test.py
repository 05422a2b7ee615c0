"""Runs MMPose's own tools/test.py, unmodified, from the installed package."""

import runpy
from importlib.resources import files

if __name__ == "__main__":
    runpy.run_path(str(files("mmpose") / ".mim/tools/test.py"), run_name="__main__")
