# `make` proves and draws puzzles/ into render/. Every target sets up .venv first if it has to.

PYTHON ?= python3
VENV ?= .venv
SCHEMAS ?= schemas
BIN := $(VENV)/bin

.PHONY: all test test-windows lint schemas bench

all: $(VENV)/.has-roundsmith
	$(BIN)/roundsmith build puzzles -o render

test: $(VENV)/.has-dev
	$(BIN)/python -m pytest -q

test-windows:
	PYTHON=$(PYTHON) scripts/test-windows

lint: $(VENV)/.has-dev node_modules/.has-eslint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src
	$(BIN)/lint-imports
	node_modules/.bin/eslint --max-warnings 0 .

schemas: $(VENV)/.has-roundsmith
	mkdir -p $(SCHEMAS)
	set -e; for game in $$($(BIN)/python -c 'from roundsmith.games import NAMES; print(*NAMES)'); do \
		$(BIN)/roundsmith schema $$game > $(SCHEMAS)/$$game.schema.json; \
	done

bench: $(VENV)/.has-bench
	$(BIN)/python -m benchmarks

node_modules/.has-eslint: package.json package-lock.json
	@command -v npm >/dev/null || { echo "Linting the scripts needs Node.js 18.18 or later, and npm." >&2; exit 1; }
	npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Roundsmith needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-roundsmith: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/.has-dev $(VENV)/.has-bench: $(VENV)/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@ $(VENV)/.has-roundsmith
