#include "import/stardew/walking/terrain.h"

#include "base/numbers.h"

typedef struct {
  SdvMod *mod;
  TcArena *arena;
  SdvMap map;
  TcMap targets;
} Builder;

static void add_exit(Builder *builder, TcCell cell, const char *target, TcCell target_cell) {
  SdvMap *map = &builder->map;
  if (tc_is_on_grid(&map->grid, cell)) map->grid.ground[tc_cell_index(&map->grid, cell)] = TC_WARP;
  *TC_PUSH(builder->arena, map->exit_cells) = cell;
  const TcSymbol *name = tc_sdv_intern(builder->mod, strcmp(target, "BoatTunnel") ? target : "IslandSouth");
  if (tc_map_add(&builder->targets, tc_address_key(name), 0) < 0)
    *TC_PUSH(builder->arena, map->exits) = (SdvExit){.cell = cell, .target = name, .target_cell = target_cell};
}

static bool parse_cell(const char *const *words, TcCell *cell) {
  return tc_sdv_parse_int(words[0], &cell->x) && tc_sdv_parse_int(words[1], &cell->y);
}

/* Each is "x y map x y". */
static void add_warps(Builder *builder, const char *text) {
  enum { WORDS_IN_WARP = 5 };
  SdvMap *map = &builder->map;
  tc_sdv_spend(builder->mod, strlen(text));
  SdvStrings words = tc_sdv_split(builder->arena, text, ' ');
  for (int i = 0; i + WORDS_IN_WARP <= words.count; i += WORDS_IN_WARP) {
    TcCell cell, target_cell;
    if (!parse_cell(&words.items[i], &cell) || !parse_cell(&words.items[i + 3], &target_cell)) continue;
    add_exit(builder, cell, words.items[i + 2], target_cell);
    if (tc_is_on_grid(&map->grid, cell)) map->preference[tc_cell_index(&map->grid, cell)] = SDV_BLOCKED;
  }
}

/* The action is "Warp x y map" or the like, or one of the few whose target the game knows. */
static void add_door(Builder *builder, TcCell cell, const char *action) {
  static const struct {
    const char *action, *target;
    TcCell cell;
  } fixed_doors[] = {{"WarpCommunityCenter", "CommunityCenter", {32, 23}},
                     {"WarpBoatTunnel", "BoatTunnel", {6, 11}},
                     {"Warp_Sunroom_Door", "Sunroom", {5, 13}}};
  SdvStrings words = tc_sdv_split(builder->arena, action, ' ');
  if (!words.count || !strstr(words.items[0], "Warp")) return;
  for (int i = 0; i < TC_COUNT(fixed_doors); i++)
    if (!strcmp(words.items[0], fixed_doors[i].action))
      add_exit(builder, cell, fixed_doors[i].target, fixed_doors[i].cell);
  TcCell target_cell;
  if (words.count >= 4 && parse_cell(&words.items[1], &target_cell))
    add_exit(builder, cell, words.items[3], target_cell);
}

static void add_doors(Builder *builder, const char *asset_name, const SdvLayers *layers) {
  bool is_mountain = tc_equal_ignoring_case(asset_name, "Maps/Mountain");
  for (int i = 0; i < layers->width * layers->height; i++) {
    const SdvMapTile *tile = layers->tiles[SDV_BUILDINGS][i];
    if (!tile || !tile->own_action || !strstr(tile->own_action, "Warp")) continue;
    TcCell cell = {i % layers->width, i / layers->width};
    /* The game leaves out the side door of the carpenter's house. */
    if (!is_mountain || cell.x != 8 || cell.y != 20) add_door(builder, cell, tile->own_action);
  }
}

static void add_ground(Builder *builder, const SdvLayers *layers) {
  SdvMap *map = &builder->map;
  map->grid = tc_new_grid(builder->arena, layers->width, layers->height);
  map->preference = TC_NEW(builder->arena, uint8_t, layers->width * layers->height);
  for (int i = 0; i < layers->width * layers->height; i++) {
    const SdvMapTile *back = layers->tiles[SDV_BACK][i], *building = layers->tiles[SDV_BUILDINGS][i];
    bool is_blocked = (back && back->blocks_in_back) || (building && building->blocks_in_buildings);
    map->preference[i] = (uint8_t)(is_blocked ? SDV_BLOCKED : back ? back->preference : 0);
    map->grid.ground[i] = is_blocked ? TC_WALL : back || building ? TC_FLOOR : TC_VOID;
  }
}

SdvMap tc_sdv_build_map(SdvMod *mod, TcArena *arena, const char *asset_name, const SdvLayers *layers,
                        bool is_complete) {
  Builder builder = {.mod = mod,
                     .arena = arena,
                     .map = {.is_known = is_complete && layers->file, .has_hidden_exits = !is_complete},
                     .targets = {.arena = arena}};
  if (builder.map.is_known) add_ground(&builder, layers);
  for (int i = 0; i < SDV_WARP_LIST_COUNT; i++) add_warps(&builder, layers->warps[i]);
  add_doors(&builder, asset_name, layers);
  return builder.map;
}

static size_t cell_count(const SdvMap *map) { return (size_t)map->grid.width * (size_t)map->grid.height; }

SdvMap *tc_sdv_copy_map(TcArena *arena, const SdvMap *map) {
  SdvMap *copy = TC_NEW(arena, SdvMap, 1);
  *copy = (SdvMap){.is_known = map->is_known, .has_hidden_exits = map->has_hidden_exits, .grid = map->grid};
  if (cell_count(map)) {
    copy->grid.ground = tc_copy(arena, map->grid.ground, cell_count(map));
    copy->preference = tc_copy(arena, map->preference, cell_count(map));
  }
  TC_EACH (const SdvExit, exit, map->exits) *TC_PUSH(arena, copy->exits) = *exit;
  TC_EACH (const TcCell, cell, map->exit_cells) *TC_PUSH(arena, copy->exit_cells) = *cell;
  return copy;
}

uint64_t tc_sdv_hash_map(const SdvMap *map) {
  uint64_t hash =
      tc_mix(tc_pair_key(map->grid.width, map->grid.height), tc_pair_key(map->is_known, map->has_hidden_exits));
  for (size_t i = 0; i < cell_count(map); i += sizeof hash) {
    uint64_t cells = 0;
    memcpy(&cells, map->preference + i, cell_count(map) - i < sizeof cells ? cell_count(map) - i : sizeof cells);
    hash = tc_mix(hash, cells);
  }
  TC_EACH (const SdvExit, exit, map->exits) {
    hash = tc_mix(tc_mix(hash, tc_address_key(exit->target)), tc_pair_key(exit->cell.x, exit->cell.y));
    hash = tc_mix(hash, tc_pair_key(exit->target_cell.x, exit->target_cell.y));
  }
  return hash;
}
