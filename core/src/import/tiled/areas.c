#include "import/tiled/areas.h"

#include "base/paths.h"
#include "import/tiled/location.h"
#include "maps/map_file.h"

/* Testing a cell against a shape costs about this many visits to a cell, and as much again for each corner. */
enum { SHAPE_WORK = 4, MAX_AREAS = 1000 };

typedef struct {
  const TiledTown *town;
  const TcFile *maps;
  size_t map_count;
} Files;

static const TcFile *find_among(TcArena *scratch, const TcFile *files, size_t count, const char *path) {
  for (size_t i = 0; i < count; i++) {
    TcArenaMark mark = tc_arena_mark(scratch);
    bool is_it = !strcmp(tc_join_path(scratch, "", files[i].path), path);
    tc_arena_rewind(scratch, mark);
    if (is_it) return &files[i];
  }
  return NULL;
}

static const TcFile *find_file(void *user, const char *path) {
  const Files *files = user;
  const TiledTown *town = files->town;
  const TcFile *file = find_among(town->scratch, town->options.linked, town->options.linked_count, path);
  return file ? file : find_among(town->scratch, files->maps, files->map_count, path);
}

const char *tc_tiled_file_stem(TcArena *arena, const char *path) {
  const char *name = tc_file_name(tc_join_path(arena, "", path)), *dot = strrchr(name, '.');
  return dot && dot != name ? tc_substring(arena, name, (size_t)(dot - name)) : name;
}

static void add_area(TiledTown *town, const TcTileMap *map, const char *path) {
  TcSpan span = tc_map_span(map);
  const TcMapProperty *given_name = tc_tiled_property(map->properties, "area");
  TiledArea area = {.file_stem = tc_tiled_file_stem(town->arena, path), .map = map, .first_node = town->cell_count};
  area.name = given_name ? given_name->value : area.file_stem;
  if (!tc_tiled_check_value(town, area.name, given_name ? tc_property_span(given_name) : span, "area"))
    town->has_stopped = true;
  area.indoor = tc_tiled_property(map->properties, "indoor");
  if (area.indoor && !tc_tiled_check_value(town, area.indoor->value, tc_property_span(area.indoor), "indoor"))
    area.indoor = NULL;
  if (strcmp(map->orientation, "orthogonal") != 0 && strcmp(map->orientation, "isometric") != 0) {
    tc_tiled_report(town, TC_MAP_UNREADABLE, span, "The map is %s, and only orthogonal and isometric maps are walked.",
                    TC_QUOTE(map->orientation));
    town->has_stopped = true;
  }
  for (int i = 0; i < town->areas.count; i++) {
    const TiledArea *other = &town->areas.items[i];
    if (strcmp(other->name, area.name) != 0) continue;
    TcIssue *issue = tc_tiled_report(town, TC_DUPLICATE_ID, span,
                                     "Two maps would be the area %s. Rename one, or give it a property \"area\".",
                                     TC_QUOTE(area.name));
    tc_relate(town->issues, issue, other->map->at, "The other is here.");
    town->has_stopped = true;
    break;
  }
  if (town->cell_count + map->width * map->height > TILED_MAX_CELLS)
    tc_tiled_refuse(town, span, "16 million tiles of ground");
  else
    town->cell_count += map->width * map->height;
  *TC_PUSH(town->arena, town->areas) = area;
}

static bool is_named_as_blocked(const TiledTown *town, const char *name) {
  for (size_t i = 0; i < town->options.blocked_count; i++)
    if (!strcmp(town->options.blocked[i], name)) return true;
  return false;
}

static bool is_blocked(const TiledTown *town, const TcMapLayer *layer) {
  return layer && (is_named_as_blocked(town, layer->name) || is_blocked(town, layer->group));
}

/* Whether the area has a layer of the guess's word. */
static bool consider_layers(const TiledArea *area, TcGuess *guess) {
  for (int i = 0; i < area->map->all_layers.count; i++) {
    const char *name = area->map->all_layers.items[i]->name;
    if (!strcmp(name, guess->word)) return true;
    tc_guess_consider(guess, name);
  }
  return false;
}

static const char *layer_names(TcArena *arena, const TcTileMap *map) {
  enum { MOST = 12 };
  TcText names = {.arena = arena};
  int count = map->all_layers.count;
  for (int i = 0; i < tc_min(count, MOST); i++) {
    tc_append_separator(&names, i, count, "and");
    tc_append(&names, TC_QUOTE(map->all_layers.items[i]->name));
  }
  if (count > MOST) tc_format(&names, " and %d more", count - MOST);
  return count ? tc_text_string(&names) : "none";
}

static void check_blocked_name(TiledTown *town, const char *name) {
  TcGuess guess = {.word = name};
  TC_EACH (const TiledArea, area, town->areas)
    if (consider_layers(area, &guess)) return;
  const TcTileMap *map = town->areas.items[0].map;
  TcIssue *issue = tc_tiled_report(town, TC_UNKNOWN_REFERENCE, tc_map_span(map),
                                   "The blocked layer %s is in no map. This one has %s.", TC_QUOTE(name),
                                   layer_names(town->arena, map));
  tc_suggest_at(town->issues, issue, &guess, 0);
  town->has_stopped = true;
}

/* A map may well have no walls. But not if it has a layer by nearly the name that the others use. */
static void check_for_layer_typo(TiledTown *town, const TiledArea *area) {
  for (int i = 0; i < area->map->all_layers.count; i++)
    if (is_named_as_blocked(town, area->map->all_layers.items[i]->name)) return;
  for (size_t i = 0; i < town->options.blocked_count; i++) {
    TcGuess guess = {.word = town->options.blocked[i]};
    consider_layers(area, &guess);
    if (!guess.best) continue;
    TcIssue *issue = tc_tiled_report(town, TC_UNKNOWN_REFERENCE, tc_map_span(area->map),
                                     "This map has no layer %s, so nothing in it blocks.", TC_QUOTE(guess.word));
    tc_set_severity(town->issues, issue, TC_WARNING);
    tc_suggest_at(town->issues, issue, &guess, 0);
    return;
  }
}

TcCells tc_tiled_footprint(TiledTown *town, TcArena *arena, const TcOutline *outline) {
  TcCells cells = {0};
  int64_t size = (int64_t)(outline->end.x - outline->first.x) * (outline->end.y - outline->first.y);
  if (!size ||
      !tc_tiled_spend(town, tc_object_span(outline->object), size * SHAPE_WORK * (1 + outline->object->points.count)))
    return cells;
  for (int y = outline->first.y; y < outline->end.y; y++)
    for (int x = outline->first.x; x < outline->end.x; x++)
      if (tc_outline_covers(outline, (TcCell){x, y})) *TC_PUSH(arena, cells) = (TcCell){x, y};
  return cells;
}

static void block_tiles(TcGrid *grid, const TcTileLayer *layer) {
  TcCell shift = {tc_tile_at(layer->layer->offset_x + 0.5), tc_tile_at(layer->layer->offset_y + 0.5)};
  for (int i = 0; i < grid->width * grid->height; i++) {
    if (!layer->tiles[i]) continue;
    TcCell cell = {i % grid->width + shift.x, i / grid->width + shift.y};
    if (tc_is_on_grid(grid, cell)) grid->ground[tc_cell_index(grid, cell)] = TC_WALL;
  }
}

static void build_walls(TiledTown *town, TiledArea *area) {
  TcGrid *grid = &area->grid;
  *grid = tc_new_grid(town->arena, area->map->width, area->map->height);
  TC_EACH (const TcTileLayer, layer, area->map->layers)
    if (is_blocked(town, layer->layer)) block_tiles(grid, layer);
  TC_EACH (const TcMapObject, object, area->map->objects) {
    if (!is_blocked(town, object->layer)) continue;
    TcArenaMark mark = tc_arena_mark(town->scratch);
    TcOutline outline = tc_outline_of(object, grid);
    TcCells cells = tc_tiled_footprint(town, town->scratch, &outline);
    TC_EACH (TcCell, cell, cells) grid->ground[tc_cell_index(grid, *cell)] = TC_WALL;
    tc_arena_rewind(town->scratch, mark);
  }
}

void tc_tiled_read_areas(TiledTown *town, const TcFile *files, size_t count) {
  TcMapReader reader = {.arena = town->arena,
                        .issues = town->issues,
                        .find_file = find_file,
                        .user = &(Files){town, files, count},
                        .can_lack_tilesets = true};
  for (size_t i = 0; i < count; i++) {
    if (tc_is_map_file_path(files[i].path) && !tc_is_map_path(files[i].path)) continue;
    const TcTileMap *map = tc_read_map_file(&reader, &files[i]);
    if (!map)
      town->has_stopped = true;
    else if (town->areas.count == MAX_AREAS)
      tc_tiled_refuse(town, tc_map_span(map), "1,000 files");
    else
      add_area(town, map, files[i].path);
  }
  if (!town->areas.count && !town->has_stopped) {
    tc_report(town->issues, TC_MAP_UNREADABLE, 0, NULL, "No map was given. Give .tmx or .tmj files.");
    town->has_stopped = true;
  }
  if (town->has_stopped) return;
  for (size_t i = 0; i < town->options.blocked_count; i++) check_blocked_name(town, town->options.blocked[i]);
  TC_EACH (TiledArea, area, town->areas) {
    if (town->has_stopped) return;
    check_for_layer_typo(town, area);
    build_walls(town, area);
  }
}
