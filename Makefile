# make run    build, then serve the dashboard
# make test   build, then run every test
# make build  only build
# Also: lint, format, fuzz, bench, install (with PREFIX), clean.

.DEFAULT_GOAL := build
.DELETE_ON_ERROR:
.PHONY: build run test bench lint format clean
MAKEFLAGS += --no-builtin-rules -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

BIN := node_modules/.bin
# npm has installed the packages already when it runs the `prepare` script.
PACKAGES := $(if $(NPM_INSTALLING),,node_modules/.installed)
files = $(sort $(shell find $(1) -type f $(if $(2),-name '$(2)') 2>/dev/null))
require = command -v $(1) >/dev/null || { echo "$(1) is missing: install $(2)." >&2; exit 1; }

include core/build.mk wasm/build.mk wasm/cli/build.mk web/build.mk tests/build.mk

build: $(DIST)

run: build
	node dist/cli/townclock.js serve

test: build $(GENERATED) $(TEST_PROGRAMS)
	$(foreach program,$(NATIVE_TESTS),$(program) &&) $(BIN)/vitest run --config tests/vitest.config.ts

# PARTS="day paths" runs only those. The peers are large, so they are installed only here.
bench: build tests/bench/node_modules/.installed
	node tests/bench/run.mjs $(PARTS)

tests/bench/node_modules/.installed: tests/bench/package-lock.json
	cd $(<D) && npm ci --ignore-scripts --include=dev
	@touch $@

C_FILES = $(filter-out tests/bench/%,$(call files,core wasm tests examples,*.[ch]))

lint: $(PACKAGES) $(GENERATED) $(patsubst %,build/tidy/%.ok,$(filter %.c,$(C_FILES)))
	@$(call require,clang-format,clang-format 14)
	@clang-format --dry-run --Werror $(C_FILES)
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc

build/tidy/%.ok: % .clang-tidy $(CORE_HEADERS) | $(CJSON)
	@$(call require,clang-tidy,clang-tidy 14)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(CORE_FLAGS) >$@ 2>&1 || { cat $@; exit 1; }

format: $(PACKAGES)
	@clang-format -i $(C_FILES)
	$(BIN)/biome check --write

node_modules/.installed: package-lock.json
	@$(call require,npm,Node.js 20.19 or later (https://nodejs.org))
	@node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a * 1000 + b < 20019 ? 1 : 0)' || \
	  { echo "Node.js $$(node --version) is too old to build with: install 20.19 or later." >&2; exit 1; }
	npm ci --ignore-scripts --include=dev
	@touch $@

clean:
	rm -rf build dist
