#include "import/tiled/footing.h"

#include "import/tiled/areas.h"
#include "maps/flood_fill.h"

/* Trying a cell's sides, in each pass, costs about this many visits to a cell. */
enum { FOOTING_WORK = 5 };

/* A part of the floor that can be walked without a door. */
typedef struct {
  int size, place_count;
  const TiledPlace *last_counted;
} Room;

typedef struct {
  TiledTown *town;
  const TcGrid *grid;
  TC_LIST(Room) rooms;
  int *room_of; /* For each cell: 0 for a wall, or else 1 more than its room's index. */
  int *steps;   /* For each cell: 1 more than the steps from the nearest place on the floor, or 0. */
  TcFloodFill fill;
} Floor;

/* What makes one footing better than another, the weightiest first. Less is better. */
typedef struct {
  int64_t by[4];
} Rank;

static const TcCell SIDES[] = {{0, 0}, {0, 1}, {-1, 0}, {1, 0}, {0, -1}};

static TcCell beside(TcCell cell, int side) { return (TcCell){cell.x + SIDES[side].x, cell.y + SIDES[side].y}; }

static bool is_floor(const TcGrid *grid, TcCell cell) {
  return tc_is_on_grid(grid, cell) && grid->ground[tc_cell_index(grid, cell)] == TC_FLOOR;
}

static bool is_passable(const void *grid, TcCell cell) { return is_floor(grid, cell); }

static Room *room_at(Floor *floor, TcCell cell) {
  int index = tc_cell_index(floor->grid, cell);
  if (!floor->room_of[index]) {
    floor->room_of[index] = floor->rooms.count + 1;
    floor->fill.queue[0] = index;
    Room room = {.size = tc_flood_fill(&floor->fill, floor->room_of, 1, 0)};
    *TC_PUSH(floor->town->arena, floor->rooms) = room;
  }
  return &floor->rooms.items[floor->room_of[index] - 1];
}

static bool is_better(const Rank *a, const Rank *b) {
  for (int i = 0; i < TC_COUNT(a->by); i++)
    if (a->by[i] != b->by[i]) return a->by[i] < b->by[i];
  return false;
}

/* The choice is right only once every place has been counted in the rooms that it touches. */
static void choose_footing(Floor *floor, TiledPlace *place, bool counts_in_rooms) {
  TiledTown *town = floor->town;
  TcArenaMark mark = tc_arena_mark(town->scratch);
  TcOutline outline = tc_outline_of(place->object, floor->grid);
  TcCells cells = tc_tiled_footprint(town, town->scratch, &outline);
  if (!cells.count && tc_is_on_grid(floor->grid, outline.middle)) *TC_PUSH(town->scratch, cells) = outline.middle;
  if (!tc_tiled_spend(town, tc_object_span(place->object), (int64_t)cells.count * FOOTING_WORK)) cells.count = 0;
  bool is_on_floor = false;
  TC_EACH (TcCell, cell, cells) is_on_floor = is_on_floor || is_floor(floor->grid, *cell);

  Rank best = {{INT64_MAX}};
  place->cell = cells.count && !tc_is_on_grid(floor->grid, outline.middle) ? cells.items[0] : outline.middle;
  TC_EACH (TcCell, cell, cells) {
    for (int side = 0; side < (is_on_floor ? 1 : TC_COUNT(SIDES)); side++) {
      TcCell entry = beside(*cell, side);
      if (!is_floor(floor->grid, entry)) continue;
      Room *room = room_at(floor, entry);
      if (counts_in_rooms && room->last_counted != place) room->place_count++;
      room->last_counted = place;
      int64_t x = cell->x - outline.middle.x, y = cell->y - outline.middle.y;
      Rank rank = {{-room->place_count, -room->size, x * x + y * y, floor->steps[tc_cell_index(floor->grid, entry)]}};
      if (!is_better(&rank, &best)) continue;
      best = rank;
      place->cell = *cell;
      place->entry = entry;
      place->floor_size = room->size;
    }
  }
  tc_arena_rewind(town->scratch, mark);
}

static void measure_from_places_on_floor(const Floor *floor, const TiledPlace *first, const TiledPlace *end) {
  int count = 0;
  for (const TiledPlace *place = first; place < end; place++) {
    if (!is_floor(floor->grid, place->cell) || floor->steps[tc_cell_index(floor->grid, place->cell)]) continue;
    floor->fill.queue[count] = tc_cell_index(floor->grid, place->cell);
    floor->steps[floor->fill.queue[count++]] = 1;
  }
  tc_flood_fill(&floor->fill, floor->steps, count, 1);
}

/* For the places of one area. */
static void find_footing_in_area(TiledTown *town, TiledPlace *first, TiledPlace *end) {
  TcArenaMark mark = tc_arena_mark(town->scratch);
  const TcGrid *grid = &first->area->grid;
  int size = grid->width * grid->height;
  Floor floor = {
      .town = town,
      .grid = grid,
      .room_of = TC_NEW(town->scratch, int, size),
      .steps = TC_NEW(town->scratch, int, size),
      .fill = {.grid = grid, .is_passable = is_passable, .map = grid, .queue = TC_NEW(town->scratch, int, size)}};
  for (TiledPlace *place = first; place < end; place++) choose_footing(&floor, place, true);
  measure_from_places_on_floor(&floor, first, end);
  for (TiledPlace *place = first; place < end; place++) choose_footing(&floor, place, false);
  tc_arena_rewind(town->scratch, mark);
}

void tc_tiled_find_footing(TiledTown *town) {
  TiledPlace *places = town->places.items;
  for (int first = 0, end = 0; first < town->places.count; first = end) {
    while (end < town->places.count && places[end].area == places[first].area) end++;
    find_footing_in_area(town, places + first, places + end);
  }
}
