# make run    build, then serve the dashboard
# make test   build, then run every test
# make build  only build
# Also: lint, format, fuzz, bench, install (with PREFIX), clean.

.DEFAULT_GOAL := build
.DELETE_ON_ERROR:
.PHONY: build run test bench lint format clean node-version
MAKEFLAGS += --no-builtin-rules -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

BIN := node_modules/.bin
# npm has installed the packages already when it runs the `prepare` script.
PACKAGES := $(if $(NPM_INSTALLING),,node_modules/.installed)
files = $(sort $(shell find $(1) -type f $(if $(2),-name '$(2)') 2>/dev/null))
require = command -v $(1) >/dev/null || { echo "$(1) is missing: install $(2)." >&2; exit 1; }

include core/build.mk wasm/build.mk wasm/cli/build.mk web/build.mk tests/build.mk

build: node-version $(DIST)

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

# The range is Vite's. Only building needs it: the package runs on any Node from 20.
NODE_WANTED := Node.js 22.12 or later, or a Node.js 20 from 20.19
NODE_FITS := const [a, b] = process.versions.node.split("."); a == 20 ? b >= 19 : a == 22 ? b >= 12 : a > 22
node-version:
	@$(call require,npm,$(NODE_WANTED) (https://nodejs.org))
	@node -p '$(NODE_FITS)' | grep -q true || \
	  { echo "Node.js $$(node --version) cannot build Townclock: install $(NODE_WANTED)." >&2; exit 1; }

node_modules/.installed: package-lock.json | node-version
	npm ci --ignore-scripts --include=dev
	@touch $@

clean:
	rm -rf build dist
