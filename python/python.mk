# The Python package's targets, for the Makefile in the root to include.
PYTHON ?= python3
PY_BUILD := build/python
PY_TOOLS := $(PY_BUILD)/tools
PY_PINS := python/requirements.txt
PY_SOURCES := pyproject.toml CMakeLists.txt python/CMakeLists.txt \
  $(filter-out %__pycache__,$(wildcard python/rankring/* python/src/*)) \
  $(shell find include -name '*.hpp')
PY_TEST := -m pytest -q -p no:cacheprovider tests/python

.PHONY: test-python test-python-sanitized lint-python bench-python

test-python: $(PY_BUILD)/release/ready
	$(<D)/bin/python $(PY_TEST)
	$(<D)/bin/python -m mypy.stubtest rankring --allowlist tests/python/stubtest-allowlist.txt

# Python is built without the sanitizers, so their runtime is loaded first, with the C++ one whose
# throws it intercepts. Python leaves memory allocated at exit, so leaks are not reported.
test-python-sanitized: $(PY_BUILD)/sanitized/ready
	LD_PRELOAD="$$(g++ -print-file-name=libasan.so) $$(g++ -print-file-name=libstdc++.so)" \
	  ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc $(<D)/bin/python $(PY_TEST) --capture=sys

lint-python: $(PY_TOOLS)/ready
	@$(NEED) clang-tidy-19 g++ python3-dev
	$(PY_TOOLS)/bin/mypy --strict --cache-dir $(PY_BUILD)/mypy python/rankring bench/python_bench.py
	clang-tidy-19 --quiet python/src/module.cpp -- -std=c++20 -Wall -Wextra -Wconversion -Wshadow \
	  -DRANKRING_VERSION='""' -Iinclude \
	  -isystem "$$($(PY_TOOLS)/bin/python -m nanobind --include_dir)" \
	  -isystem "$$($(PY_TOOLS)/bin/python -c 'import sysconfig; print(sysconfig.get_path("include"))')"

bench-python: $(PY_BUILD)/release/ready
	@$(<D)/bin/pip install --quiet -c $(PY_PINS) ordered-set sortedcontainers
	@$(<D)/bin/python bench/python_bench.py

$(PY_TOOLS)/ready: $(PY_PINS)
	@$(NEED) python3-venv
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet -r $<
	touch $@

$(PY_BUILD)/sanitized/ready: PY_SETTINGS := -Ccmake.build-type=Debug -Cinstall.strip=false \
  -Ccmake.define.CMAKE_CXX_FLAGS="-Og -fsanitize=address,undefined -fno-sanitize-recover=all"

# A clean environment with the package in it. The wheel is built from the sdist, which proves both.
$(PY_BUILD)/release/ready $(PY_BUILD)/sanitized/ready: $(PY_TOOLS)/ready $(PY_SOURCES)
	@$(NEED) g++ cmake ninja-build python3-dev
	$(PYTHON) -m venv --clear $(@D)
	$(PY_TOOLS)/bin/python -m build --quiet --no-isolation --outdir $(@D)/dist $(PY_SETTINGS)
	$(@D)/bin/pip install --quiet -c $(PY_PINS) $(@D)/dist/*.whl hypothesis mypy pytest
	touch $@
