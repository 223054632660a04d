#include "import/stardew/find_packs.h"

#include "base/sort.h"
#include "import/stardew/json_values.h"
#include "import/stardew/pack.h"
#include "import/stardew/paths.h"

/* Its path from the Mods folder. One that is kept elsewhere is taken to be installed under its folder's name. */
static const char *installed_path(SdvMod *mod, const SdvPack *pack) {
  const char *given = tc_sdv_normalize_path(mod->arena, tc_arena_format(mod->arena, "/%s", pack->file->source.file));
  const char *below = tc_sdv_after_match(given, "/Mods/");
  const char *name = below ? tc_sdv_folder_of(mod->arena, below) : tc_sdv_folder_name(mod->arena, given);
  return tc_sdv_intern_lowercase(mod, *name ? name : tc_sdv_member_text(mod, &pack->manifest, "Name"))->text;
}

static bool is_named(const SdvFile *file, const char *name) {
  return tc_equal_ignoring_case(tc_file_name(file->path), name);
}

/* SMAPI does not look for one mod inside another. */
static bool is_inside_other_mod(SdvMod *mod, const SdvPack *pack) {
  for (const char *slash = strchr(pack->folder, '/'); slash && slash[1]; slash = strchr(slash + 1, '/'))
    if (tc_sdv_find_file(mod, tc_sdv_trim(mod->arena, pack->folder, slash + 1), "manifest.json")) return true;
  return false;
}

/* The pack that another mod's is a copy of, or NULL. */
static SdvPack *find_original(SdvMod *mod, const SdvPack *copy) {
  TC_EACH (SdvPack *, pack, mod->packs)
    if (!strcmp((*pack)->file->source.file, copy->file->source.file)) return *pack;
  return tc_sdv_find_pack(mod, tc_sdv_member_text(mod, &copy->manifest, "UniqueID"));
}

static void add_packs(SdvMod *mod, SdvOrigin origin) {
  bool is_other = origin == SDV_FROM_OTHER_MOD;
  TC_EACH (SdvFile *, each, mod->files) {
    SdvFile *file = *each;
    if (file->origin != origin || file->is_used) continue;
    bool is_lone_manifest = is_other && is_named(file, "manifest.json") &&
                            !tc_sdv_find_file(mod, tc_sdv_folder_of(mod->arena, file->path), "content.json");
    if (!is_named(file, "content.json") && !is_lone_manifest) continue;
    SdvPack *pack = tc_sdv_new_pack(mod, file, true);
    if (is_other && is_inside_other_mod(mod, pack)) continue;
    pack->installed_path = installed_path(mod, pack);
    SdvPack *original = is_other ? find_original(mod, pack) : NULL;
    if (original)
      original->installed_path = pack->installed_path;
    else
      *TC_PUSH(mod->arena, mod->packs) = pack;
  }
}

static int compare_packs_by_installed_path(const void *left, const void *right) {
  const SdvPack *const *a = left, *const *b = right;
  return strcmp((*a)->installed_path, (*b)->installed_path);
}

void tc_sdv_find_packs(SdvMod *mod) {
  add_packs(mod, SDV_FROM_MOD);
  int own_count = mod->packs.count;
  add_packs(mod, SDV_FROM_OTHER_MOD);
  if (mod->packs.count > own_count) TC_SORT(mod->scratch, mod->packs, compare_packs_by_installed_path);
}
