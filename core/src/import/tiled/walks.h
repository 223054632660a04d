/* The shortest walks between places, by breadth-first search over the floor of all areas.
 *
 * A step goes to one of the four tiles beside, or along a link: through a door, either way, or between a blocked tile
 * that is a place and its entry. Such a tile is a node of its own, after those of the cells. */
#ifndef TC_TILED_WALKS_H
#define TC_TILED_WALKS_H

#include "import/tiled/town.h"

typedef struct TiledLink {
  int to, next; /* `next` is the index of the same node's next link, or -1. */
} TiledLink;

typedef struct TiledWalks {
  TiledTown *town;
  uint8_t *exits;    /* For each node: a bit for each side that is floor, and one if it has links. */
  uint16_t *widths;  /* For each node: its area's. */
  TcMap first_links; /* By node. */
  TC_LIST(TiledLink) links;
  int *steps; /* For each node: 1 more than the steps from the last search's start, or 0. */
  int *queue;
  int reached; /* How many nodes the last search left in the queue. */
} TiledWalks;

TiledWalks tc_tiled_new_walks(TiledTown *town);
/* Finds the steps from a place to everywhere. */
void tc_tiled_search_from(TiledWalks *walks, const TiledPlace *start);
/* From the last search's start. -1 if there is no way. */
int tc_tiled_steps_to(const TiledWalks *walks, const TiledPlace *place);
/* Writes a route's `path`, from a place back to that start. */
void tc_tiled_put_path(TiledWalks *walks, TcText *out, const TiledPlace *from);

#endif
