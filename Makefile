# Each target first gets what it needs. Everything is built under build/.
NEED := scripts/need-packages
VENV := build/venv
SOURCES = $(shell git ls-files '*.hpp' '*.cpp')
JOBS := $(shell getconf _NPROCESSORS_ONLN)
CTEST := ctest --output-on-failure --no-tests=error -j $(JOBS) --test-dir

BUILD_PACKAGES := g++ cmake ninja-build libcli11-dev
TEST_PACKAGES := libgtest-dev libgmock-dev git dpkg-dev file g++-mingw-w64-x86-64-posix \
  chromium chromium-driver
CLANG_PACKAGES := clang-19 libclang-rt-19-dev
BENCH_PACKAGES := libbenchmark-dev libboost1.81-dev time

.PHONY: demo release deb test test-cpp test-fuzz test-aarch64 lint lint-cpp format bench clean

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

test: test-cpp test-fuzz test-python

test-cpp: release $(VENV)/ready
	@$(NEED) $(TEST_PACKAGES)
	cmake --preset test --log-level=WARNING
	cmake --build build/test
	$(CTEST) build/test

test-fuzz:
	@$(NEED) $(BUILD_PACKAGES) $(CLANG_PACKAGES)
	cmake --preset fuzz --log-level=WARNING
	cmake --build build/fuzz
	$(CTEST) build/fuzz

test-aarch64:
	@$(NEED) g++-aarch64-linux-gnu qemu-user googletest
	mkdir -p build
	aarch64-linux-gnu-g++ -std=c++20 -O2 -static -Iinclude -Itests -o build/aarch64_model_tests \
	  -I$(GTEST) -I$(GTEST)/include $(GTEST)/src/gtest-all.cc $(GTEST)/src/gtest_main.cc \
	  tests/library/small_*_test.cpp tests/library/shipped_test.cpp
	qemu-aarch64 build/aarch64_model_tests --gtest_brief=1
test-aarch64: GTEST := /usr/src/googletest/googletest

lint: lint-cpp lint-python $(VENV)/ready
	$(VENV)/bin/ruff check
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/mypy --strict --cache-dir build/mypy $(filter-out %/python_bench.py,$(wildcard bench/*.py))

# Every source file as Clang sees it, so that its warnings count too.
lint-cpp:
	@$(NEED) $(BUILD_PACKAGES) $(CLANG_PACKAGES) $(BENCH_PACKAGES) libgtest-dev libgmock-dev \
	  clang-format-19 clang-tidy-19
	clang-format-19 --dry-run --Werror $(SOURCES)
	cmake --preset lint --log-level=WARNING
	printf '%s\n' $(filter-out python/%,$(filter %.cpp,$(SOURCES))) | \
	  xargs -n 1 -P $(JOBS) clang-tidy-19 --quiet -p build/lint

format: $(VENV)/ready
	@$(NEED) clang-format-19
	clang-format-19 -i $(SOURCES)
	$(VENV)/bin/ruff format

# Rewrites the tables and the chart of docs/performance.md. TRACES names files of integer keys.
bench: $(VENV)/ready
	@$(NEED) $(BUILD_PACKAGES) $(BENCH_PACKAGES)
	cmake --preset bench --log-level=WARNING
	cmake --build build/bench
	$(MAKE) $(PY_BUILD)/release/ready
	build/bench/bench/container_bench --benchmark_enable_random_interleaving \
	  --benchmark_display_aggregates_only --benchmark_out=build/bench/containers.json $(TRACES)
	$(VENV)/bin/python bench/judge_bench.py build/bench > build/bench/judge.json
	$(MAKE) --silent bench-python > build/bench/python.md
	$(VENV)/bin/python bench/report.py build/bench docs/performance.md

clean:
	rm -rf build

$(VENV)/ready: requirements-dev.txt
	@$(NEED) python3-venv
	python3 -m venv --clear $(VENV)
	$(VENV)/bin/pip install --quiet -r $<
	touch $@

include python/python.mk
