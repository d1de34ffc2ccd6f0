PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test bench

demo: .venv/has-demo
	@$(BIN)/stoolpigeon demo

# exec, so that a signal from make reaches the bot itself.
run: .venv/has-bot
	@exec $(BIN)/stoolpigeon run

test: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/pytest -q -n auto

bench: .venv/has-dev
	$(BIN)/python -m tests.benchmarks

EXTRAS_demo := [demo]
EXTRAS_dev := [demo,postgres,dev]

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.$(EXTRAS_$*)'
	@touch $@

$(BIN)/pip:
	$(PYTHON) -m venv .venv
