"""D-Gen for MMPose. Importing this package registers its models, datasets, hooks and metric."""

import sys

if "_dgen_command" not in sys.modules:
    from dgen_mmpose import plugin  # noqa: F401
