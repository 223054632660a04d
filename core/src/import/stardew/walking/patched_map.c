#include "import/stardew/walking/patched_map.h"

#include "base/numbers.h"
#include "import/stardew/walking/map_edits.h"
#include "import/stardew/walking/map_files.h"

SdvValueSet tc_sdv_value_in(const SdvGameState *state, const SdvVariable *variable) {
  SdvValueSet allowed = tc_sdv_allowed_values(&state->when, variable);
  return allowed & (0U - allowed);
}

bool tc_sdv_holds_in(const SdvGameState *state, const SdvCondition *condition) {
  for (int i = 0; i < condition->count; i++)
    if (!(tc_sdv_value_in(state, condition->terms[i].variable) & condition->terms[i].values)) return false;
  return true;
}

static bool applies(const SdvMapPatch *patch, const SdvGameState *state) {
  return tc_sdv_holds_in(state, patch->when) != (patch == state->inverted);
}

static SdvMap build(SdvMod *mod, TcArena *arena, const SdvMapAsset *asset, const SdvGameState *state) {
  const SdvMapPatch *load = NULL;
  TC_EACH (SdvMapPatch *const, patch, asset->patches)
    if ((*patch)->is_load && applies(*patch, state)) load = *patch;
  const SdvFile *file = load ? load->file : asset->game_file;
  const SdvLayers *base = file ? tc_sdv_read_map_file(mod, file) : NULL;
  SdvLayers layers = base ? tc_sdv_copy_layers(arena, base, 0, 0) : tc_sdv_read_layers(arena, NULL);
  bool is_complete = base || !load, hides_exits = false;
  TC_EACH (SdvMapPatch *const, patch, asset->patches) {
    if ((*patch)->is_load || !applies(*patch, state)) continue;
    is_complete &= tc_sdv_edit_map(mod, arena, &layers, *patch);
    hides_exits |= (*patch)->hides_exits;
  }
  is_complete &= tc_sdv_spend(mod, (size_t)layers.width * (size_t)layers.height);
  SdvMap map = tc_sdv_build_map(mod, arena, asset->name, &layers, is_complete);
  map.has_hidden_exits |= hides_exits;
  return map;
}

static int add_version(SdvMod *mod, SdvMapAsset *asset, const SdvGameState *state) {
  TcArena *arena = tc_arena_child(mod->arena);
  SdvMap map = build(mod, arena, asset, state);
  int version = tc_map_add(&asset->version_by_content, tc_sdv_hash_map(&map), asset->versions.count);
  if (version < 0) {
    version = asset->versions.count;
    tc_sdv_spend(mod, (size_t)map.grid.width * (size_t)map.grid.height * SDV_COST_OF_KEPT_CELL);
    *TC_PUSH(mod->arena, asset->versions) = tc_sdv_copy_map(mod->arena, &map);
  }
  tc_arena_free(arena);
  return version;
}

SdvMap *tc_sdv_hidden_map(SdvMod *mod) {
  if (!mod->hidden_map) mod->hidden_map = tc_sdv_copy_map(mod->arena, &(SdvMap){.has_hidden_exits = true});
  return mod->hidden_map;
}

SdvMap *tc_sdv_patched_map(SdvMod *mod, SdvMapAsset *asset, const SdvGameState *state) {
  if (!tc_sdv_spend(mod, 1 + (size_t)asset->patches.count)) return tc_sdv_hidden_map(mod);
  uint64_t key = 0;
  for (int i = 0; i < asset->patches.count; i++)
    if (applies(asset->patches.items[i], state)) key = tc_mix(key, (uint64_t)i + 1);
  int version = tc_map_get(&asset->version_by_patches, key);
  if (version < 0) {
    version = add_version(mod, asset, state);
    tc_map_add(&asset->version_by_patches, key, version);
  }
  return asset->versions.items[version];
}
