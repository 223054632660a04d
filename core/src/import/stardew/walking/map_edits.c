#include "import/stardew/walking/map_edits.h"

#include "base/numbers.h"
#include "import/stardew/edits.h"
#include "import/stardew/walking/map_files.h"
#include "maps/reader.h"

static bool make_room(SdvMod *mod, TcArena *arena, SdvLayers *layers, int width, int height) {
  if (width <= layers->width && height <= layers->height) return true;
  width = tc_max(width, layers->width);
  height = tc_max(height, layers->height);
  if (width > TC_MAX_MAP_SIDE || height > TC_MAX_MAP_SIDE) return false;
  if (!tc_sdv_spend(mod, (size_t)width * (size_t)height * SDV_COST_OF_KEPT_CELL)) return false;
  *layers = tc_sdv_copy_layers(arena, layers, width, height);
  return true;
}

static void copy_area(SdvLayers *layers, const SdvLayers *source, SdvArea from, TcCell to, SdvPatchMode mode) {
  for (int layer = 0; layer < SDV_LAYER_COUNT; layer++) {
    if (!source->has_layer[layer] && mode != SDV_REPLACE) continue;
    for (int y = 0; y < from.height; y++) {
      const SdvMapTile **read = tc_sdv_tile_slot(source, layer, (TcCell){from.corner.x, from.corner.y + y});
      const SdvMapTile **written = tc_sdv_tile_slot(layers, layer, (TcCell){to.x, to.y + y});
      for (int x = 0; read && written && x < from.width; x++)
        if (read[x] || mode != SDV_OVERLAY) written[x] = read[x];
    }
  }
}

static bool apply_file(SdvMod *mod, TcArena *arena, SdvLayers *layers, const SdvMapPatch *patch) {
  const SdvLayers *source = patch->file ? tc_sdv_read_map_file(mod, patch->file) : NULL;
  if (!source) return false;
  SdvArea from =
      patch->from_area.width ? patch->from_area : (SdvArea){.width = source->width, .height = source->height};
  SdvArea to = patch->to_area.width ? patch->to_area : (SdvArea){.width = from.width, .height = from.height};
  bool is_in_source = from.corner.x >= 0 && from.corner.y >= 0 && from.width > 0 && from.height > 0 &&
                      from.corner.x + from.width <= source->width && from.corner.y + from.height <= source->height;
  bool fits = to.corner.x >= 0 && to.corner.y >= 0 && to.width == from.width && to.height == from.height;
  /* Content Patcher then logs a warning, and goes on with the rest of the patch. */
  if (!is_in_source || !fits) return true;
  if (!make_room(mod, arena, layers, to.corner.x + to.width, to.corner.y + to.height)) return false;
  tc_sdv_spend(mod, (size_t)from.width * (size_t)from.height);
  copy_area(layers, source, from, to.corner, patch->mode);
  return true;
}

/* Where the patch names no tilesheet, the old tile's is not known here, so a property that any of the map's give to
 * that index counts. */
static const SdvMapTile *new_tile(TcArena *arena, const TcTileMap *file, const SdvTileEdit *edit) {
  TcMapProperties properties = {0};
  for (int i = 0; file && i < file->tilesets.count && edit->index >= 0 && !properties.count; i++) {
    const TcTileset *tileset = &file->tilesets.items[i];
    TcTileId id = tileset->first_id + (TcTileId)edit->index;
    bool is_named = !*edit->tilesheet || !strcmp(edit->tilesheet, tileset->name);
    if (is_named && tc_tileset_of(file, id) == tileset) properties = tc_tile_properties(file, id);
  }
  return tc_sdv_new_map_tile(arena, properties);
}

static void apply_tile_edit(SdvMod *mod, TcArena *arena, SdvLayers *layers, const SdvTileEdit *edit) {
  /* An unknown map may have a tile anywhere, and a door that is put on it still counts. */
  bool may_be_unknown_door = !layers->file && edit->layer == SDV_BUILDINGS && edit->properties.count;
  if (may_be_unknown_door) make_room(mod, arena, layers, edit->cell.x + 1, edit->cell.y + 1);
  const SdvMapTile **slot = tc_sdv_tile_slot(layers, edit->layer, edit->cell);
  if (!slot || !tc_sdv_spend(mod, sizeof(SdvMapTile))) return;
  if (edit->removes) *slot = NULL;
  /* A new tile keeps the old one's own properties. */
  if (edit->sets_tile || (may_be_unknown_door && !*slot))
    *slot = tc_sdv_add_tile_properties(arena, new_tile(arena, layers->file, edit),
                                       *slot ? (*slot)->own : (TcMapProperties){0});
  if (*slot) *slot = tc_sdv_add_tile_properties(arena, *slot, edit->properties);
}

bool tc_sdv_edit_map(SdvMod *mod, TcArena *arena, SdvLayers *layers, const SdvMapPatch *patch) {
  bool is_known = !patch->has_from_file || apply_file(mod, arena, layers, patch);
  TC_EACH (const SdvTileEdit, edit, patch->tile_edits) apply_tile_edit(mod, arena, layers, edit);
  TC_EACH (const SdvWarpEdit, warps, patch->warp_edits) {
    const char **text = &layers->warps[warps->list];
    *text = warps->edit.operation == SDV_SET
                ? warps->edit.text.text
                : tc_sdv_apply_edit(mod, &warps->edit, (SdvMappedText){.text = *text}).text;
  }
  return is_known && !patch->is_unreadable;
}
