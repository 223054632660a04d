#include "import/stardew/read_packs.h"

#include "import/stardew/find_packs.h"
#include "import/stardew/json_values.h"
#include "import/stardew/npc.h"
#include "import/stardew/other_mods.h"
#include "import/stardew/patches.h"
#include "import/stardew/report.h"

/* Bounds the recursion. A pack further down a chain is still read, in its turn by path. */
enum { MAX_DEPENDENCY_DEPTH = 64 };

/* Another mod may spend only a share of what is left, so that it cannot cut short the reading of this one. */
static void read_other_mod(SdvMod *mod, SdvPack *pack) {
  enum { SHARES = 4 };
  if (tc_sdv_is_over_budget(mod)) return;
  int64_t set_aside = mod->budget - mod->budget / SHARES;
  mod->budget -= set_aside;
  tc_sdv_read_patches(mod, pack);
  if (tc_sdv_is_over_budget(mod)) {
    mod->budget = 0;
    if (mod->current_npc) mod->current_npc->is_incomplete = true;
    tc_report(mod->issues, TC_STARDEW_NOT_CHECKED, 0, NULL,
              "Not checked against all of %s: its patches combine in more ways than the import's limit.",
              TC_QUOTE(pack->installed_path));
  }
  mod->budget += set_aside;
}

static void read_pack(SdvMod *mod, SdvPack *pack, int depth) {
  if (pack->file->is_used || depth > MAX_DEPENDENCY_DEPTH) return;
  pack->file->is_used = true;
  if (tc_sdv_is_for_other_framework(mod, pack)) return;
  TcJson dependencies = tc_sdv_json_member(&pack->manifest, "Dependencies");
  TC_JSON_EACH (dependency, &dependencies) {
    SdvPack *other = tc_sdv_find_pack(mod, tc_sdv_member_text(mod, &dependency, "UniqueID"));
    if (other) read_pack(mod, other, depth + 1);
  }
  if (pack->file->origin == SDV_FROM_MOD)
    tc_sdv_read_patches(mod, pack);
  else
    read_other_mod(mod, pack);
}

void tc_sdv_read_packs(SdvMod *mod) {
  tc_sdv_find_packs(mod);
  TC_EACH (SdvPack *, pack, mod->packs) read_pack(mod, *pack, 0);
}
