# Needs only Python. uv installs the rest from the lock file, and is fetched if absent. If python3 is
# not one that pyproject.toml allows, uv takes another that is installed, or downloads one.
UV := $(shell command -v uv || echo .tools/bin/uv)
RUN := $(UV) run --frozen

.PHONY: demo test lint benchmark generate models setup

demo: setup
	$(RUN) stationkit demo

test: setup
	$(RUN) pytest --numprocesses auto --maxprocesses 8 --dist worksteal

lint: setup
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

benchmark: setup
	$(RUN) --group peers python -m benchmarks.peers
	$(RUN) python -m benchmarks.networks
	$(RUN) python -m benchmarks.libraries

generate: setup
	$(RUN) python -m stationkit.generate

models: setup
	$(RUN) stationkit models --remake models

setup: | $(UV)
	$(UV) sync --frozen --inexact

.tools/bin/uv:
	python3 -m pip install --quiet --disable-pip-version-check --target .tools uv \
		|| (python3 -m venv .tools && .tools/bin/pip install --quiet uv)
