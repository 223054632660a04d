#include "import/tiled/walks.h"

#include "base/sort.h"
#include "maps/floor_plan.h"
#include "json/writer.h"

#include <stdlib.h>

enum { LEFT, RIGHT, UP, DOWN, SIDE_COUNT, HAS_LINKS = 1 << SIDE_COUNT };

static int node_of_cell(const TiledArea *area, TcCell cell) {
  return area->first_node + tc_cell_index(&area->grid, cell);
}

static bool is_on_floor(const TiledPlace *place) {
  return place->floor_size && place->cell.x == place->entry.x && place->cell.y == place->entry.y;
}

static int node_of(const TiledTown *town, const TiledPlace *place) {
  return is_on_floor(place) ? node_of_cell(place->area, place->cell)
                            : town->cell_count + (int)(place - town->places.items);
}

static int node_beside(const TiledWalks *walks, int node, int side) {
  int distance = side < UP ? 1 : walks->widths[node];
  return side == LEFT || side == UP ? node - distance : node + distance;
}

static void add_area(TiledWalks *walks, const TiledArea *area) {
  int width = area->grid.width, height = area->grid.height;
  const uint8_t *ground = area->grid.ground;
  for (int y = 0, node = area->first_node; y < height; y++) {
    for (int x = 0; x < width; x++, node++, ground++) {
      walks->widths[node] = (uint16_t)width;
      walks->exits[node] =
          (uint8_t)((x > 0 && ground[-1] == TC_FLOOR) << LEFT | (x + 1 < width && ground[1] == TC_FLOOR) << RIGHT |
                    (y > 0 && ground[-width] == TC_FLOOR) << UP |
                    (y + 1 < height && ground[width] == TC_FLOOR) << DOWN);
    }
  }
}

static void add_link(TiledWalks *walks, int from, int to) {
  int index = walks->links.count, first = tc_map_add(&walks->first_links, (uint64_t)from, index);
  *TC_PUSH(walks->town->arena, walks->links) = (TiledLink){.to = to, .next = -1};
  walks->exits[from] |= HAS_LINKS;
  if (first < 0) return;
  walks->links.items[index].next = walks->links.items[first].next;
  walks->links.items[first].next = index;
}

static void join(TiledWalks *walks, int a, int b) {
  add_link(walks, a, b);
  add_link(walks, b, a);
}

TiledWalks tc_tiled_new_walks(TiledTown *town) {
  int count = town->cell_count + town->places.count;
  TiledWalks walks = {.town = town,
                      .exits = TC_NEW(town->arena, uint8_t, count),
                      .widths = TC_NEW(town->arena, uint16_t, count),
                      .first_links = {.arena = town->arena},
                      .steps = TC_NEW(town->arena, int, count),
                      .queue = TC_NEW(town->arena, int, count + 1)};
  TC_EACH (const TiledArea, area, town->areas) add_area(&walks, area);
  TC_EACH (const TiledPlace, place, town->places) {
    if (!place->floor_size) continue;
    if (!is_on_floor(place)) join(&walks, node_of(town, place), node_of_cell(place->area, place->entry));
    if (place->leads_to && place->leads_to->floor_size)
      join(&walks, node_of(town, place), node_of(town, place->leads_to));
  }
  return walks;
}

static int first_link(const TiledWalks *walks, int node) {
  return walks->exits[node] & HAS_LINKS ? tc_map_get(&walks->first_links, (uint64_t)node) : -1;
}

void tc_tiled_search_from(TiledWalks *walks, const TiledPlace *start) {
  int *steps = walks->steps, *queue = walks->queue, count = 1;
  for (int i = 0; i < walks->reached; i++) steps[queue[i]] = 0;
  queue[0] = node_of(walks->town, start);
  steps[queue[0]] = 1;
  for (int next = 0; next < count; next++) {
    int node = queue[next], exits = walks->exits[node], further = steps[node] + 1;
    int width = walks->widths[node];
    const int offsets[] = {[LEFT] = -1, [RIGHT] = 1, [UP] = -width, [DOWN] = width};
    /* This has no branches, which scattered walls would mispredict. A closed side leads to the node itself. */
    for (int side = 0; side < SIDE_COUNT; side++) {
      int to = node + offsets[side] * (exits >> side & 1), is_new = !steps[to];
      steps[to] += further * is_new;
      queue[count] = to;
      count += is_new;
    }
    if (!(exits & HAS_LINKS)) continue;
    for (int link = first_link(walks, node); link >= 0; link = walks->links.items[link].next) {
      int to = walks->links.items[link].to;
      if (steps[to]) continue;
      steps[to] = further;
      queue[count++] = to;
    }
  }
  walks->reached = count;
}

int tc_tiled_steps_to(const TiledWalks *walks, const TiledPlace *place) {
  return walks->steps[node_of(walks->town, place)] - 1;
}

/* The node that is a step nearer to the start. It keeps to `side` while it can, for a path with few corners. */
static int step_back(const TiledWalks *walks, int node, int *side) {
  int wanted = walks->steps[node] - 1;
  for (int tries = 0; tries < SIDE_COUNT; tries++, *side = (*side + 1) % SIDE_COUNT)
    if (walks->exits[node] & 1 << *side && walks->steps[node_beside(walks, node, *side)] == wanted)
      return node_beside(walks, node, *side);
  int link = first_link(walks, node);
  while (walks->steps[walks->links.items[link].to] != wanted) link = walks->links.items[link].next;
  return walks->links.items[link].to;
}

static const TiledArea *locate(const TiledTown *town, int node, TcCell *cell) {
  if (node >= town->cell_count) {
    const TiledPlace *place = &town->places.items[node - town->cell_count];
    *cell = place->cell;
    return place->area;
  }
  const TiledArea *area = &town->areas.items[TC_UPPER_BOUND(town->areas, first_node, node) - 1];
  *cell = tc_cell_of_index(&area->grid, node - area->first_node);
  return area;
}

static bool are_beside(TcCell a, TcCell b) { return abs(a.x - b.x) + abs(a.y - b.y) <= 1; }

void tc_tiled_put_path(TiledWalks *walks, TcText *out, const TiledPlace *from) {
  TcArena *scratch = walks->town->scratch;
  TcArenaMark mark = tc_arena_mark(scratch);
  const TiledArea *area = from->area;
  TcCells leg = {0};
  *TC_PUSH(scratch, leg) = from->cell;
  tc_open_array(out, "path");
  for (int node = node_of(walks->town, from), side = LEFT; walks->steps[node] > 1;) {
    node = step_back(walks, node, &side);
    TcCell cell;
    const TiledArea *next_area = locate(walks->town, node, &cell);
    if (next_area != area || !are_beside(cell, leg.items[leg.count - 1])) {
      tc_put_path_leg(out, area->name, leg);
      area = next_area;
      leg.count = 0;
    }
    *TC_PUSH(scratch, leg) = cell;
  }
  tc_put_path_leg(out, area->name, leg);
  tc_close_array(out);
  tc_arena_rewind(scratch, mark);
}
