VERSION := $(shell cat .python-version)
PYTHON ?= python$(VERSION)
BIN := .venv/bin
# `make test LOCK=` takes the newest versions, in a fresh .venv.
LOCK ?= --constraint constraints.txt

OTHER_BENCHMARKS := fit_accuracy report_cautions summary_rows

.PHONY: read book lab test test-browsers lint bench pdf lock

read: book
	$(BIN)/python -m tools.serve

book: .venv/reader-installed
	$(BIN)/jupyter-book build --warningiserror .

lab: .venv/reader-installed
	$(BIN)/jupyter lab --ip=127.0.0.1 chapters

test: lint
	$(BIN)/pytest --nbval --nbval-current-env

test-browsers: .venv/dev-installed
	$(BIN)/pytest tests/other_browsers

lint: .venv/dev-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: book .venv/dev-installed
	for file in benchmarks/*_speed.py $(OTHER_BENCHMARKS); do $(BIN)/python -m benchmarks.$$(basename $$file .py) || exit; echo; done
	$(BIN)/python -m tools.quoted_numbers
	$(BIN)/pytest --quiet -s tests/browser/test_pages.py -k 200_kb
	du -sh _build/html

pdf: export LINREG_PDF_NAME := linear-regression.pdf
pdf: book .venv/dev-installed
	$(BIN)/python -m tools.pdf
	cp _build/$(LINREG_PDF_NAME) _build/html

lock: .venv/dev-installed
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version $(VERSION) \
		--upgrade --no-header --no-annotate --quiet --output-file constraints.txt

# An environment that another Python made cannot be reused.
.venv/python-$(VERSION):
	$(PYTHON) -m venv --clear .venv
	touch $@

.venv/reader-installed: .venv/python-$(VERSION) pyproject.toml requirements.txt constraints.txt
	$(BIN)/python -m pip install $(LOCK) -r requirements.txt
	touch $@

.venv/dev-installed: .venv/reader-installed
	$(BIN)/python -m pip install $(LOCK) -e '.[dev]'
	touch $@
