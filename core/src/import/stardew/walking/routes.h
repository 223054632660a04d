/* The contract's routes and floor plans. The game plans each walk whole, so there is a direct route for each pair of
 * places that some NPC walks between. */
#ifndef TC_STARDEW_ROUTES_H
#define TC_STARDEW_ROUTES_H

#include "import/stardew/npc.h"

typedef struct SdvRoute SdvRoute;

/* Zeroed but for the map's arena, it is empty. */
typedef struct SdvRoutes {
  TC_LIST(SdvRoute) list;
  TcMap index_by_ends;
} SdvRoutes;

/* Of several walks between the same places, the quickest is kept, so that no day is later than it was timed to be. */
void tc_sdv_add_route(SdvMod *mod, SdvRoutes *routes, const TcSymbol *from, const TcSymbol *to, const SdvWalk *walk);
void tc_sdv_put_routes(TcText *out, const SdvRoutes *routes);
void tc_sdv_put_floor_plans(const SdvMod *mod, TcText *out);
/* A sentence that names the maps which NPCs go to and which are not known, or NULL if there are none. */
const char *tc_sdv_describe_unknown_maps(const SdvMod *mod);

#endif
