#include "import/stardew/mod.h"

#include "json/document.h"

#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"
_Static_assert(sizeof REPLACEMENT_CHARACTER == sizeof TC_UNREPRESENTABLE, "one is written over the other");

/* An id cannot hold the JSON reader's stand-in for \u0000, so that becomes U+FFFD. */
static const TcSymbol *intern(SdvMod *mod, const char *text, bool in_lowercase) {
  size_t length = strlen(text);
  TcArenaMark mark = tc_arena_mark(mod->scratch);
  char *copy = tc_copy(mod->scratch, text, length + 1);
  for (char *c = copy; *c; c++) {
    if (in_lowercase) *c = tc_lower(*c);
    if (tc_sdv_starts_with(c, TC_UNREPRESENTABLE)) memcpy(c, REPLACEMENT_CHARACTER, sizeof REPLACEMENT_CHARACTER - 1);
  }
  const TcSymbol *symbol = tc_intern(&mod->symbols, copy, (int)length);
  tc_arena_rewind(mod->scratch, mark);
  return symbol;
}

const TcSymbol *tc_sdv_intern(SdvMod *mod, const char *text) { return intern(mod, text, false); }
const TcSymbol *tc_sdv_intern_lowercase(SdvMod *mod, const char *text) { return intern(mod, text, true); }

const char *tc_sdv_to_id(SdvMod *mod, const char *name) {
  return tc_arena_format(mod->arena, "%s", TC_ID(tc_sdv_intern(mod, name)));
}

int tc_sdv_index_of(const SdvMod *mod, SdvNameTable table, const TcSymbol *name) {
  return tc_map_get(&mod->name_tables[table], tc_address_key(name));
}

int tc_sdv_add_if_absent(SdvMod *mod, SdvNameTable table, const TcSymbol *name, int new_index) {
  mod->name_tables[table].arena = mod->arena;
  return tc_map_add(&mod->name_tables[table], tc_address_key(name), new_index);
}

bool tc_sdv_spend(SdvMod *mod, size_t cost) {
  mod->budget -= (int64_t)cost;
  return !tc_sdv_is_over_budget(mod);
}
