EMCC := sh wasm/toolchain/emcc.sh
WASM_FLAGS := -O3 -DNDEBUG -DTC_WITHOUT_FIELD_DOCS -sSUPPORT_LONGJMP=wasm
# cJSON calls strncmp three times for each value. Unless those calls are inlined, `validate` takes 6% longer.
WASM_COMPILE_FLAGS := $(WASM_FLAGS) -mllvm -strncmp-inline-threshold=5
# The stack comes first, so that an overflow traps.
WASM_LINK_FLAGS := -sSTANDALONE_WASM --no-entry -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=2MB \
  -sMALLOC=emmalloc -sFILESYSTEM=0 -sSTACK_SIZE=512KB -Wl,--stack-first
# Binaryen would merge the reader into a few huge functions, which V8 is slow to optimise. Without these passes, the
# whole `validate` command takes 12% longer on 1,000 NPCs.
WASM_LINK_FLAGS += -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60,--low-memory-unused,-O3

# What runs seldom is built for size.
SELDOM_RUN := edit/% api/edit api/find_id api/year api/place_choices api/planned_blocks analysis/played_npcs analysis/year% json/syntax_tree \
  api/check_log log/events log/mismatches log/pins log/read log/scenario \
  import/% maps/% evaluate/% parts/% api/describe api/parts contract/infer contract/letter_case \
  contract/unreal_text contract/write contract/game_data contract/variable_values \
  contract/floor_plan_records contract/expectation_records contract/resolve_expectations contract/resolve_scenario contract/story_records \
  sim/explain_expectation json/bare_text json/missing_comma live/restore live/save live/snapshot \
  search/cases/% search/diff/% search/space/coverage search/verify/authored search/verify/groups search/verify/losers \
  search/verify/npc search/verify/stretches search/verify/verification search/verify/verify search/verify/witness
$(filter $(SELDOM_RUN:%=build/wasm/core/src/%.o),$(call core_objects,wasm)): WASM_COMPILE_FLAGS += -Oz

# One first call, so that parallel jobs do not each install Emscripten.
build/emscripten-ready: emsdk-version wasm/toolchain/emcc.sh
	@mkdir -p $(@D)
	@$(EMCC) -dumpversion >$@

$(call core_objects,wasm): wasm/build.mk
$(eval $(call flavour,wasm,$$(EMCC) $$(WASM_COMPILE_FLAGS),build/emscripten-ready))

# The dashboard's editor has every export, the engine all but those for editing, and the embed's player only a few.
# Each keeps the part of the core that those reach.
$(eval $(call flavour,player,$$(EMCC) $$(WASM_COMPILE_FLAGS) -DTC_WITHOUT_JOINING,build/emscripten-ready))
LOADER := core/src/parts/load.o
build/townclock.wasm build/editor.wasm: $(patsubst %.c,build/wasm/%.o,$(sort $(wildcard wasm/exports/*.c))) build/wasm/$(LOADER)
build/editor.wasm: build/wasm/wasm/exports/editor/editing.o
build/player.wasm: build/wasm/wasm/exports/boundary.o build/wasm/wasm/exports/player.o build/player/$(LOADER)
build/townclock.wasm build/editor.wasm build/player.wasm: $(filter-out %/$(LOADER),$(call core_objects,wasm)) wasm/build.mk
	@echo "Linking $@"
	@$(EMCC) $(WASM_FLAGS) $(WASM_LINK_FLAGS) $(filter %.o,$^) -o $@

build/generated/%-wasm.js: build/%.wasm
	@sh wasm/toolchain/wrap-wasm.sh $< $(basename $@)

API_MODULE := build/generated/townclock-wasm.js
GENERATED += $(API_MODULE) build/generated/editor-wasm.js build/generated/player-wasm.js
API_SOURCES := $(call files,wasm/api)
PACKAGE_SOURCES := $(API_SOURCES) $(call files,wasm/package wasm/tables wasm/maps wasm/node)

dist/index.js: $(PACKAGE_SOURCES) wasm/vite.config.ts wasm/toolchain/pack-module.ts $(API_MODULE) $(PACKAGES)
	$(BIN)/vite build --config wasm/vite.config.ts --mode main

dist/node/index.js: $(PACKAGE_SOURCES) wasm/vite.config.ts $(API_MODULE) $(PACKAGES)
	$(BIN)/vite build --config wasm/vite.config.ts --mode node

dist/types/package/index.d.ts: $(PACKAGE_SOURCES) $(API_MODULE) $(PACKAGES)
	@rm -rf dist/types
	$(BIN)/tsc --project wasm/package
	@touch $@

dist/cJSON-LICENSE: $(CJSON)
	@mkdir -p $(@D)
	@cp build/cjson/LICENSE $@

DIST += dist/index.js dist/node/index.js dist/types/package/index.d.ts dist/cJSON-LICENSE

dist/schema.json: build/generated/schema.json
	@mkdir -p $(@D)
	@node -p 'JSON.stringify(require("./$<"), null, 2)' >$@

DIST += dist/schema.json
