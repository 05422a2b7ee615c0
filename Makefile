PYTHON ?= python$(shell cat .python-version)
VENV ?= .venv
BIN := $(VENV)/bin

# The tested versions. `make CONSTRAINTS=` takes the newest that the package allows.
CONSTRAINTS ?= constraints.txt

.PHONY: install demo test lint gpu-check

install: $(VENV)/.installed

$(VENV)/.installed: .python-version pyproject.toml setup.py $(CONSTRAINTS)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install $(addprefix -c ,$(CONSTRAINTS)) ./packaging/xtcocotools -e ".[lite,all,dev]"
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
