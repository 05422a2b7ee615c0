#!/usr/bin/env bash
# Usage: tools/dist_train.sh CONFIG PROCESSES [options of tools/train.py]
set -euo pipefail
exec python -m torch.distributed.run --nproc-per-node "$2" --master-addr 127.0.0.1 --master-port "${PORT:-29500}" \
    "$(dirname "$0")/train.py" "$1" --launcher pytorch "${@:3}"
