#include "import/stardew/walking/tile_paths.h"

#include "base/numbers.h"
#include "base/queue.h"
#include "maps/flood_fill.h"

#include <stdlib.h>

/* In the order that the game tries them. */
static const TcCell directions[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
/* Scores are raised by more than any terrain preference and bonus can take off, since the queue's keys are never
 * negative. */
enum { DIRECTION_COUNT = 4, STRAIGHT_LINE_BONUS = 2, SCORE_OFFSET = 16, COST_PER_STEP = 8 };

typedef struct SdvTilePaths {
  int *regions; /* By cell. Passable tiles with a path between them have the same number, and the others have 0. */
  TC_LIST(TcCells) found;
  TcMap index_by_ends;
} SdvTilePaths;

static TcCell step_from(TcCell cell, int direction) {
  return (TcCell){cell.x + directions[direction].x, cell.y + directions[direction].y};
}

static int distance(TcCell a, TcCell b) { return abs(a.x - b.x) + abs(a.y - b.y); }

static bool is_passable_on(const void *map, TcCell cell) { return tc_sdv_is_passable(map, cell); }

static SdvTilePaths *paths_of(SdvMod *mod, SdvMap *map) {
  if (map->paths) return map->paths;
  int cells = map->grid.width * map->grid.height;
  map->paths = TC_NEW(mod->arena, SdvTilePaths, 1);
  *map->paths = (SdvTilePaths){.regions = TC_NEW(mod->arena, int, cells), .index_by_ends = {.arena = mod->arena}};
  TcArenaMark mark = tc_arena_mark(mod->scratch);
  TcFloodFill fill = {
      .grid = &map->grid, .is_passable = is_passable_on, .map = map, .queue = TC_NEW(mod->scratch, int, cells)};
  int *regions = map->paths->regions;
  for (int i = 0; i < cells; i++) {
    if (map->preference[i] == SDV_BLOCKED || regions[i]) continue;
    regions[i] = i + 1;
    fill.queue[0] = i;
    tc_flood_fill(&fill, regions, 1, 0);
  }
  tc_arena_rewind(mod->scratch, mark);
  return map->paths;
}

static int region_at(const SdvMap *map, TcCell cell) {
  return tc_is_on_grid(&map->grid, cell) ? map->paths->regions[tc_cell_index(&map->grid, cell)] : 0;
}

bool tc_sdv_are_joined(SdvMod *mod, SdvMap *map, TcCell from, TcCell to) {
  paths_of(mod, map);
  for (int i = 0; i < DIRECTION_COUNT; i++) {
    int region = region_at(map, step_from(from, i));
    for (int j = 0; region && j < DIRECTION_COUNT; j++)
      if (region == region_at(map, step_from(to, j))) return true;
  }
  return distance(from, to) <= 1;
}

typedef struct {
  TcCell cell;
  int parent;
  uint8_t steps; /* It wraps round, as the game's does. */
} Node;

typedef struct {
  const SdvMap *map;
  TcCell goal;
  Node *nodes;
  int node_count;
  TcQueue queue;
  int *best_scores; /* By cell: 0 until it is queued, and -1 once it is expanded. */
} Search;

static void expand(Search *search, int parent, TcCell last_expanded) {
  const SdvMap *map = search->map;
  Node from = search->nodes[parent];
  for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
    Node node = {.cell = step_from(from.cell, direction), .parent = parent, .steps = (uint8_t)(from.steps + 1)};
    bool is_passable = tc_sdv_is_passable(map, node.cell);
    int score = SCORE_OFFSET + node.steps + distance(node.cell, search->goal);
    bool is_in_line = directions[direction].x ? node.cell.y == last_expanded.y : node.cell.x == last_expanded.x;
    if (is_in_line) score -= STRAIGHT_LINE_BONUS;
    if (is_passable) {
      int index = tc_cell_index(&map->grid, node.cell);
      score -= map->preference[index];
      if (search->best_scores[index] && search->best_scores[index] <= score) continue;
      search->best_scores[index] = score;
    } else if (distance(node.cell, search->goal)) {
      continue;
    }
    /* Nodes are numbered as they are queued, so of two with one score the earlier comes first. */
    search->nodes[search->node_count] = node;
    tc_queue_push(&search->queue, score, search->node_count++);
  }
}

/* The node at the goal, which must have a path to it. */
static int find_goal(Search *search) {
  TcCell last_expanded = search->nodes[0].cell;
  for (int node = 0;; node = tc_queue_pop(&search->queue)) {
    TcCell cell = search->nodes[node].cell;
    if (!distance(cell, search->goal)) return node;
    if (tc_is_on_grid(&search->map->grid, cell)) {
      int *score = &search->best_scores[tc_cell_index(&search->map->grid, cell)];
      if (*score < 0) continue;
      *score = -1;
    }
    expand(search, node, last_expanded);
    last_expanded = cell;
  }
}

static TcCells search_path(SdvMod *mod, const SdvMap *map, TcCell from, TcCell to) {
  TcArenaMark mark = tc_arena_mark(mod->scratch);
  int cells = map->grid.width * map->grid.height, most_nodes = DIRECTION_COUNT * (cells + 1) + 1;
  Search search = {
      .map = map,
      .goal = to,
      .nodes = tc_allocate(mod->scratch, (size_t)most_nodes * sizeof(Node)),
      .queue = {.entries = tc_allocate(mod->scratch, (size_t)most_nodes * sizeof(uint64_t)), .capacity = most_nodes},
      .best_scores = TC_NEW(mod->scratch, int, cells)};
  search.nodes[search.node_count++] = (Node){.cell = from, .parent = -1};
  int goal = find_goal(&search);
  TcCells path = {0};
  for (int node = goal; node >= 0; node = search.nodes[node].parent) path.count++;
  path.items = TC_NEW(mod->arena, TcCell, path.count);
  for (int node = goal, i = path.count; node >= 0; node = search.nodes[node].parent)
    path.items[--i] = search.nodes[node].cell;
  tc_sdv_spend(mod, (size_t)cells / COST_PER_STEP + (size_t)(search.node_count + path.count) * COST_PER_STEP);
  tc_arena_rewind(mod->scratch, mark);
  return path;
}

TcCells tc_sdv_find_tile_path(SdvMod *mod, SdvMap *map, TcCell from, TcCell to) {
  if (tc_sdv_is_over_budget(mod) || !tc_sdv_are_joined(mod, map, from, to)) return (TcCells){0};
  SdvTilePaths *paths = map->paths;
  uint64_t ends = tc_mix(tc_pair_key(from.x, from.y), tc_pair_key(to.x, to.y));
  int index = tc_map_add(&paths->index_by_ends, ends, paths->found.count);
  if (index >= 0) return paths->found.items[index];
  TcCells path = search_path(mod, map, from, to);
  *TC_PUSH(mod->arena, paths->found) = path;
  return path;
}
