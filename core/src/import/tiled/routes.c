#include "import/tiled/routes.h"

#include "contract/contract.h"
#include "import/tiled/walks.h"
#include "json/writer.h"

/* Two of these, or one and any walk, add up to no walk's minutes. */
enum { NO_WAY = 1 << 29 };
/* Writing a step of a path costs about this many visits to a cell. */
enum { PATH_WORK = 10 };

static int minutes_for(const TiledTown *town, int steps) {
  double minutes = steps / town->options.tiles_per_minute;
  return minutes > TC_MAX_ROUTE_MINUTES ? TC_MAX_ROUTE_MINUTES + 1 : tc_max(1, tc_round_up(minutes));
}

/* The minutes from the search's start to each other location. */
static const int *measure(TiledTown *town, const TiledWalks *walks, const TiledPlace *start) {
  int *minutes = TC_NEW(town->arena, int, town->places.count);
  for (int i = 0; i < town->places.count; i++) {
    TiledPlace *place = &town->places.items[i];
    int steps = tc_tiled_steps_to(walks, place);
    if (steps >= 0) place->group = start->group;
    minutes[i] = steps < 0 || place == start || !place->id ? NO_WAY : minutes_for(town, steps);
  }
  return minutes;
}

/* The search begins at `stop`, since the last pair's stop is often this one's too. */
static bool has_stop_between(const int *from_a, const int *from_b, int count, int minutes, int *stop) {
  for (int tries = 0; minutes > 1 && tries < count; tries++, *stop = *stop + 1 == count ? 0 : *stop + 1)
    if (from_a[*stop] + from_b[*stop] == minutes) return true;
  return false;
}

static void put_route(TiledWalks *walks, TcText *out, const TiledPlace *from, const TiledPlace *to, int minutes) {
  TiledTown *town = walks->town;
  TcSpan span = tc_object_span(to->object);
  if (minutes > TC_MAX_ROUTE_MINUTES) tc_tiled_refuse(town, span, "a million minutes between two places");
  if (!tc_tiled_spend(town, span, (int64_t)tc_tiled_steps_to(walks, from) * PATH_WORK)) return;
  tc_start_line(out);
  tc_open_object(out, NULL);
  tc_put_string(out, "from", from->id);
  tc_put_string(out, "to", to->id);
  tc_put_int(out, "minutes", minutes);
  tc_tiled_put_path(walks, out, from);
  tc_close_object(out);
}

/* Each search costs as much as the floor that it reaches, so too much work is known before most of it is done. */
static void spend_for_group(TiledTown *town, const TiledWalks *walks, const TiledPlace *first) {
  int64_t locations = 0;
  TC_EACH (const TiledPlace, place, town->places) locations += place->id && tc_tiled_steps_to(walks, place) >= 0;
  tc_tiled_spend(town, tc_map_span(first->area->map), locations * walks->reached);
}

int tc_tiled_put_routes(TiledTown *town, TcText *out) {
  TiledWalks walks = tc_tiled_new_walks(town);
  TiledPlace *places = town->places.items;
  int place_count = town->places.count, route_count = 0, stop = 0;
  const int **minutes = TC_NEW(town->arena, const int *, place_count);
  for (int i = 0; i < place_count; i++) places[i].group = TILED_NO_GROUP;
  for (int to = 0; to < place_count && !town->has_stopped; to++) {
    if (!places[to].id) continue;
    tc_tiled_search_from(&walks, &places[to]);
    if (places[to].group == TILED_NO_GROUP) {
      places[to].group = to;
      spend_for_group(town, &walks, &places[to]);
    }
    minutes[to] = measure(town, &walks, &places[to]);
    for (int from = 0; from < to; from++) {
      int walk = minutes[to][from];
      if (walk == NO_WAY || has_stop_between(minutes[from], minutes[to], place_count, walk, &stop)) continue;
      if (++route_count > TILED_MAX_ROUTES)
        tc_tiled_refuse(town, tc_object_span(places[to].object),
                        "200,000 routes, as each two places that are within a minute's walk need one");
      put_route(&walks, out, &places[from], &places[to], walk);
    }
  }
  return route_count;
}
