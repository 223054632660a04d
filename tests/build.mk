SANITIZE := -g -O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all \
  -DTC_EXACT_ALLOCATIONS -DTC_ASSERTIONS

# Each tests/core/*_test.c is a program that `make test` runs from the root, under ASan and UBSan.
$(eval $(call flavour,sanitized,$$(CC) $$(SANITIZE)))
NATIVE_TESTS += $(patsubst tests/core/%.c,build/tests/%,$(call files,tests/core,*_test.c))
TEST_PROGRAMS += $(NATIVE_TESTS) build/tests/answer build/tests/resume

SANITIZED_OBJECTS := $(call core_objects,sanitized) build/sanitized/tests/core/harness.o
build/tests/%: build/sanitized/tests/core/%.o $(SANITIZED_OBJECTS)
	@mkdir -p $(@D)
	@$(CC) $(SANITIZE) $^ -lm -o $@

# Each tests/fuzz/NAME.c is a libFuzzer target, with NAME.dict, FUZZ_SEEDS_NAME and FUZZ_OPTIONS_NAME if it has them.
FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= $(basename $(notdir $(call files,tests/fuzz,*.c)))
FUZZ_SEEDS_reader := examples tests/fixtures/core
FUZZ_SEEDS_edit := tests/fixtures/edit
FUZZ_SEEDS_log := tests/fixtures/log
FUZZ_SEEDS_maps := tests/fixtures/maps
FUZZ_SEEDS_parts := tests/fixtures/parts
FUZZ_OPTIONS_simulation := -max_len=1024
FUZZ_OPTIONS_search := -max_len=512
FUZZ_SEEDS_stardew := tests/stardew/fuzz-seeds
FUZZ_FLAGS := $(SANITIZE) -fsanitize=fuzzer-no-link -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
$(eval $(call flavour,fuzz,$$(FUZZ_CC) $$(FUZZ_FLAGS),fuzz-compiler))

FUZZ_OBJECTS := $(call core_objects,fuzz) build/fuzz/tests/core/harness.o build/fuzz/tests/core/town_writer.o
build/fuzzers/%: build/fuzz/tests/fuzz/%.o $(FUZZ_OBJECTS)
	@mkdir -p $(@D)
	@$(FUZZ_CC) $(SANITIZE) -fsanitize=fuzzer $^ -lm -o $@

# $(call fuzz_each,FOLDER,OPTIONS) runs the targets in turn. Each keeps its corpus in FOLDER, and its findings beside it.
fuzz_each = $(foreach target,$(FUZZ_TARGETS),mkdir -p $(1)/$(target) && echo "Fuzzing $(target)" && \
  build/fuzzers/$(target) $(2) -timeout=25 -max_len=8192 -len_control=0 -print_final_stats=1 \
  $(FUZZ_OPTIONS_$(target)) -artifact_prefix=$(1)/$(target)- \
  $(addprefix -dict=,$(wildcard tests/fuzz/$(target).dict)) $(1)/$(target) $(FUZZ_SEEDS_$(target)) &&) true

.PHONY: fuzz fuzz-smoke fuzz-compiler
fuzz: $(FUZZ_TARGETS:%=build/fuzzers/%)
	@$(call fuzz_each,build/corpus,-max_total_time=$(FUZZ_SECONDS))

fuzz-smoke: $(FUZZ_TARGETS:%=build/fuzzers/%)
	@rm -rf build/smoke
	@$(call fuzz_each,build/smoke,-seed=1 -runs=3000 -max_total_time=20 -verbosity=0 -print_funcs=0)

fuzz-compiler:
	@$(call require,$(FUZZ_CC),clang with libFuzzer (on Debian: clang and libclang-rt-dev))

.PRECIOUS: build/sanitized/%.o build/fuzz/%.o
