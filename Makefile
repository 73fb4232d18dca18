# Each target sets up what it needs first. ARGS goes to its command: make run ARGS='--port 9000'.

export PYTHON ?= python3
BIN := .venv/bin
export PATH := $(PATH):$(CURDIR)/$(BIN)

.PHONY: run test lint bench accelerate julia lock

run:
	@scripts/setup.sh run
	exec $(BIN)/irforge serve $(ARGS)

test: lint
	@scripts/setup.sh test
	$(BIN)/irforge doctor
	$(BIN)/pytest -n 2 --dist loadfile $(ARGS)

lint:
	@scripts/setup.sh lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	luacheck --quiet --std lua51 --read-globals redis cjson ARGV --max-line-length 100 -- farm
	$(BIN)/python scripts/playground.py lint

bench:
	@scripts/setup.sh bench
	$(BIN)/irforge accelerate
	$(BIN)/python -m benchmarks $(ARGS)

# Builds a faster LLVM for `make run`, once, in about five minutes.
accelerate:
	@scripts/setup.sh accelerate
	$(BIN)/irforge accelerate $(ARGS)

# Adds the toolchain julia-1.12 to `make run`. `make test` and `make bench` install it themselves.
julia:
	@scripts/setup.sh julia

# Keeps the pins that still fit pyproject.toml. ARGS=--upgrade moves them all.
LOCK = $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --custom-compile-command 'make lock'
lock:
	@scripts/setup.sh lock
	$(LOCK) pyproject.toml -o requirements.txt $(ARGS)
	$(LOCK) pyproject.toml --group dev -c requirements.txt -o requirements-dev.txt $(ARGS)
