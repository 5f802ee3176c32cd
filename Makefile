# A thin front for CMake. Each target first installs what it finds missing: see tools/setup.

BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
FUZZ_SECONDS ?= 600

# $(call build,FOLDER,OPTIONS)
build = cmake -S . -B $(1) $(2) --log-level=WARNING >/dev/null && cmake --build $(1) -j $(JOBS)
run_tests = cd $(1) && ctest -j $(JOBS) --output-on-failure
SANITIZED = -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-O1
MAKEFLAGS += --no-print-directory

.PHONY: all run serve test sanitize neon lint format grade bench fuzz install clean

all:
	@tools/setup build
	@$(call build,$(BUILD),-DCMAKE_INSTALL_PREFIX="$(PREFIX)")

run: all
	@$(BUILD)/tengen play --size 9 --computer white

serve: all
	@$(BUILD)/tengen serve

test: node_modules
	@tools/setup build test
	@$(call build,$(BUILD),-DTENGEN_TESTS=ON)
	@$(call run_tests,$(BUILD))

sanitize: node_modules
	@tools/setup build test sanitize
	@$(call build,$(BUILD)-sanitize,$(SANITIZED) -DTENGEN_TESTS=ON -DTENGEN_SANITIZE=address$(comma)undefined)
	@$(call run_tests,$(BUILD)-sanitize) -E browser/
	@$(call build,$(BUILD)-threads,$(SANITIZED) -DTENGEN_TESTS=ON -DTENGEN_SANITIZE=thread) \
		--target test_search test_network_search tengen
	@$(call run_tests,$(BUILD)-threads) -R 'test_(network_)?search|test_serve_games'

neon:
	@tools/setup neon
	@tests/neon/run $(BUILD)

lint: node_modules
	@tools/setup build test lint
	@tools/lint $(BUILD)-lint $(JOBS)

node_modules: package-lock.json
	@tools/setup test
	@npm ci --silent --no-audit --no-fund && touch node_modules

format: node_modules
	@tools/setup lint
	@tools/lint --format

# SUITES is the folder of outside test suites, with its own grader.
SUITES ?= ../shared
grade: all
	@tools/grade-all "$(SUITES)" $(BUILD)/tengen

bench: all node_modules
	@bench/run $(BUILD) "$(SUITES)"

fuzz:
	@tools/setup build sanitize
	@$(call build,$(BUILD)-fuzz,$(SANITIZED) -DTENGEN_FUZZERS=ON -DTENGEN_SANITIZE=address$(comma)undefined)
	@tests/fuzz/run $(BUILD)-fuzz $(FUZZ_SECONDS)

install: all
	@cmake --install $(BUILD)

clean:
	rm -rf $(BUILD) $(BUILD)-sanitize $(BUILD)-lint $(BUILD)-fuzz $(BUILD)-threads

comma := ,
