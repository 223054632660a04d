EMCC := sh wasm/toolchain/emcc.sh
WASM_FLAGS := -DNDEBUG -sSUPPORT_LONGJMP=wasm
# V8 leaves WebAssembly for each bulk memory instruction, which costs more than a small copy does.
WASM_COMPILE_FLAGS := $(WASM_FLAGS) -flto -mno-bulk-memory -mno-bulk-memory-opt
WASM_LINK_FLAGS := -Os -sSTANDALONE_WASM --no-entry -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=2MB \
  -sFILESYSTEM=0 -sSTACK_SIZE=512KB -Wl,--stack-first
# Small code everywhere but in the files where the profiles spend their time.
WASM_OPTIMIZE := -Oz
HOT_FILES := json/scanner json/document json/encoding base/symbols contract/reader contract/keys \
  rules/layers rules/plan rules/router sim/walker
$(HOT_FILES:%=build/wasm/core/src/%.o): WASM_OPTIMIZE := -O2

# One first call, so that parallel jobs do not each install Emscripten.
build/emscripten-ready: emsdk-version wasm/toolchain/emcc.sh
	@mkdir -p $(@D)
	@$(EMCC) -dumpversion >$@

$(eval $(call flavour,wasm,$$(EMCC) $$(WASM_OPTIMIZE) $$(WASM_COMPILE_FLAGS),build/emscripten-ready))

PLAYER_OBJECTS := $(call core_objects,wasm) build/wasm/wasm/exports/boundary.o build/wasm/wasm/exports/player.o
build/player.wasm: $(PLAYER_OBJECTS)
build/townclock.wasm: $(call core_objects,wasm) $(patsubst %.c,build/wasm/%.o,$(call files,wasm/exports,*.c))
build/player.wasm build/townclock.wasm: wasm/build.mk build/emscripten-ready
	@echo "Linking $@"
	@$(EMCC) $(WASM_FLAGS) $(WASM_LINK_FLAGS) $(filter %.o,$^) -o $@

build/generated/%-wasm.js: build/%.wasm
	@sh wasm/toolchain/wrap-wasm.sh $< $(basename $@)

GENERATED += build/generated/townclock-wasm.js build/generated/player-wasm.js
API_SOURCES := $(call files,wasm/api)

dist/index.js: $(API_SOURCES) wasm/vite.config.ts build/generated/townclock-wasm.js $(PACKAGES)
	$(BIN)/vite build --config wasm/vite.config.ts

dist/types/index.d.ts: $(API_SOURCES) build/generated/townclock-wasm.js $(PACKAGES)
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
