PYTHON ?= python3
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: setup run test check floor messages translated

setup: .venv/ready

.venv/serving: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) -e .
	touch $@

.venv/ready: .venv/serving
	$(INSTALL) -e '.[dev]'
	touch $@

run: .venv/serving
	$(BIN)/python manage.py serve --demo $(ARGS)

test: setup
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

check: export FRACTION_TABLE_DATA = .venv/check-data
check: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

tests/floor/node_modules: tests/floor/package-lock.json
	cd tests/floor && npm ci --no-audit --no-fund
	touch $@

floor: tests/floor/node_modules
	node tests/floor/check.js $$(git ls-files --cached --others --exclude-standard '*/static/*.css' '*/static/*.js')

AMERICAN = config/locale/en_US/LC_MESSAGES/django.po

# Needs GNU gettext. The compiled catalogues are committed, so that an install doesn't.
messages: export FRACTION_TABLE_DATA = .venv/check-data
messages: setup
	$(BIN)/python manage.py makemessages --all
	msgattrib --translated --no-wrap --force-po -o $(AMERICAN) $(AMERICAN)
	for po in config/locale/*/LC_MESSAGES/django.po; do \
	  sed -i.old '/^"POT-Creation-Date/d' $$po && rm $$po.old && msgfmt --check-format -o $${po%.po}.mo $$po || exit; \
	done

translated: setup
	$(BIN)/python -m tests.catalogues.check
