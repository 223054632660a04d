#include "import/stardew/other_mods.h"

#include "import/stardew/json_values.h"
#include "import/stardew/paths.h"

static const char *framework_of(SdvMod *mod, const SdvPack *pack) {
  TcJson framework = tc_sdv_json_member(&pack->manifest, "ContentPackFor");
  return tc_sdv_member_text(mod, &framework, "UniqueID");
}

bool tc_sdv_is_for_other_framework(SdvMod *mod, const SdvPack *pack) {
  const char *framework = framework_of(mod, pack);
  return *framework && !tc_equal_ignoring_case(framework, "Pathoschild.ContentPatcher");
}

/* The authors of the libraries that NPC mods often need. These bring no NPCs or maps of their own. */
static bool is_library(SdvMod *mod, const char *id) {
  return tc_sdv_is_listed("Pathoschild,spacechase0,Esca,PeacefulEnd,DIGUS,Cherry,furyx639,PurrplingCat",
                          tc_sdv_trim_before(mod->arena, id, "."));
}

static bool is_optional(SdvMod *mod, const TcJson *dependency) {
  return tc_equal_ignoring_case(tc_sdv_member_text(mod, dependency, "IsRequired"), "false");
}

bool tc_sdv_is_required(SdvMod *mod, const char *id) {
  TC_EACH (SdvPack *, pack, mod->packs) {
    if ((*pack)->file->origin != SDV_FROM_MOD) continue;
    TcJson dependencies = tc_sdv_json_member(&(*pack)->manifest, "Dependencies");
    TC_JSON_EACH (dependency, &dependencies)
      if (tc_sdv_spend(mod, 1) && tc_equal_ignoring_case(tc_sdv_member_text(mod, &dependency, "UniqueID"), id))
        return !is_optional(mod, &dependency);
  }
  return false;
}

bool tc_sdv_lacks_dependency(SdvMod *mod, const SdvPack *pack, bool counts_optional) {
  TcJson dependencies = tc_sdv_json_member(&pack->manifest, "Dependencies");
  TC_JSON_EACH (dependency, &dependencies) {
    const char *id = tc_sdv_member_text(mod, &dependency, "UniqueID");
    if (!tc_sdv_find_pack(mod, id) && !is_library(mod, id) && (counts_optional || !is_optional(mod, &dependency)))
      return true;
  }
  return false;
}

bool tc_sdv_may_lack_maps(SdvMod *mod) {
  bool has_pack = false;
  TC_EACH (SdvPack *, pack, mod->packs) {
    if (tc_sdv_contains(framework_of(mod, *pack), "TMXLoader")) return true;
    if ((*pack)->file->origin != SDV_FROM_MOD) continue;
    if (tc_sdv_lacks_dependency(mod, *pack, false)) return true;
    has_pack = true;
  }
  TC_EACH (SdvFile *, file, mod->files) {
    bool is_manifest = tc_equal_ignoring_case(tc_file_name((*file)->path), "manifest.json");
    if (is_manifest && (*file)->origin == SDV_FROM_MOD && tc_sdv_file_contains(*file, "entrydll")) return true;
  }
  return !has_pack;
}
