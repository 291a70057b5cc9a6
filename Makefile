# Each target first gets what it needs. Everything is built under build/.
NEED := scripts/need-packages
PYTHON ?= python3
VENV := build/venv
SOURCES = $(shell git ls-files '*.hpp' '*.cpp')
JOBS := $(shell getconf _NPROCESSORS_ONLN)
CTEST := ctest --output-on-failure --no-tests=error -j $(JOBS) --test-dir
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(JOBS)
# Stages run side by side, so that no core waits for one long compile or test.
TOGETHER := --jobs --output-sync=line --no-print-directory

BUILD_PACKAGES := g++ cmake ninja-build libcli11-dev
PYTHON_PACKAGES := g++ cmake ninja-build python3-dev python3-venv
TEST_PACKAGES := $(BUILD_PACKAGES) libgtest-dev libgmock-dev git dpkg-dev file gdb redis-tools \
  'pkgconf|pkg-config' g++-mingw-w64-x86-64-posix 'chromium-driver|chromium-chromedriver'
FUZZ_PACKAGES := $(BUILD_PACKAGES) clang-19 libclang-rt-19-dev
BENCH_PACKAGES := $(BUILD_PACKAGES) libbenchmark-dev libtsl-ordered-map-dev time \
  'libboost1.81-dev|libboost1.83-dev|libboost1.88-dev'
LINT_PACKAGES := $(BENCH_PACKAGES) libgtest-dev libgmock-dev git \
  clang-19 clang-format-19 clang-tidy-19

# Ubuntu 22.04 stops at Clang 15, which cannot compile libstdc++'s ranges.
NO_CLANG := $(shell grep -qsx UBUNTU_CODENAME=jammy /etc/os-release && \
  ! command -v clang++-19 >/dev/null && echo yes)
# Its Redis is 6.0, which is too old for the module.
NO_SERVER := $(if $(RANKRING_SERVER),,$(shell grep -sx UBUNTU_CODENAME=jammy /etc/os-release))
TEST_STAGES := test-cpp test-python $(if $(NO_CLANG),,test-fuzz) $(if $(NO_SERVER),,test-server)
LINT_STAGES := lint-cpp lint-python

.PHONY: demo release deb ci test test-build test-cpp test-fuzz test-aarch64 lint lint-cpp format \
  bench bench-judge clean

demo: release
	@set -e; for input in samples/*.in; do \
	  problem=$$(basename $$input | cut -d- -f1); \
	  echo "$$ rankring $$problem $$input"; \
	  build/release/rankring $$problem $$input > build/demo.out; \
	  paste -s -d ' ' build/demo.out; \
	  cmp build/demo.out $${input%.in}.out; \
	done
	@echo "All answers are right. The command is build/release/rankring."

release:
	@$(NEED) $(BUILD_PACKAGES)
	cmake --preset release --log-level=WARNING
	cmake --build build/release

deb: release
	@$(NEED) dpkg-dev file
	cpack --config build/release/CPackConfig.cmake -B build

ci:
	@$(NEED) $(TEST_PACKAGES) $(PYTHON_PACKAGES) $(FUZZ_PACKAGES) $(LINT_PACKAGES)
	@$(MAKE) $(TOGETHER) demo $(TEST_STAGES) $(LINT_STAGES) test-python-sanitized \
	  PY_SANITIZED_TESTS='$(PY_SHORT_TESTS)'

test:
	@$(NEED) $(TEST_PACKAGES) $(PYTHON_PACKAGES) $(if $(NO_CLANG),,$(FUZZ_PACKAGES))
	@$(MAKE) $(TOGETHER) $(TEST_STAGES)
	@$(if $(NO_CLANG),echo "The fuzzers were left out: they need clang++-19.")
	@$(if $(NO_SERVER),echo "The server module was left out: name a newer server in RANKRING_SERVER.")

test-build:
	@$(NEED) $(TEST_PACKAGES)
	cmake --preset test --log-level=WARNING
	cmake --build build/test

test-cpp: test-build release $(VENV)/ready
	$(CTEST) build/test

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

format: $(VENV)/ready
	@$(NEED) clang-format-19
	clang-format-19 -i $(SOURCES)
	$(VENV)/bin/ruff format

# Rewrites the tables and the chart of docs/performance.md. TRACES names files of integer keys.
bench: $(VENV)/ready
	@$(NEED) $(BENCH_PACKAGES)
	cmake --preset bench --log-level=WARNING
	cmake --build build/bench
	$(MAKE) $(PY_BUILD)/release/ready
	build/bench/bench/container_bench --benchmark_enable_random_interleaving \
	  --benchmark_display_aggregates_only --benchmark_out=build/bench/containers.json $(TRACES)
	$(MAKE) bench-judge
	$(MAKE) --silent bench-python > build/bench/python.md
	$(VENV)/bin/python bench/report.py build/bench docs/performance.md

# Rewrites only the judge problems' part of that page.
bench-judge:
	@$(NEED) $(BENCH_PACKAGES) python3
	cmake --preset bench --log-level=WARNING
	cmake --build build/bench --target judge_programs
	$(PYTHON) -B bench/judge_bench.py build/bench docs/performance.md

clean:
	rm -rf build

$(VENV)/ready: requirements-dev.txt
	@$(NEED) python3-venv
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --no-compile -r $<
	touch $@

include python/python.mk
include valkey/valkey.mk
