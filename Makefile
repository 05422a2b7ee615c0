PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# xtcocotools has no wheel for Python 3.12 and later, nor for Arm: see docs/install.md.
STAND_IN = $(shell $(PYTHON) -c "import platform, sys; \
	print('' if sys.version_info < (3, 12) and platform.machine() == 'x86_64' else './packaging/xtcocotools')")

# Several of the tested versions need Python 3.11. `make CONSTRAINTS=` takes the newest that the package allows.
CONSTRAINTS ?= $(shell $(PYTHON) -c "import sys; print('constraints.txt' if sys.version_info >= (3, 11) else '')")

.PHONY: install demo test lint gpu-check

install: $(VENV)/.installed

$(VENV)/.installed: pyproject.toml setup.py $(CONSTRAINTS)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install $(addprefix -c ,$(CONSTRAINTS)) $(STAND_IN) -e ".[lite,all,dev]"
	touch $@

demo: install
	$(BIN)/dgen demo

# The tests' networks are too small to gain from threads.
test: install
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

# With no network and no data. The first line fails where torch cannot use a GPU, since the tests would only skip.
gpu-check: install
	$(BIN)/python -c "from dgen_mmpose.devices import choose_device; print(choose_device('cuda').title)"
	$(BIN)/pytest -m cuda
	$(BIN)/python tools/benchmark.py --only train busy predict

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
