#include "import/stardew/pack.h"

#include "import/stardew/json_values.h"
#include "import/stardew/paths.h"

SdvPack *tc_sdv_new_pack(SdvMod *mod, SdvFile *file, bool has_content_json) {
  SdvPack pack = {
      .file = file, .folder = tc_sdv_folder_of(mod->arena, file->path), .has_content_json = has_content_json};
  SdvFile *manifest = tc_sdv_find_pack_file(mod, &pack, "manifest.json");
  if (manifest) pack.manifest = *tc_sdv_parse_file(mod, manifest, false);
  return tc_copy(mod->arena, &pack, sizeof pack);
}

SdvPack *tc_sdv_find_pack(SdvMod *mod, const char *id) {
  if (!*id) return NULL;
  TC_EACH (SdvPack *, pack, mod->packs)
    if (tc_equal_ignoring_case(tc_sdv_member_text(mod, &(*pack)->manifest, "UniqueID"), id)) return *pack;
  return NULL;
}

TcJson tc_sdv_find_setting(const SdvPack *pack, const char *name) {
  TcJson found = {0};
  TC_EACH (const TcJson, setting, pack->settings)
    if (tc_equal_ignoring_case(setting->key, name)) found = *setting;
  return found;
}

const char *tc_sdv_resolve_alias(const SdvPack *pack, const char *name) {
  const char *token = tc_sdv_json_member(&pack->aliases, name).string;
  return token ? token : name;
}

SdvFile *tc_sdv_find_pack_file(SdvMod *mod, const SdvPack *pack, const char *path) {
  const char *folder = pack->folder;
  SdvFile *file = tc_sdv_find_file(mod, folder, path);
  /* Paths start from content.json. If that was not given, it may be in any folder above. */
  while (!file && !pack->has_content_json && *folder) {
    const char *without_slash = tc_sdv_trim(mod->arena, folder, folder + strlen(folder) - 1);
    folder = tc_sdv_folder_of(mod->arena, without_slash);
    file = tc_sdv_find_file(mod, folder, path);
  }
  return file;
}
