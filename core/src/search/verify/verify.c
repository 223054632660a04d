#include "search/verify/verify.h"

#include "checks/settle.h"
#include "search/space/unsearched.h"

typedef enum Kind { SCENARIOS, NPC, PLACE, EXPECTATION, SHARED_RULE } Kind;

typedef struct {
  Kind kind;
  int index;
  const TcSymbol *id;
} Item;

typedef struct {
  TcVerification verification;
  TC_LIST(Item) items;
} Work;

static void ask(void *context, int index) {
  TcVerification *verification = context;
  const TcWorld *world = verification->side.world;
  Item item = ((Work *)context)->items.items[index];
  switch (item.kind) {
  case SCENARIOS: tc_play_scenarios(verification); break;
  case NPC: tc_sweep_npc(verification, &world->actors[item.index], false); break;
  case PLACE: tc_sweep_place(verification, item.index); break;
  case EXPECTATION: tc_sweep_expectation(verification, &world->contract->expectations.items[item.index]); break;
  case SHARED_RULE: tc_sweep_shared_rule(verification, &world->contract->weather_rules.list.items[item.index]); break;
  }
}

static void say(TcText *text, void *context, int index) {
  static const char *const subjects[] = {"the authored scenarios", "the days of", "the capacity of", "the expectation",
                                         "the weather rule"};
  Item item = ((Work *)context)->items.items[index];
  tc_append(text, subjects[item.kind]);
  if (item.kind != SCENARIOS) tc_format(text, " %s", TC_QUOTE_ID(item.id));
}

static void add_item(Work *work, Kind kind, int index, const TcSymbol *id) {
  TcSearch *search = work->verification.search;
  if (kind == SCENARIOS || tc_is_in_shard(search, index))
    *TC_PUSH(search->arena, work->items) = (Item){.kind = kind, .index = index, .id = id};
}

/* The authored scenarios come last, so that a fault gets a simpler witness if it has one. */
static void list_items(Work *work) {
  const TcWorld *world = work->verification.side.world;
  const TcContract *contract = world->contract;
  for (int i = 0; i < contract->npcs.count; i++)
    if (world->actors[i].has_blocks) add_item(work, NPC, i, contract->npcs.items[i].id.symbol);
  for (int i = 0; i < contract->places.count; i++) {
    const TcLocation *location = contract->places.items[i].location;
    if (location && location->capacity != TC_UNSET) add_item(work, PLACE, i, location->id.symbol);
  }
  for (int i = 0; i < contract->expectations.count; i++)
    if (!contract->expectations.items[i].record.is_invalid && contract->expectations.items[i].is_staffing)
      add_item(work, EXPECTATION, i, contract->expectations.items[i].id.symbol);
  for (int i = 0; i < contract->weather_rules.list.count; i++)
    add_item(work, SHARED_RULE, i, contract->weather_rules.list.items[i].id.symbol);
  if (contract->scenarios.count) add_item(work, SCENARIOS, 0, NULL);
}

static bool has_invalid_part(const TcNpc *npc) {
  bool is_invalid = npc->schedule.record.is_invalid;
  TC_EACH (const TcVariant, variant, npc->schedule.variants) is_invalid |= variant->record.is_invalid;
  TC_EACH_BLOCK (block, npc) is_invalid |= block->record.is_invalid;
  return is_invalid;
}

/* Its gaps and trips cannot be read off a timeline by blocks alone. */
static bool has_unsearched_plan(const TcActor *actor) {
  TC_EACH_BLOCK (block, actor->npc) {
    if (block->is_absent || block->stops) return true;
  }
  return tc_has_days_away(actor);
}

static void learn_from_validation(TcVerification *verification) {
  const TcContract *contract = verification->side.world->contract;
  TC_EACH (const TcRoute, route, contract->routes) verification->has_one_way_route |= route->one_way;
  TC_EACH (const TcNpc, npc, contract->npcs)
    verification->standings[npc->index].has_faulty_plan =
        has_invalid_part(npc) || has_unsearched_plan(&verification->side.world->actors[npc->index]);
  for (int i = 0; i < verification->issues->list.count; i++) {
    const TcIssue *issue = verification->issues->list.items[i];
    tc_map_add(&verification->validated, issue->key, i);
    tc_note_gap(verification, issue);
    if (!issue->npc || issue->npc->npc == TC_NONE) continue;
    verification->standings[issue->npc->npc].lacks_route |= issue->code == TC_NO_ROUTE;
    verification->standings[issue->npc->npc].has_faulty_plan |= issue->code == TC_BLOCKS_OVERLAP;
  }
}

void tc_verify_world(TcSearch *search, TcSide side, TcIssues *issues) {
  TcArena *arena = search->arena;
  const TcContract *contract = side.world->contract;
  Work work = {.verification = {.search = search,
                                .side = side,
                                .issues = issues,
                                .witnessed = {.arena = arena, .seen_keys = {.arena = arena}},
                                .validated = {.arena = arena},
                                .gap_ends = {.arena = arena},
                                .winners = {.arena = arena},
                                .standings = TC_NEW(arena, TcStanding, contract->npcs.count),
                                .refuges = {.arena = arena}}};
  TcVerification *verification = &work.verification;
  learn_from_validation(verification);
  list_items(&work);
  tc_work_through(search, &(TcAgenda){.count = work.items.count, .context = &work, .ask = ask, .say = say});
  /* A scenario can pin a variant that nothing else brings about. */
  bool has_tried_all = (verification->has_played_scenarios || !contract->scenarios.count) &&
                       !(tc_find_unsearched(contract) & ~(1U << TC_UNSEARCHED_EXPECTATIONS));
  if (has_tried_all) tc_report_losers(verification);

  bool is_whole = tc_is_exhaustive(search) && search->options.shard_count <= 1;
  tc_settle_issues(issues, search->scratch, contract, is_whole ? TC_IGNORES_AFTER_VERIFY : TC_IGNORES_ONLY);
}
