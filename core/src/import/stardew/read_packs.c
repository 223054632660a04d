#include "import/stardew/read_packs.h"

#include "import/stardew/json_values.h"
#include "import/stardew/patches.h"
#include "import/stardew/paths.h"

/* Bounds the recursion. A pack further down a chain is still read, in its turn by path. */
enum { MAX_DEPENDENCY_DEPTH = 64 };

static void read_pack(SdvMod *mod, SdvPack *pack, int depth) {
  if (pack->file->is_used || depth > MAX_DEPENDENCY_DEPTH) return;
  pack->file->is_used = true;
  TcJson dependencies = tc_sdv_json_member(&pack->manifest, "Dependencies");
  TC_JSON_EACH (dependency, &dependencies) {
    SdvPack *other = tc_sdv_find_pack(mod, tc_sdv_member_text(mod, &dependency, "UniqueID"));
    if (other) read_pack(mod, other, depth + 1);
  }
  tc_sdv_read_patches(mod, pack);
}

void tc_sdv_read_packs(SdvMod *mod) {
  TC_EACH (SdvFile *, file, mod->files) {
    if ((*file)->is_used || !tc_equal_ignoring_case(tc_file_name((*file)->path), "content.json")) continue;
    SdvPack *pack = tc_sdv_new_pack(mod, *file, true);
    *TC_PUSH(mod->arena, mod->packs) = pack;
  }
  TC_EACH (SdvPack *, pack, mod->packs) read_pack(mod, *pack, 0);
}
