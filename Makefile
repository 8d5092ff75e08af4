PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-quick site publish recording setup dev browser

run: setup
	$(BIN)/kqe run starter
	$(BIN)/kqe parse --run runs/starter "please put the milk into the refrigerator" "could you wash the frying pan" \
		"polish the samovar" "the spoon"

test: dev browser
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --maxschedchunk 1

test-quick: dev
	$(BIN)/pytest tests/test_checks.py tests/test_conversation.py tests/test_decision.py tests/test_own_parts.py \
		tests/test_follow_ups.py tests/test_grounding.py tests/test_hearing.py tests/test_invariants.py

site: setup
	$(BIN)/python -m kqe.lab.site

# Everything that is published, two runs at a time. After an interrupt, it goes on where it was.
RUNS ?= runs
ALFRED ?=
RUN := OMP_NUM_THREADS=1 $(BIN)/kqe run
EPIC := epic --out $(RUNS)/epic -p solutions all -p experiments true -p alfred "$(ALFRED)"
CORE := -p steps 1,2,3,4,5,6,7,8,9,10

publish: dev browser
	$(MAKE) --jobs 2 run-epic run-repeat-1 run-repeat-2 run-barista
	$(BIN)/kqe run $(EPIC) -p also 14,A,B -p other_runs $(RUNS)/epic-1,$(RUNS)/epic-2
	$(BIN)/kqe publish --run $(RUNS)/barista --notebooks
	$(BIN)/kqe publish --run $(RUNS)/epic-1
	$(BIN)/kqe publish --run $(RUNS)/epic-2
	$(BIN)/kqe publish --run $(RUNS)/epic --notebooks
	$(BIN)/jupyter nbconvert --execute --inplace --ExecutePreprocessor.record_timing=False notebooks/17_evaluate_your_model.ipynb
	$(MAKE) recording

run-epic:
	$(RUN) $(EPIC)

# A repeat trains its T5 meanwhile, and then takes the taggers and the fold from `epic`.
run-t5-%:
	$(RUN) epic --out $(RUNS)/epic-$* -p repeat $* -p steps 1,2,3

run-repeat-%: run-t5-% run-epic
	$(RUN) epic --out $(RUNS)/epic-$* -p repeat $* $(CORE) --base $(RUNS)/epic

run-barista:
	$(RUN) barista --out $(RUNS)/barista -p solutions 16

recording: dev browser
	$(BIN)/python -m kqe.demo.recording $(RUNS)/epic docs/demo.gif

setup: .venv/installed

.venv/installed: pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and "kqe needs Python 3.11 to 3.14; name one with PYTHON=...")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint requirements.lock --editable '.[speech]'
	touch $@

dev: .venv/installed-dev

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --constraint requirements.lock --editable '.[speech,voices,dev]'
	touch $@

# Some tests drive Chromium. Only root can install it; for others, those tests say how and skip.
browser:
	@if [ -z "$$CHROMIUM" ] && ! command -v chromium >/dev/null && [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium >/dev/null; \
	fi
