/* Writes grids, and walks across them, as the contract's records. */
#ifndef TC_MAPS_FLOOR_PLAN_H
#define TC_MAPS_FLOOR_PLAN_H

#include "base/text.h"
#include "maps/grid.h"

/* One item of "floorPlans". */
void tc_put_floor_plan(TcText *out, const char *area, const TcGrid *grid);
/* One item of a route's "path". `cells` is every cell of a walk, in order; only its ends and corners are written. */
void tc_put_path_leg(TcText *out, const char *area, TcCells cells);

#endif
