UV_VERSION := 0.14.0
UV_HOME := $(abspath ../../bin/uv-$(UV_VERSION))
UV := $(UV_HOME)/bin/uv
# CrewAI does not run on 3.14. uv downloads an interpreter if none of these is installed.
PYTHON ?= >=3.10,<3.14
VENV ?= .venv
OUT ?= ../../dist
READY := $(VENV)/installed
EXAMPLE := ../../examples/crew
PYTEST := UV="$(UV)" $(VENV)/bin/pytest -q -p no:cacheprovider
FRAMEWORK_TESTS := tests/test_crewai.py tests/test_guides.py tests/test_openai_agents.py

# Without cached bytecode, each import of CrewAI takes several seconds longer.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: tools lint test test-core test-frameworks test-real dist generate pin

tools: $(READY)

lint: $(READY)
	$(VENV)/bin/ruff check --config pyproject.toml . $(EXAMPLE)
	$(VENV)/bin/ruff format --config pyproject.toml --check . $(EXAMPLE)
	$(VENV)/bin/python tools/generate.py --check
	$(VENV)/bin/mypy src tools $(EXAMPLE)

# The two halves take about as long as each other, and only one of them pays for importing the frameworks.
test: $(READY)
ifdef PYTEST_ARGS
	$(PYTEST) $(PYTEST_ARGS)
else
	@$(MAKE) --no-print-directory -j2 test-core test-frameworks
endif

test-core:
	$(PYTEST) $(addprefix --ignore=,$(FRAMEWORK_TESTS))

test-frameworks:
	$(PYTEST) $(FRAMEWORK_TESTS)

test-real: $(READY)
	@test -n "$(MODEL_URL)" -a -n "$(MODEL_NAME)" || { echo "Set MODEL_URL and MODEL_NAME."; exit 1; }
	$(PYTEST) -s tests/real_model.py

dist: | $(UV)
	"$(UV)" build --quiet --wheel --no-create-gitignore --python "$(PYTHON)" --out-dir "$(OUT)"

generate: $(READY)
	$(VENV)/bin/python tools/generate.py

pin: | $(UV)
	"$(UV)" pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate --all-extras --group dev \
		--output-file requirements.txt pyproject.toml $(PIN_ARGS)

$(READY): requirements.txt pyproject.toml | $(UV)
	test -x $(VENV)/bin/python || "$(UV)" venv --quiet --clear --no-project --python "$(PYTHON)" $(VENV)
	"$(UV)" pip sync --quiet --python $(VENV) requirements.txt
	"$(UV)" pip install --quiet --python $(VENV) --no-deps --no-build-isolation --editable .
	@touch $@

$(UV):
	tools/install-uv.sh "$(UV_HOME)" $(UV_VERSION)
