/* A tbin map gives its tiles and all its kinds of property, and every prefix of it is refused. */
#include "harness.h"

#include "maps/map_file.h"

#include <stdio.h>
#include <stdlib.h>

static bool has(TcMapProperties properties, const char *name, const char *value) {
  const char *found = tc_map_property(properties, name);
  return found && !strcmp(found, value);
}

static void check_shed(const TcTileMap *map) {
  CHECK(map && map->width == 3 && map->height == 2);
  CHECK(has(map->properties, "Warp", "1 2 Town 3 4") && has(map->properties, "Outdoors", "true"));
  CHECK(has(map->properties, "Floor", "-7") && has(map->properties, "Light", "0.1"));
  CHECK(has(map->properties, "Sign", "caf\xef\xbf\xbd"));

  const TcTileId *back = tc_find_tile_layer(map, "Back")->tiles;
  TcTileId ground = tc_find_tileset(map, "ground")->first_id, things = tc_find_tileset(map, "things")->first_id;
  CHECK(back[0] == ground + 1 && back[1] == things + 2 && back[2] == ground + 1 && !back[3]);

  /* This layer is smaller than the map, and its first tile is past the size that its sheet states. */
  const TcTileId *buildings = tc_find_tile_layer(map, "Buildings")->tiles;
  CHECK(has(tc_tile_properties(map, buildings[0]), "Passable", "T"));
  CHECK(!tc_tile_properties(map, buildings[2]).count && !buildings[5]);

  const TcMapObject *objects = map->objects.items;
  CHECK(map->objects.count == 2 && objects[0].x == 1 && has(objects[0].properties, "Water", "false"));
  CHECK(!strcmp(objects[1].name, "TileData") && !strcmp(objects[1].layer_name, "Buildings"));
  CHECK(objects[1].x == 2 && objects[1].y == 0 && has(objects[1].properties, "Action", "Door"));
}

static void read_each_prefix(void *heap) {
  TcInput whole = read_file("tests/fixtures/maps/shed.tbin");
  for (size_t size = 0; size <= whole.size; size++) {
    TcArena arena = tc_arena(heap);
    TcIssues issues = {.arena = &arena};
    TcFile file = {.path = "shed.tbin", .content = {tc_copy(&arena, whole.bytes, size), size}};
    const TcTileMap *map = tc_read_map_file(&(TcMapReader){.arena = &arena, .issues = &issues}, &file);
    if (size == whole.size)
      check_shed(map);
    else
      CHECK(!map && issues.list.count == 1 && issues.list.items[0]->code == TC_MAP_UNREADABLE);
    tc_arena_free(&arena);
  }
  printf("tbin: %zu prefixes\n", whole.size);
  free((void *)whole.bytes);
}

int main(void) {
  TcHeap heap = {.allocator = tc_allocator_or_default(NULL)};
  CHECK(tc_try(&heap, read_each_prefix, &heap));
  return 0;
}
