PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-quick site recording setup dev browser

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

recording: dev browser
	$(BIN)/python -m kqe.demo.recording runs/starter docs/demo.gif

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
