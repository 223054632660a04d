EMCC := sh wasm/toolchain/emcc.sh
WASM_FLAGS := -O3 -DNDEBUG -sSUPPORT_LONGJMP=wasm
# cJSON calls strncmp three times for each value. Unless those calls are inlined, `validate` takes 6% longer.
WASM_COMPILE_FLAGS := $(WASM_FLAGS) -mllvm -strncmp-inline-threshold=5
# The stack comes first, so that an overflow traps.
WASM_LINK_FLAGS := -sSTANDALONE_WASM --no-entry -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=2MB \
  -sMALLOC=emmalloc -sFILESYSTEM=0 -sSTACK_SIZE=512KB -Wl,--stack-first
# Binaryen would merge the reader into a few huge functions, which V8 is slow to optimise. Without these passes, the
# whole `validate` command takes 12% longer on 1,000 NPCs.
WASM_LINK_FLAGS += -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60,--low-memory-unused,-O3

# One first call, so that parallel jobs do not each install Emscripten.
build/emscripten-ready: emsdk-version wasm/toolchain/emcc.sh
	@mkdir -p $(@D)
	@$(EMCC) -dumpversion >$@

$(call core_objects,wasm): wasm/build.mk
$(eval $(call flavour,wasm,$$(EMCC) $$(WASM_COMPILE_FLAGS),build/emscripten-ready))

# Each module links the one core, and keeps what its exports reach.
exports = $(patsubst %,build/wasm/wasm/exports/%.o,boundary $(1))
build/townclock.wasm: $(call exports,$(filter-out boundary import,$(basename $(notdir $(call files,wasm/exports,*.c)))))
build/importer.wasm: $(call exports,import)
build/player.wasm: $(call exports,player)
build/townclock.wasm build/importer.wasm build/player.wasm: $(call core_objects,wasm) wasm/build.mk
	@echo "Linking $@"
	@$(EMCC) $(WASM_FLAGS) $(WASM_LINK_FLAGS) $(filter %.o,$^) -o $@

build/generated/%-wasm.js: build/%.wasm
	@sh wasm/toolchain/wrap-wasm.sh $< $(basename $@)

API_MODULES := build/generated/townclock-wasm.js build/generated/importer-wasm.js
GENERATED += $(API_MODULES) build/generated/player-wasm.js
API_SOURCES := $(call files,wasm/api)

dist/index.js: $(API_SOURCES) wasm/vite.config.ts $(API_MODULES) $(PACKAGES)
	$(BIN)/vite build --config wasm/vite.config.ts

dist/types/index.d.ts: $(API_SOURCES) $(API_MODULES) $(PACKAGES)
	$(BIN)/tsc --project wasm/api
	@touch $@

dist/cJSON-LICENSE: $(CJSON)
	@mkdir -p $(@D)
	@cp build/cjson/LICENSE $@

DIST += dist/index.js dist/types/index.d.ts dist/cJSON-LICENSE

dist/schema.json: build/generated/schema.json
	@mkdir -p $(@D)
	@node -p 'JSON.stringify(require("./$<"), null, 2)' >$@

DIST += dist/schema.json
