# Each target first gets what it needs. Everything is built under build/.
NEED := scripts/need-packages
BUILD_PACKAGES := g++ cmake ninja-build libcli11-dev
VENV := build/venv
SOURCES = $(shell git ls-files '*.hpp' '*.cpp')

.PHONY: demo release test test-cpp lint format clean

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

test: test-cpp

test-cpp: release $(VENV)/ready
	@$(NEED) libgtest-dev
	cmake --preset test --log-level=WARNING
	cmake --build build/test
	ctest --test-dir build/test --output-on-failure --no-tests=error -j 2

format: $(VENV)/ready
	@$(NEED) clang-format-19
	clang-format-19 -i $(SOURCES)
	$(VENV)/bin/ruff format

clean:
	rm -rf build

$(VENV)/ready: requirements-dev.txt
	@$(NEED) python3-venv
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet -r $<
	touch $@
