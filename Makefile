# Each target first gets what it needs. Everything is built under build/.
NEED := scripts/need-packages
PYTHON ?= python3
VENV := build/venv
SOURCES = $(shell git ls-files '*.hpp' '*.cpp')
JOBS := $(shell getconf _NPROCESSORS_ONLN)
CTEST := ctest --output-on-failure --no-tests=error -j $(JOBS) --test-dir
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(JOBS)
# The tests start Python hundreds of times, so it keeps what it compiles.
export PYTHONPYCACHEPREFIX := $(CURDIR)/build/pycache
unexport PYTHONDONTWRITEBYTECODE
# Stages run side by side, so that no core waits for one long compile or test.
TOGETHER := --jobs --output-sync=line --no-print-directory

BUILD_PACKAGES := g++ cmake ninja-build libcli11-dev
PYTHON_PACKAGES := g++ cmake ninja-build python3-dev python3-venv
TEST_PACKAGES := $(BUILD_PACKAGES) libgtest-dev libgmock-dev
HEAVY_PACKAGES := git dpkg-dev file gdb clang-19 'pkgconf|pkg-config' g++-mingw-w64-x86-64-posix \
  'chromium-driver|chromium-chromedriver'
FUZZ_PACKAGES := $(BUILD_PACKAGES) clang-19 libclang-rt-19-dev
BENCH_PACKAGES := $(BUILD_PACKAGES) libbenchmark-dev libtsl-ordered-map-dev git time \
  'libboost1.81-dev|libboost1.83-dev|libboost1.88-dev'
LINT_PACKAGES := $(BENCH_PACKAGES) libgtest-dev libgmock-dev \
  clang-19 clang-format-19 clang-tidy-19

# The Redis of Ubuntu 22.04 is 6.0, which is too old for the module.
NO_SERVER := $(if $(RANKRING_SERVER),,$(shell grep -sx UBUNTU_CODENAME=jammy /etc/os-release))
TEST_STAGES := test-cpp test-python $(if $(NO_SERVER),,test-server)
LINT_STAGES := lint-cpp lint-python
CI_STAGES := demo test-cpp-heavy test-fuzz test-python-heavy test-python-sanitized test-servers \
  $(LINT_STAGES)

.PHONY: demo release release-command deb ci test test-build test-cpp test-cpp-heavy test-fuzz \
  test-aarch64 lint lint-cpp format bench bench-configure bench-judge bench-compare clean

demo: release
	@set -e; for input in samples/*.in; do \
	  problem=$$(basename $$input | cut -d- -f1); \
	  echo "$$ rankring $$problem $$input"; \
	  build/release/rankring $$problem $$input > build/demo.out; \
	  paste -s -d ' ' build/demo.out; \
	  cmp build/demo.out $${input%.in}.out; \
	done
	@echo "All answers are right. The command is build/release/rankring."

release: release-command
	cmake --build build/release

release-command:
	@$(NEED) $(BUILD_PACKAGES)
	cmake --preset release --log-level=WARNING
	cmake --build build/release --target rankring_cli

deb: release
	@$(NEED) dpkg-dev file
	cpack --config build/release/CPackConfig.cmake -B build

test:
	@$(NEED) $(TEST_PACKAGES) $(PYTHON_PACKAGES) redis-tools
	@$(MAKE) $(TOGETHER) $(TEST_STAGES)
	@$(if $(NO_SERVER),echo "The server module was left out: name a newer server in RANKRING_SERVER.")

ci: test
	@$(NEED) $(HEAVY_PACKAGES) $(FUZZ_PACKAGES) $(LINT_PACKAGES)
	@$(MAKE) --no-print-directory $(VENV)/ci-ready  # alone, since most stages use that Python
	@$(MAKE) $(TOGETHER) $(CI_STAGES) PY_SANITIZED_TESTS='$(PY_SHORT_TESTS)'

test-build:
	@$(NEED) $(TEST_PACKAGES)
	cmake --preset test --log-level=WARNING
	cmake --build build/test

test-cpp: test-build release-command $(VENV)/ready
	$(CTEST) build/test --label-exclude heavy

# The tests that tests/CMakeLists.txt calls heavy. It looks for the browser as it configures.
test-cpp-heavy: release $(VENV)/ci-ready
	@$(NEED) $(TEST_PACKAGES) $(HEAVY_PACKAGES)
	cmake --preset test --log-level=WARNING
	cmake --build build/test --target all heavy_tests
	$(CTEST) build/test --label-regex heavy

test-fuzz:
	@$(NEED) $(FUZZ_PACKAGES)
	cmake --preset fuzz --log-level=WARNING
	cmake --build build/fuzz
	$(CTEST) build/fuzz

test-aarch64:
	@$(NEED) g++-aarch64-linux-gnu qemu-user googletest
	mkdir -p build
	aarch64-linux-gnu-g++ -std=c++20 -O2 -static -Iinclude -Itests -o build/aarch64_model_tests \
	  -I$(GTEST) -I$(GTEST)/include $(GTEST)/src/gtest-all.cc $(GTEST)/src/gtest_main.cc \
	  tests/library/small_*_test.cpp tests/library/shipped_*test.cpp
	qemu-aarch64 build/aarch64_model_tests --gtest_brief=1
test-aarch64: GTEST := /usr/src/googletest/googletest

lint:
	@$(NEED) $(LINT_PACKAGES) $(PYTHON_PACKAGES)
	@$(MAKE) $(TOGETHER) $(LINT_STAGES)

# Every source file as Clang sees it, so that its warnings count too. These are many short jobs:
# at a low priority, they fill the gaps that other stages leave.
lint-cpp:
	@$(NEED) $(LINT_PACKAGES)
	@clang-format-19 --dry-run --Werror $(SOURCES)
	cmake --preset lint --log-level=WARNING
	@printf '%s\n' $(filter-out python/%,$(filter %.cpp,$(SOURCES))) | \
	  nice xargs -n 1 -P $(JOBS) clang-tidy-19 --quiet -p build/lint

format: $(VENV)/ci-ready
	@$(NEED) clang-format-19
	clang-format-19 -i $(SOURCES)
	$(VENV)/bin/ruff format

bench-configure:
	@$(NEED) $(BENCH_PACKAGES)
	cmake --preset bench --log-level=WARNING -DRANKRING_COMPARE_WITH='$(REV)'

# Rewrites the figures of docs/performance.md and the README. TRACES names files of integer keys.
bench: bench-configure $(VENV)/ci-ready
	cmake --build build/bench --target container_bench
	build/bench/bench/container_bench --benchmark_enable_random_interleaving \
	  --benchmark_display_aggregates_only --benchmark_out=build/bench/containers.json $(TRACES)
	$(MAKE) bench-judge
	$(MAKE) $(PY_BUILD)/release/ready
	$(MAKE) --silent bench-python > build/bench/python.md
	$(VENV)/bin/python bench/report.py build/bench docs/performance.md README.md

# Rewrites only the judge problems' part of that page.
bench-judge: bench-configure
	@$(NEED) python3
	cmake --build build/bench --target judge_programs
	$(PYTHON) bench/judge_bench.py build/bench docs/performance.md

# Prints the speed of the headers as they stand over that of the commit REV, in the lines that match
# the regular expression ONLY.
REV = HEAD
bench-compare: bench-configure
	cmake --build build/bench --target compare_bench
	build/bench/bench/compare/compare_bench '$(value ONLY)'

clean:
	rm -rf build

$(VENV)/ready: requirements-dev.txt
	@$(NEED) python3-venv
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --no-compile -r $<
	touch $@

include python/python.mk
include valkey/valkey.mk
