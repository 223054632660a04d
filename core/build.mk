CJSON := build/cjson/cJSON.c
CORE_SOURCES := $(call files,core/src,*.c)
CORE_HEADERS := $(call files,core,*.h)
# Fused arithmetic would make native results differ from WebAssembly's. Field tables reach typed lists by offset.
# CMakeLists.txt reads the next line.
REQUIRED_FLAGS := -ffp-contract=off -fno-strict-aliasing
CORE_FLAGS := -std=c11 $(REQUIRED_FLAGS) -Icore/include -Icore/src -isystem build/cjson \
  -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wformat=2 -Werror=format

$(CJSON): core/tools/fetch-cjson.sh
	sh core/tools/fetch-cjson.sh $(@D)

# $(call flavour,NAME,COMPILER AND FLAGS[,PREREQUISITE]) compiles any C file into build/NAME/.
define flavour
build/$(1)/%.o: %.c | $$(CJSON) $(or $(3),c-compiler)
	@mkdir -p $$(@D)
	@$(2) $$(CORE_FLAGS) -MMD -MP -c $$< -o $$@
build/$(1)/core/src/json/cjson.o: $$(CJSON)
-include $$(call files,build/$(1),*.d)
endef
core_objects = $(CORE_SOURCES:%.c=build/$(1)/%.o)

.PHONY: c-compiler
c-compiler:
	@$(call require,$(firstword $(CC)),a C compiler such as gcc or clang)

CFLAGS ?= -O2
$(eval $(call flavour,native,$$(CC) -fPIC $$(CFLAGS)))

build/libtownclock.a: $(call core_objects,native)
	@rm -f $@
	@$(AR) rcs $@ $^

build/write_tables: build/native/core/tools/write_tables.o build/libtownclock.a
	@$(CC) $(LDFLAGS) $^ -lm -o $@

build/generated/schema.json build/generated/codes.json: build/generated/%.json: build/write_tables
	@mkdir -p $(@D)
	@build/write_tables $* >$@

GENERATED += build/generated/schema.json build/generated/codes.json

PREFIX ?= /usr/local
VERSION = $(shell sed -n 's/^.define TC_VERSION "\(.*\)"$$/\1/p' core/include/townclock.h)

.PHONY: install
install: build/libtownclock.a
	mkdir -p "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(PREFIX)/lib/pkgconfig" "$(DESTDIR)$(PREFIX)/share/licenses/townclock"
	cp core/include/townclock.h "$(DESTDIR)$(PREFIX)/include/"
	cp build/libtownclock.a "$(DESTDIR)$(PREFIX)/lib/"
	cp build/cjson/LICENSE "$(DESTDIR)$(PREFIX)/share/licenses/townclock/cJSON-LICENSE"
	sed -e "s|@PREFIX@|$$(cd "$(DESTDIR)$(PREFIX)" && if [ -z "$(DESTDIR)" ]; then pwd; else echo "$(PREFIX)"; fi)|" \
	  -e 's|@INCLUDEDIR@|$${prefix}/include|' -e 's|@LIBDIR@|$${prefix}/lib|' -e 's|@VERSION@|$(VERSION)|' \
	  -e '/^prefix=/s/ /\\ /g' core/townclock.pc.in >"$(DESTDIR)$(PREFIX)/lib/pkgconfig/townclock.pc"
