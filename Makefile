PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# xtcocotools has no wheel for Python 3.12 and later, nor for Arm: see docs/install.md.
STAND_IN = $(shell $(PYTHON) -c "import platform, sys; \
	print('' if sys.version_info < (3, 12) and platform.machine() == 'x86_64' else './packaging/xtcocotools')")

.PHONY: install demo test lint

install: $(VENV)/.installed

$(VENV)/.installed: pyproject.toml setup.py
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install $(STAND_IN) -e ".[lite,all,dev]"
	touch $@

demo: install
	$(BIN)/dgen demo

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
