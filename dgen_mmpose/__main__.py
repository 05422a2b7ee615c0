"""`python -m dgen_mmpose` is the `dgen` command."""

import sys

from dgen_mmpose.cli import main

if __name__ == "__main__":
    sys.exit(main())
