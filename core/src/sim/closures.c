#include "sim/closures.h"

static bool is_in_force(const TcContract *contract, const TcCompiledScenario *compiled, const TcClosure *closure,
                        int minute, int *until) {
  int day;
  return tc_is_in_daily_window(closure->window, minute, &day, until) &&
         tc_holds_at(contract, compiled, &closure->when, day, minute, until);
}

bool tc_is_route_closed(const TcContract *contract, const TcCompiledScenario *compiled, const TcRoute *route,
                        int minute, int *until) {
  TC_EACH (const TcClosure, closure, route->closures) {
    if (!closure->record.is_invalid && is_in_force(contract, compiled, closure, minute, until)) return true;
  }
  return false;
}

TcClosedRoutes tc_closed_routes(const TcContract *contract, const TcCompiledScenario *compiled, int minute,
                                int *until) {
  TcClosureCache *cache = compiled->closures;
  if (minute < cache->start || minute >= cache->end) {
    *cache = (TcClosureCache){.is_closed = cache->is_closed, .key = 0, .start = minute, .end = TC_NEVER};
    TC_EACH (const int, route, contract->closable_routes) {
      cache->is_closed[*route] =
          tc_is_route_closed(contract, compiled, &contract->routes.items[*route], minute, &cache->end);
      if (cache->is_closed[*route]) cache->key = tc_mix(cache->key, (uint64_t)*route) | 1;
    }
  }
  *until = tc_min(*until, cache->end);
  return (TcClosedRoutes){.is_closed = cache->is_closed, .key = cache->key};
}
