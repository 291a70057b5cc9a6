# The Python package's targets, for the Makefile in the root to include.
PY_BUILD := build/python
PY_SOURCES := pyproject.toml docs/python.md CMakeLists.txt python/CMakeLists.txt \
  $(filter-out %__pycache__,$(wildcard python/*.py python/rankring/* python/src/*.cpp python/src/*/*)) \
  $(shell find include -name '*.hpp')
# Python with the package that the target's first prerequisite stands for.
PY_RUN = PYTHONPATH="$(CURDIR)/$(<D)/site" $(VENV)/bin/python
HAS_SUITES := $(VENV)/bin/python -c 'import test.list_tests' 2>/dev/null
PY_TEST := -m pytest -q -p no:cacheprovider tests/python --ignore=tests/python/heavy \
  $$($(HAS_SUITES) || echo --ignore=tests/python/test_cpython.py)
# What CI runs under the sanitizers. The others are long there, and mostly repeat plain calls.
PY_SHORT_TESTS := not (test_against_list or several_levels or gc_doesnt_blowup or steadystate \
  or test_the_example or test_serializers)

.PHONY: test-python test-python-heavy test-python-sanitized lint-python bench-python cpython-tests

test-python: $(PY_BUILD)/release/ready cpython-tests
	$(PY_RUN) -S -c 'import rankring'  # it needs no other package
	$(PY_RUN) $(PY_TEST)

# What needs large packages or much time: Arrow, both type checkers, and a check of the stubs.
test-python-heavy: $(PY_BUILD)/release/ready $(VENV)/ci-ready
	$(PY_RUN) -m pytest -q -p no:cacheprovider tests/python/heavy
	$(PY_RUN) -m mypy.stubtest rankring --allowlist tests/python/stubtest-allowlist.txt

# Python is built without the sanitizers, so their runtime is loaded first, with the C++ one whose
# throws it intercepts. Python leaves memory allocated at exit, so leaks are not reported.
test-python-sanitized: $(PY_BUILD)/sanitized/ready cpython-tests
	LD_PRELOAD="$$(g++ -print-file-name=libasan.so) $$(g++ -print-file-name=libstdc++.so)" \
	  ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc $(PY_RUN) $(PY_TEST) --capture=sys \
	  -k "$(PY_SANITIZED_TESTS)"

# The interpreter's own test suites. Debian and Ubuntu package them separately, for their own
# Python only. Others, such as conda's, may come without them.
cpython-tests: $(VENV)/ready
	@$(HAS_SUITES) || case $$(readlink -f $(VENV)/bin/python) in /usr/bin/*) \
	  $(NEED) "lib$$(basename "$$(readlink -f $(VENV)/bin/python)")-testsuite";; esac
	@$(HAS_SUITES) || { echo "CPython's own suites are left out: this Python lacks them."; \
	  [ -z "$$CI" ]; }

lint-python: $(VENV)/ci-ready
	@$(NEED) $(PYTHON_PACKAGES) clang-tidy-19
	$(VENV)/bin/ruff check
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/mypy --strict --cache-dir build/mypy python/rankring python/description.py \
	  bench gdb examples
	clang-tidy-19 --quiet python/src/module.cpp -- -std=c++20 -Wall -Wextra -Wconversion -Wshadow \
	  -DRANKRING_VERSION='""' -Iinclude -Ipython/src \
	  -isystem "$$($(VENV)/bin/python -c 'import sysconfig; print(sysconfig.get_path("include"))')"

bench-python: $(PY_BUILD)/release/ready $(PY_BUILD)/touch_all.so $(VENV)/ci-ready
	@$(PY_RUN) bench/python_bench.py $(PY_BUILD)/touch_all.so

# The same environment, with the tools that `make test` does without.
$(VENV)/ci-ready: requirements-ci.txt $(VENV)/ready
	$(VENV)/bin/pip install --quiet --no-compile -r $<
	touch $@

$(PY_BUILD)/touch_all.so: bench/python/touch_all.cpp $(PY_SOURCES)
	@mkdir -p $(@D)
	@$(CXX) -std=c++20 -O3 -DNDEBUG -shared -fPIC -fvisibility=hidden -Iinclude -o $@ $<

$(PY_BUILD)/sanitized/ready: PY_SETTINGS := -Ccmake.build-type=Debug -Cinstall.strip=false \
  -Ccmake.define.CMAKE_CXX_FLAGS_DEBUG="-O0 -g1" \
  -Ccmake.define.CMAKE_CXX_FLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all"

# The package, installed in a folder of its own. The wheel is built from the sdist, which proves both.
$(PY_BUILD)/release/ready $(PY_BUILD)/sanitized/ready: $(VENV)/ready $(PY_SOURCES)
	@$(NEED) $(PYTHON_PACKAGES)
	rm -rf $(@D)
	$(VENV)/bin/python -m build --quiet --no-isolation --outdir $(@D)/dist $(PY_SETTINGS)
	$(VENV)/bin/pip install --quiet --no-compile --no-index --target $(@D)/site $(@D)/dist/*.whl
	touch $@
