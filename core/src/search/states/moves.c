#include "search/states/moves.h"

#include "rules/weather.h"
#include "search/space/guards.h"
#include "search/space/weather_history.h"
#include "search/states/closed_routes.h"

/* Kinds of weather to which an NPC responds alike. */
typedef struct {
  uint64_t key;
  int kind; /* One of them. */
  TcBdd kinds;
} Response;

typedef struct {
  TcMoveTable table;
  TcStretch stretch;
  int minute;
  TcBdd is_day_away;
  TC_LIST(Response) responses;
} Table;

typedef struct {
  TcMover mover;
  int side;
  TcWorld *world;
  const TcActor *actor;
  bool has_exits;
  TcRouteChoices routes;
  TC_LIST(TcCarriedState) states;
  TC_LIST(Table *) tables;
  TC_LIST(TcMove) found;
  TcMap state_by_key, table_by_key;
} NpcMover;

/* With no events there are no holds, and an interruption is remembered only on the way to an exit. */
static int state_of(NpcMover *npc, TcCarriedState carried) {
  TcPosition position = carried.position;
  carried = (TcCarriedState){
      .position = position, .was_away = carried.was_away, .was_interrupted = carried.was_interrupted && npc->has_exits};
  uint64_t key =
      tc_mix(tc_pair_key(position.place, position.toward), tc_pair_key(position.travelled, position.minutes));
  int state = tc_map_add(&npc->state_by_key, key + (uint64_t)(2 * carried.was_away + carried.was_interrupted),
                         npc->states.count);
  if (state != TC_NONE) return state;
  *TC_PUSH(npc->mover.space->arena, npc->states) = carried;
  return npc->mover.state_count++;
}

static const TcWeatherState *weather_of(const NpcMover *npc, int kind) {
  return kind ? &tc_sample_of(&npc->mover.space->weather, kind)->state_in[npc->side] : NULL;
}

static void add_response(NpcMover *npc, Table *table, int kind) {
  TcSpace *space = npc->mover.space;
  const TcWeatherState *weather = weather_of(npc, kind);
  const TcWeatherRule *rule = NULL;
  if (weather && table->stretch.place_block)
    rule = tc_match_rule(npc->actor, weather, table->stretch.occurrence.block, table->minute, NULL, &(int){0});
  if (rule) *TC_PUSH(space->arena, table->table.matching_rules) = rule;
  uint64_t key = tc_mix(rule && rule->response != TC_NO_RESPONSE ? tc_rule_effect(rule) : 0,
                        space->sides[npc->side].closure_keys[weather ? weather->type : TC_WEATHER_NONE]);
  tc_spend(space->budget, 4 + table->responses.count + npc->actor->weather_rules.count);
  TC_EACH (Response, response, table->responses) {
    if (response->key != key) continue;
    response->kinds = tc_or(&space->bdds, response->kinds, tc_only_kind(space, kind));
    return;
  }
  *TC_PUSH(space->arena, table->responses) = (Response){.key = key, .kind = kind, .kinds = tc_only_kind(space, kind)};
}

static uint64_t key_of_stretch(const TcStretch *stretch) {
  const TcBlock *block = stretch->occurrence.block, *place_block = stretch->place_block;
  uint64_t key = place_block ? tc_mix(tc_address_key(place_block->location), tc_pair_key(1, place_block->place)) : 0;
  if (!block) return key;
  int switches = block->ignores_weather + 2 * block->is_absent + 4 * tc_gives_place(block) + 8 * !block->activity.at +
                 16 * block->teleports;
  key = tc_mix(key, tc_pair_key(block->activity.index, 1 + switches));
  return tc_mix(tc_mix(key, tc_address_key(block->activity_tag.symbol)), tc_address_key(block->behavior_tag.symbol));
}

/* Equal for two minutes that no rule, closure or day away tells apart. */
static uint64_t key_of_minute(const NpcMover *npc, int minute, int *until) {
  uint64_t key = 0;
  int day;
  for (int i = 0; i < npc->actor->weather_rules.count; i++) {
    TcWindow window = npc->actor->weather_rules.items[i]->window;
    if (window.end > window.start) key = tc_mix(key, tc_is_in_daily_window(window, minute, &day, until));
  }
  const TcSide *side = &npc->mover.space->sides[npc->side];
  tc_spend(npc->mover.space->budget, npc->actor->weather_rules.count + side->closure_windows.count);
  TC_EACH (const TcWindow, window, side->closure_windows)
    key = tc_mix(key, tc_is_in_daily_window(*window, minute, &day, until) ? tc_pair_key(1, day) : 0);
  if (!tc_has_days_away(npc->actor)) return key;
  *until = tc_min(*until, (minute / TC_DAY + 1) * TC_DAY);
  return tc_mix(key, (uint64_t)(minute / TC_DAY));
}

static TcMoveTable *table_for(TcMover *mover, const TcPlanNode *node, int minute, int *until) {
  NpcMover *npc = (NpcMover *)mover;
  TcSpace *space = mover->space;
  TcStretch stretch = {.end = TC_NEVER,
                       .occurrence = node->planned.occurrence,
                       .place_block = tc_place_block_at(&node->planned, minute)};
  if (stretch.place_block) *until = tc_min(*until, node->planned.place_expires_at);
  uint64_t key = tc_mix(key_of_stretch(&stretch), key_of_minute(npc, minute, until));
  int index = tc_map_add(&npc->table_by_key, key, npc->tables.count);
  if (index != TC_NONE) return &npc->tables.items[index]->table;
  Table *table = *TC_PUSH(space->arena, npc->tables) = TC_NEW(space->arena, Table, 1);
  *table = (Table){.stretch = stretch,
                   .minute = minute,
                   .is_day_away = tc_away_guard(space, npc->side, npc->actor, minute / TC_DAY, NULL)};
  for (int kind = 0; kind < space->weather.kinds.count; kind++) add_response(npc, table, kind);
  return &table->table;
}

static uint64_t fault_in(NpcMover *npc, const TcDecision *decision, const TcAction *action) {
  uint64_t fault = decision->outcome == TC_RULE_HAS_NO_TARGET ? tc_mix(1, tc_rule_effect(decision->rule)) : 0;
  if (tc_has_no_route(decision)) return tc_mix(fault, tc_pair_key(2, decision->target));
  if (!action->sighting.is_moving && decision->trip.is_blocked)
    return tc_mix(tc_mix(fault, tc_pair_key(action->from, decision->target)), npc->routes.closed.key);
  if (!action->sighting.is_moving || !npc->world->has_unavailable_junction) return fault;
  uint64_t unavailable = tc_way_between(&npc->routes, action->from, decision->trip.destination)->unavailable_places;
  return unavailable ? tc_mix(fault, unavailable) : fault;
}

static TcAction action_of(NpcMover *npc, const TcDecision *decision, int minute, TcPosition next) {
  TcAction action = {.sighting = tc_sighting_of(decision, minute),
                     .state = decision->state,
                     .from = tc_next_place(decision->trip.origin),
                     .target = decision->target,
                     .rule = tc_winning_rule(decision),
                     .has_no_route = tc_has_no_route(decision)};
  if (action.sighting.is_moving && action.sighting.toward == TC_NONE) {
    action.sighting.place = action.from;
    action.sighting.toward = tc_next_place(next);
  }
  action.fault = fault_in(npc, decision, &action);
  return action;
}

static bool is_same_action(const TcAction *a, const TcAction *b) {
  return a->state == b->state && a->target == b->target && a->rule == b->rule && a->fault == b->fault &&
         a->sighting.is_moving == b->sighting.is_moving && a->is_day_away == b->is_day_away;
}

static void add_move(NpcMover *npc, TcMove move) {
  TcSpace *space = npc->mover.space;
  for (int i = 0; i < npc->found.count; i++) {
    TcMove *known = &npc->found.items[i];
    if (known->next != move.next || !is_same_action(known->action, move.action)) continue;
    if (known->guard == move.guard) {
      known->weather = tc_or(&space->bdds, known->weather, move.weather);
      return;
    }
    if (known->weather == move.weather) {
      known->guard = tc_or(&space->bdds, known->guard, move.guard);
      return;
    }
  }
  tc_hold(space->budget, 96);
  move.action = tc_copy(space->arena, move.action, sizeof *move.action);
  *TC_PUSH(space->arena, npc->found) = move;
}

/* Each closure that makes a detour through another goes a level deeper, and the stack is small. */
enum { MOST_CLOSED_AT_ONCE = 200 };

/* Plays the minute with the routes that are not yet decided open. That is right whatever they are, unless the NPC's way
 * takes one, since closing a route makes no other way quicker. Each that it does take is then tried closed. */
static void play(NpcMover *npc, TcSituation situation, int state, const Response *response, TcBdd guard) {
  TcSpace *space = npc->mover.space;
  if (guard == TC_FALSE) return;
  if (npc->routes.closed_count > MOST_CLOSED_AT_ONCE) tc_halt(space->budget, TC_TOO_LARGE);
  tc_spend(space->budget, TC_STEPS_A_DECISION);
  TcCarriedState carried = npc->states.items[state];
  situation.closed = npc->routes.closed;
  TcDecision decision = tc_play_minute(npc->world, npc->actor, &situation, &carried);
  TcAction action = action_of(npc, &decision, situation.minute, carried.position);
  action.is_day_away = situation.is_day_away;

  TcArenaMark mark = tc_arena_mark(space->search->scratch);
  TcIndexes routes = tc_undecided_routes(&npc->routes, space->search->scratch, action.from, decision.target);
  for (int i = 0; i < routes.count && guard != TC_FALSE; i++) {
    TcBdd is_closed = tc_closed_guard(&npc->routes, routes.items[i], situation.minute, response->kind);
    tc_decide_route(&npc->routes, routes.items[i], TC_ROUTE_IS_CLOSED);
    play(npc, situation, state, response, tc_and(&space->bdds, guard, is_closed));
    tc_decide_route(&npc->routes, routes.items[i], TC_ROUTE_IS_OPEN);
    guard = tc_and_not(&space->bdds, guard, is_closed);
  }
  TC_EACH (const int, route, routes) tc_decide_route(&npc->routes, *route, TC_ROUTE_IS_UNDECIDED);
  tc_arena_rewind(space->search->scratch, mark);
  if (guard != TC_FALSE)
    add_move(npc,
             (TcMove){.next = state_of(npc, carried), .weather = response->kinds, .guard = guard, .action = &action});
}

static TcMoves find_moves(TcMover *mover, TcMoveTable *untyped, int state) {
  NpcMover *npc = (NpcMover *)mover;
  const Table *table = (Table *)untyped;
  TcSituation situation = {.minute = table->minute, .stretch = table->stretch};
  npc->found.count = 0;
  TC_EACH (const Response, response, table->responses) {
    situation.weather = weather_of(npc, response->kind);
    play(npc, situation, state, response, tc_not(table->is_day_away));
  }
  situation.is_day_away = true;
  play(npc, situation, state, &(Response){.kinds = TC_TRUE}, table->is_day_away);
  return (TcMoves){.items = tc_copy(mover->space->arena, npc->found.items, (size_t)npc->found.count * sizeof(TcMove)),
                   .count = npc->found.count};
}

TcMoves tc_add_moves(TcMover *mover, TcMoveTable *table, int state) {
  TcMoves moves = mover->find_moves(mover, table, state);
  TC_ASSERT(moves.count > 0);
  tc_hold(mover->space->budget, 32 * tc_max(0, state + 1 - table->by_state.count));
  while (table->by_state.count <= state) *TC_PUSH(mover->space->arena, table->by_state) = (TcMoves){0};
  return table->by_state.items[state] = moves;
}

TcMover *tc_new_mover(TcSpace *space, int side, const TcActor *actor) {
  NpcMover *npc = TC_NEW(space->arena, NpcMover, 1);
  *npc = (NpcMover){.mover = {.space = space, .table_for = table_for, .find_moves = find_moves},
                    .side = side,
                    .world = space->sides[side].world,
                    .actor = actor,
                    .routes = tc_new_route_choices(space, side),
                    .state_by_key = {.arena = space->arena},
                    .table_by_key = {.arena = space->arena}};
  TC_EACH_BLOCK (block, actor->npc) npc->has_exits |= block->is_absent && tc_gives_place(block);
  state_of(npc, (TcCarriedState){.position = tc_standing_at(TC_NONE), .was_away = true});
  return &npc->mover;
}

/* Returns false if the contract has no such place. */
static bool rename_place(const TcContract *contract, const TcContract *other, int *place) {
  const TcSymbol *id = tc_place_id(other, *place);
  if (!id) return true;
  const TcSymbol *own = tc_find_symbol(&contract->symbols, id->text, id->length);
  *place = own ? own->place : TC_NONE;
  return *place != TC_NONE;
}

int tc_matching_state(TcMover *mover, const TcMover *other, int state) {
  NpcMover *npc = (NpcMover *)mover;
  const NpcMover *other_npc = (const NpcMover *)other;
  const TcContract *contract = npc->world->contract, *other_contract = other_npc->world->contract;
  TcCarriedState carried = other_npc->states.items[state];
  bool exists = rename_place(contract, other_contract, &carried.position.place) &&
                rename_place(contract, other_contract, &carried.position.toward);
  return exists ? state_of(npc, carried) : TC_START_STATE;
}
