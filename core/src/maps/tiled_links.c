#include "maps/tiled_links.h"

#include "base/paths.h"
#include "base/sort.h"

struct TcLinkedFile {
  TcTiledFile file;
  bool is_missing, has_failed;
  TcTileset tileset; /* If it is one. */
};

static const TcTileset EMPTY_TILESET = {.name = "", .object_alignment = ""};

static TcTileset read_tileset(const TcTiledFile *file, const TcJson *json) {
  TcTileset tileset = {.name = tc_tiled_text(file, json, "name", ""),
                       .object_alignment = tc_tiled_text(file, json, "objectalignment", "")};
  TcJson tiles = tc_json_member(json, "tiles");
  TC_JSON_EACH (tile, &tiles) {
    if (tile.key) return tileset; /* Before Tiled 1.2, these were only images, animations and terrains. */
    TcTileKind *kind = tc_add_tile_kind(file->reading->arena, &tileset, (uint32_t)tc_tiled_int(file, &tile, "id"));
    kind->class_name = tc_tiled_class(file, &tile, "");
    tc_read_tiled_properties(file, &tile, &kind->properties);
  }
  return tileset;
}

static void report_missing(const TcTiledFile *from, TcSpan span, const char *type, const char *path) {
  TcMapReader *reader = from->reading->reader;
  if (!reader->can_lack_tilesets || strcmp(type, "tileset") != 0) {
    tc_refuse_map(from->reading, TC_MAP_UNREADABLE, span, "The %s %s was not found.", type, TC_QUOTE(path));
    return;
  }
  TcIssue *issue = tc_report(reader->issues, TC_MAP_UNREADABLE, span.at, NULL,
                             "The tileset %s was not found, so its tiles have no class or properties.", TC_QUOTE(path));
  issue->span.length = span.length;
  tc_set_severity(reader->issues, issue, TC_WARNING);
}

static TcLinkedFile *read_linked_file(const TcTiledFile *from, TcSpan span, const char *type, const char *path) {
  TcMapReading *reading = from->reading;
  TcLinkedFile *linked = TC_NEW(reading->arena, TcLinkedFile, 1);
  linked->tileset = EMPTY_TILESET;
  const TcFile *file = reading->reader->find_file(reading->reader->user, path);
  linked->is_missing = !file;
  if (!file)
    report_missing(from, span, type, path);
  else if (tc_open_tiled_file(&linked->file, reading, reading->arena, file, type) && !strcmp(type, "tileset"))
    linked->tileset = read_tileset(&linked->file, &linked->file.root);
  linked->has_failed = reading->has_failed;
  return linked;
}

/* The file that an object's member names. NULL if it names none, or after a refusal. */
static TcLinkedFile *follow_link(const TcTiledFile *from, const TcJson *object, const char *key, const char *type) {
  TcMapReading *reading = from->reading;
  TcMapReader *reader = reading->reader;
  const char *written = tc_tiled_text(from, object, key, "");
  if (!*written || reading->has_failed) return NULL;
  const char *path = tc_join_path(reading->scratch, from->folder, written);
  reader->linked_file_indexes.arena = reader->arena;
  int index = tc_map_add(&reader->linked_file_indexes, tc_mix(tc_text_key(path), tc_text_key(type)),
                         reader->linked_files.count);
  if (index < 0) {
    TcLinkedFile *read = read_linked_file(from, tc_tiled_span(from, object), type, path);
    index = reader->linked_files.count;
    *TC_PUSH(reader->arena, reader->linked_files) = read;
  }
  TcLinkedFile *linked = reader->linked_files.items[index];
  if (linked->has_failed)
    tc_refuse_map(reading, TC_MAP_UNREADABLE, tc_tiled_span(from, object), "The %s %s %s.", type, TC_QUOTE(path),
                  linked->is_missing ? "was not found" : "cannot be read");
  linked->file.reading = reading;
  return reading->has_failed ? NULL : linked;
}

static int compare_first_ids(const void *left, const void *right) {
  const TcTileset *a = left, *b = right;
  return (a->first_id > b->first_id) - (a->first_id < b->first_id);
}

void tc_read_tilesets(const TcTiledFile *file) {
  TcMapReading *reading = file->reading;
  TcJson list = tc_tiled_list(file, &file->root, "tilesets");
  TC_JSON_EACH (json, &list) {
    int count = reading->map->tilesets.count + 1;
    if (!tc_check_map_count(reading, tc_tiled_span(file, &json), count, TC_MAX_MAP_TILESETS, "tilesets")) return;
    const TcLinkedFile *linked = follow_link(file, &json, "source", "tileset");
    TcTileset tileset = linked ? linked->tileset : read_tileset(file, &json);
    tileset.first_id = (TcTileId)tc_tiled_int(file, &json, "firstgid");
    tileset.file = linked;
    *TC_PUSH(reading->arena, reading->map->tilesets) = tileset;
  }
  TC_SORT(reading->scratch, reading->map->tilesets, compare_first_ids);
}

const TcTiledFile *tc_open_template(const TcTiledFile *file, const TcJson *object) {
  const TcLinkedFile *linked = follow_link(file, object, "template", "template");
  return linked ? &linked->file : NULL;
}

TcTileId tc_template_tile(const TcTiledFile *template_file, TcTileId tile) {
  TcJson json = tc_json_member(&template_file->root, "tileset");
  const TcLinkedFile *linked = follow_link(template_file, &json, "source", "tileset");
  /* Tiled adds a template's tileset to each map that uses it. */
  TC_EACH (const TcTileset, tileset, template_file->reading->map->tilesets)
    if (linked && tileset->file == linked)
      return tileset->first_id + tile - (TcTileId)tc_tiled_int(template_file, &json, "firstgid");
  return tile;
}
