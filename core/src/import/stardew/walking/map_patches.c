#include "import/stardew/walking/map_patches.h"

#include "import/stardew/expansions.h"
#include "import/stardew/json_values.h"
#include "import/stardew/patch_checks.h"
#include "import/stardew/paths.h"
#include "maps/map_file.h"

typedef struct {
  SdvScope *scope;
  SdvMod *mod;
  SdvMapPatch *patch;
} Reader;

SdvMapAsset *tc_sdv_map_asset(SdvMod *mod, const char *name) {
  name = tc_sdv_normalize_path(mod->arena, name);
  int index = tc_sdv_add_if_absent(mod, SDV_MAP_ASSETS, tc_sdv_intern_lowercase(mod, name), mod->map_assets.count);
  if (index >= 0) return mod->map_assets.items[index];
  SdvMapAsset *asset = *TC_PUSH(mod->arena, mod->map_assets) = TC_NEW(mod->arena, SdvMapAsset, 1);
  *asset = (SdvMapAsset){
      .name = name, .version_by_patches = {.arena = mod->arena}, .version_by_content = {.arena = mod->arena}};
  asset->game_file = tc_sdv_find_game_file(mod, tc_arena_format(mod->arena, "%s.tmx", name));
  if (!asset->game_file) asset->game_file = tc_sdv_find_game_file(mod, tc_arena_format(mod->arena, "%s.tbin", name));
  return asset;
}

bool tc_sdv_has_map_file(const SdvMapAsset *asset) {
  TC_EACH (SdvMapPatch *const, patch, asset->patches)
    if ((*patch)->is_load && (*patch)->file && tc_is_map_path((*patch)->file->path)) return true;
  return asset->game_file != NULL;
}

bool tc_sdv_may_change_walks(SdvMod *mod, const TcJson *patch, bool is_load) {
  const char *from_file = tc_sdv_member_text(mod, patch, "FromFile");
  if (is_load) return !tc_sdv_contains(from_file, ".png");
  TcJson properties = tc_sdv_json_member(patch, "MapProperties");
  return *from_file || tc_sdv_has_member(patch, "MapTiles") || tc_sdv_has_member(patch, "AddWarps") ||
         tc_sdv_has_member(patch, "AddNpcWarps") || tc_sdv_has_member(patch, "TextOperations") ||
         tc_sdv_has_member(&properties, "Warp") || tc_sdv_has_member(&properties, "NPCWarp");
}

/* Text that varies while the patch applies keeps its tokens. */
static const char *text_of(const Reader *reader, const TcJson *value) {
  return tc_sdv_expand_constant(reader->scope, reader->patch->when, tc_sdv_json_text(reader->mod, value));
}

static const char *member_text(const Reader *reader, const TcJson *object, const char *name) {
  TcJson value = tc_sdv_json_member(object, name);
  return text_of(reader, &value);
}

static int member_number(const Reader *reader, const TcJson *object, const char *name) {
  const char *text = member_text(reader, object, name);
  int number = 0;
  if (*text && !tc_sdv_parse_int(text, &number)) reader->patch->is_unreadable = true;
  return number;
}

static SdvArea read_area(const Reader *reader, const TcJson *object, const char *name) {
  TcJson area = tc_sdv_json_member(object, name);
  return (SdvArea){.corner = {member_number(reader, &area, "X"), member_number(reader, &area, "Y")},
                   .width = member_number(reader, &area, "Width"),
                   .height = member_number(reader, &area, "Height")};
}

static void read_tile_edit(const Reader *reader, const TcJson *json) {
  TcArena *arena = reader->mod->arena;
  int layer = tc_sdv_name_index(SDV_LAYER_NAMES, member_text(reader, json, "Layer"));
  if (layer < 0) return;
  const char *index = member_text(reader, json, "SetIndex"), *removes = member_text(reader, json, "Remove");
  SdvTileEdit edit = {.cell = read_area(reader, json, "Position").corner,
                      .layer = (SdvLayer)layer,
                      .removes = tc_equal_ignoring_case(removes, "true"),
                      .tilesheet = member_text(reader, json, "SetTilesheet"),
                      .index = -1};
  edit.sets_tile = *index || *edit.tilesheet;
  tc_sdv_parse_int(index, &edit.index);
  reader->patch->is_unreadable |= tc_sdv_has_token(removes);
  TcJson properties = tc_sdv_json_member(json, "SetProperties");
  TC_JSON_EACH (property, &properties) {
    if (!property.key) continue;
    const char *value = property.type == TC_JSON_NULL ? NULL : text_of(reader, &property);
    reader->patch->hides_exits |= value && strstr(value, "Warp") && tc_sdv_has_token(value);
    *TC_PUSH(arena, edit.properties) = (TcMapProperty){.name = property.key, .value = value};
  }
  *TC_PUSH(arena, reader->patch->tile_edits) = edit;
}

static SdvEntry *add_warp_edit(const Reader *reader, int list, SdvOperation operation, const char *text) {
  SdvWarpEdit *added = TC_PUSH(reader->mod->arena, reader->patch->warp_edits);
  *added = (SdvWarpEdit){.list = (SdvWarpList)list,
                         .edit = {.operation = operation,
                                  .text = {.text = text},
                                  .delimiter = " ",
                                  .search = "",
                                  .replace_mode = SDV_REPLACE_ALL}};
  reader->patch->hides_exits |= tc_sdv_has_token(text);
  return &added->edit;
}

static void read_text_operation(const Reader *reader, const TcJson *json) {
  TcJson target = tc_sdv_json_member(json, "Target");
  int list = -1;
  TC_JSON_EACH (step, &target) list = tc_sdv_name_index(SDV_WARP_PROPERTIES, text_of(reader, &step));
  int operation =
      tc_sdv_name_index("Append,Prepend,RemoveDelimited,ReplaceDelimited", member_text(reader, json, "Operation"));
  if (list < 0 || operation < 0) return;
  SdvEntry *edit = add_warp_edit(reader, list, (SdvOperation)operation, member_text(reader, json, "Value"));
  edit->delimiter = member_text(reader, json, "Delimiter");
  edit->search = member_text(reader, json, "Search");
  int mode = tc_sdv_name_index("First,Last", member_text(reader, json, "ReplaceMode"));
  if (mode >= 0) edit->replace_mode = (SdvReplaceMode)mode;
}

static void read_warp_edits(const Reader *reader, const TcJson *json) {
  static const char *const added_warps[] = {[SDV_NPC_WARPS] = "AddNpcWarps", [SDV_WARPS] = "AddWarps"};
  TcJson properties = tc_sdv_json_member(json, "MapProperties");
  TC_JSON_EACH (property, &properties) {
    int list = property.key ? tc_sdv_name_index(SDV_WARP_PROPERTIES, property.key) : -1;
    if (list >= 0) add_warp_edit(reader, list, SDV_SET, text_of(reader, &property));
  }
  for (int list = 0; list < SDV_WARP_LIST_COUNT; list++) {
    TcJson warps = tc_sdv_json_member(json, added_warps[list]);
    TC_JSON_EACH (warp, &warps) add_warp_edit(reader, list, SDV_PREPEND, text_of(reader, &warp));
  }
  TcJson operations = tc_sdv_json_member(json, "TextOperations");
  TC_JSON_EACH (operation, &operations) read_text_operation(reader, &operation);
}

static void read_edit(const Reader *reader, const TcJson *json) {
  SdvMapPatch *patch = reader->patch;
  patch->from_area = read_area(reader, json, "FromArea");
  patch->to_area = read_area(reader, json, "ToArea");
  patch->mode = (SdvPatchMode)(tc_sdv_name_index("Replace,Overlay", member_text(reader, json, "PatchMode")) + 1);
  TcJson tiles = tc_sdv_json_member(json, "MapTiles");
  TC_JSON_EACH (tile, &tiles) read_tile_edit(reader, &tile);
  read_warp_edits(reader, json);
}

/* A caller may give only the JSON files, and then no map is missing. */
static bool has_own_maps(SdvMod *mod) {
  tc_sdv_spend(mod, (size_t)mod->files.count);
  TC_EACH (SdvFile *, file, mod->files)
    if ((*file)->origin == SDV_FROM_MOD && tc_is_map_path((*file)->path)) return true;
  return false;
}

/* Patches of one priority apply in the order that they were read. */
static void insert_patch(SdvMod *mod, SdvMapAsset *asset, SdvMapPatch *patch) {
  SdvMapPatch **slot = TC_PUSH(mod->arena, asset->patches);
  for (; slot > asset->patches.items && slot[-1]->priority > patch->priority && tc_sdv_spend(mod, 1); slot--)
    *slot = slot[-1];
  *slot = patch;
}

void tc_sdv_add_map_patch(SdvScope *scope, const TcJson *json, bool is_load, const SdvCondition *when, int priority) {
  SdvMod *mod = scope->mod;
  if (!tc_sdv_spend(mod, sizeof(SdvMapPatch))) return;
  SdvMapPatch *patch = TC_NEW(mod->arena, SdvMapPatch, 1);
  *patch = (SdvMapPatch){.when = when,
                         .priority = priority,
                         .at = json->at,
                         .is_load = is_load,
                         .has_from_file = *scope->from_file != '\0'};
  if (patch->has_from_file && !tc_sdv_leaves_folder(scope->from_file))
    patch->file = tc_sdv_find_pack_file(mod, scope->pack, scope->from_file);
  TcSourceOffset from_file_at = tc_sdv_json_member(json, "FromFile").at;
  if (!from_file_at) from_file_at = tc_sdv_json_member(json, "FromMapFile").at;
  if (!patch->file && tc_is_map_path(scope->from_file) && !tc_sdv_has_token(scope->from_file) && has_own_maps(mod))
    tc_sdv_report_missing_file(scope, from_file_at);
  if (!is_load) read_edit(&(Reader){.scope = scope, .mod = mod, .patch = patch}, json);
  insert_patch(mod, tc_sdv_map_asset(mod, scope->target), patch);
}
