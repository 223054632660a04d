#include "search/space/side.h"

#include "base/spelling.h"
#include "rules/conditions.h"

static void add_weather_keys(const TcContract *contract, const TcWhen *when, uint64_t *keys) {
  for (int type = 0; when->weather.at && type < contract->weather_type_count; type++)
    keys[type] = tc_mix(keys[type], tc_allows_weather(when->weather, type, tc_weather_like(contract, type)));
  TC_EACH (const TcWhen, alternative, when->any_of) add_weather_keys(contract, alternative, keys);
}

static uint64_t key_of_ends(int a, int b) { return tc_pair_key(tc_min(a, b), tc_max(a, b)); }

static void index_closures(TcArena *arena, TcSide *side) {
  const TcContract *contract = side->world->contract;
  TcMap windows = {.arena = arena};
  TC_EACH (const int, index, contract->closable_routes) {
    const TcRoute *route = &contract->routes.items[*index];
    uint64_t ends = key_of_ends(route->from.symbol->place, route->to.symbol->place);
    if (tc_map_add(&side->closable_routes_by_ends, ends, side->closable_routes.count) == TC_NONE)
      *TC_PUSH(arena, side->closable_routes) = (TcIndexes){0};
    TcIndexes *routes = &side->closable_routes.items[tc_map_get(&side->closable_routes_by_ends, ends)];
    *TC_PUSH(arena, *routes) = *index;
    TC_EACH (const TcClosure, closure, route->closures) {
      if (closure->record.is_invalid) continue;
      add_weather_keys(contract, &closure->when, side->closure_keys);
      if (tc_map_add(&windows, tc_pair_key(closure->window.start, closure->window.end), 0) == TC_NONE)
        *TC_PUSH(arena, side->closure_windows) = closure->window;
    }
  }
}

TcSide tc_index_side(TcArena *arena, TcWorld *world) {
  const TcContract *contract = world->contract;
  TcSide side = {.world = world,
                 .groups_by_flag = TC_NEW(arena, TcIndexes, contract->flags.count),
                 .group_keys = TC_NEW(arena, uint64_t, contract->exclusive_flags.count),
                 .closable_routes_by_ends = {.arena = arena}};
  for (int group = 0; group < contract->exclusive_flags.count; group++) {
    TC_EACH (const TcName, name, contract->exclusive_flags.items[group]) {
      *TC_PUSH(arena, side.groups_by_flag[name->symbol->flag]) = group;
      side.group_keys[group] += tc_text_key(name->symbol->text);
    }
  }
  TC_EACH (const TcExpectation, expectation, contract->expectations) {
    if (!expectation->record.is_invalid) add_weather_keys(contract, &expectation->when, side.expectation_keys);
  }
  index_closures(arena, &side);
  return side;
}

TcIndexes tc_closable_routes_between(const TcSide *side, int from, int to) {
  int index = tc_map_get(&side->closable_routes_by_ends, key_of_ends(from, to));
  return index == TC_NONE ? (TcIndexes){0} : side->closable_routes.items[index];
}

static int common_multiple(int a, int64_t b) {
  int64_t multiple = b;
  while (multiple % a && multiple < TC_MAX_DAY) multiple += b;
  return multiple < TC_MAX_DAY ? (int)multiple : TC_MAX_DAY;
}

int tc_common_cycle(int days, const TcCalendar *calendar) {
  return common_multiple(common_multiple(calendar->weekday_count, days),
                         (int64_t)calendar->season_count * calendar->days_per_season);
}

static bool heeds_dates(const TcWhen *when) {
  if (!when) return false;
  TC_EACH (const TcWhen, alternative, when->any_of) {
    if (heeds_dates(alternative)) return true;
  }
  return when->seasons.at || when->dates.at;
}

bool tc_npc_heeds_dates(const TcNpc *npc) {
  bool heeds = heeds_dates(npc->present_when);
  TC_EACH (const TcVariant, variant, npc->schedule.variants) heeds |= heeds_dates(&variant->when);
  TC_EACH_BLOCK (block, npc) heeds |= heeds_dates(block->when);
  return heeds;
}

bool tc_routes_heed_dates(const TcContract *contract) {
  bool heeds = false;
  TC_EACH (const int, route, contract->closable_routes) {
    TC_EACH (const TcClosure, closure, contract->routes.items[*route].closures) heeds |= heeds_dates(&closure->when);
  }
  return heeds;
}

bool tc_town_heeds_dates(const TcContract *contract) {
  bool heeds = tc_routes_heed_dates(contract);
  TC_EACH (const TcExpectation, expectation, contract->expectations) heeds |= heeds_dates(&expectation->when);
  TC_EACH (const TcNpc, npc, contract->npcs) heeds |= tc_npc_heeds_dates(npc);
  return heeds;
}
