#include "import/stardew/walking/routes.h"

#include "import/stardew/walking/walks.h"
#include "maps/floor_plan.h"
#include "json/writer.h"

enum { MOST_MAPS_NAMED = 12 };

struct SdvRoute {
  const TcSymbol *from, *to;
  const SdvWalk *walk;
};

void tc_sdv_add_route(SdvMod *mod, SdvRoutes *routes, const TcSymbol *from, const TcSymbol *to, const SdvWalk *walk) {
  if (from == to || !walk->minutes) return;
  int index = tc_map_add(&routes->index_by_ends, tc_mix(tc_address_key(from), tc_address_key(to)), routes->list.count);
  if (index < 0)
    *TC_PUSH(mod->arena, routes->list) = (SdvRoute){.from = from, .to = to, .walk = walk};
  else if (walk->minutes < routes->list.items[index].walk->minutes)
    routes->list.items[index].walk = walk;
}

static void put_route(TcText *out, const SdvRoute *route) {
  tc_start_line(out);
  tc_open_object(out, NULL);
  tc_put_symbol(out, "from", route->from);
  tc_put_symbol(out, "to", route->to);
  tc_put_int(out, "minutes", route->walk->minutes);
  tc_put_bool(out, "oneWay", true);
  if (!route->walk->is_exact) tc_put_string(out, "notes", "The time is a guess.");
  if (route->walk->legs.count) {
    tc_open_array(out, "path");
    TC_EACH (const SdvWalkedLeg, leg, route->walk->legs) tc_put_path_leg(out, TC_ID(leg->map), leg->cells);
    tc_close_array(out);
  }
  tc_close_object(out);
}

void tc_sdv_put_routes(TcText *out, const SdvRoutes *routes) {
  tc_append(out, ",\n\"directRoutes\":true");
  tc_start_line(out);
  tc_open_array(out, "routes");
  TC_EACH (const SdvRoute, route, routes->list) put_route(out, route);
  tc_close_array(out);
}

void tc_sdv_put_floor_plans(const SdvMod *mod, TcText *out) {
  tc_start_line(out);
  tc_open_array(out, "floorPlans");
  TC_EACH (SdvLocation *const, location, mod->locations)
    if ((*location)->drawn_map) tc_put_floor_plan(out, TC_ID((*location)->name), &(*location)->drawn_map->grid);
  tc_close_array(out);
}

const char *tc_sdv_describe_unknown_maps(const SdvMod *mod) {
  SdvStrings names = {0};
  TC_EACH (SdvLocation *const, location, mod->locations)
    if ((*location)->is_visited && !(*location)->drawn_map) *TC_PUSH(mod->arena, names) = (*location)->name->text;
  if (!names.count) return NULL;
  TcText text = {.arena = mod->arena};
  tc_append(&text, "No tile or warp is checked, and walking times are guessed, on the maps that were not given or "
                   "could not be read: ");
  int named = tc_min(names.count, MOST_MAPS_NAMED);
  for (int i = 0; i < named; i++) {
    tc_append_separator(&text, i, named + (names.count > named), "and");
    tc_append(&text, tc_shorten(&(TcPhrase){0}, names.items[i]));
  }
  if (names.count > named) tc_format(&text, " and %d more", names.count - named);
  tc_append(&text, tc_sdv_has_game(mod) ? ". Add other mods' with --with."
                                        : ". Add the game's with --game, and other mods' with --with.");
  return tc_text_string(&text);
}
