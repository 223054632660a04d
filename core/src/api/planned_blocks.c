/* Which of each NPC's blocks a run plans, whole and as authored, those that others cover included. */
#include "analysis/validate.h"
#include "sim/compiled_scenario.h"

/* Each day of each NPC is looked through, so this bounds the time as well as the result. */
enum { MAX_NPC_DAYS = 50000000 };

/* Minutes of one day in which the story stays the same, and the NPC is not away for the day. */
typedef struct {
  int start, end;
  TcAuthoredPlan plan;
} Period;

typedef TC_LIST(Period) Periods;

static Periods periods_of(TcArena *arena, TcWorld *world, const TcActor *actor, const TcCompiledScenario *compiled) {
  Periods periods = {0};
  TcPlanCursor cursor;
  tc_plan_seek(&cursor, world, actor, &compiled->conditions, 0);
  for (int start = 0, end; start < tc_scenario_minutes(compiled); start = end) {
    int day = start / TC_DAY;
    const TcVariant *absence;
    tc_plan_follow_story(&cursor, start);
    end = tc_min(cursor.story_end, (day + 1) * TC_DAY);
    if (!tc_is_away_all_day(&cursor.authored, day, &absence))
      *TC_PUSH(arena, periods) = (Period){.start = start, .end = end, .plan = cursor.authored};
  }
  return periods;
}

static const TcVariant *main_variant(Period *period) {
  return tc_plan_main_layer(&period->plan, period->start / TC_DAY)->variant;
}

static void put_lists(TcText *out, const Periods *periods) {
  tc_open_array(out, "lists");
  for (int first = 0, next; first < periods->count; first = next) {
    Period *items = periods->items;
    const TcVariant *variant = main_variant(&items[first]);
    next = first + 1;
    while (next < periods->count && items[next].start == items[next - 1].end && main_variant(&items[next]) == variant)
      next++;
    tc_open_object(out, NULL);
    tc_put_int(out, "start", items[first].start);
    tc_put_int(out, "end", items[next - 1].end);
    tc_put_symbol(out, "variantId", variant ? variant->id.symbol : NULL);
    tc_close_object(out);
  }
  tc_close_array(out);
}

/* Writes the blocks of `day` that reach into the period. `seen` has those that an earlier period gave. */
static void put_day(TcText *out, TcArena *scratch, TcMap *seen, Period *period, int day) {
  const TcNpc *npc = period->plan.actor->npc;
  bool *in_play = TC_NEW(scratch, bool, npc->schedule.variants.count);
  tc_plan_variants(&period->plan, day, in_play);
  bool follows_base = !tc_plan_main_layer(&period->plan, day)->variant;
  int index = -1;
  TC_EACH_BLOCK (block, npc) {
    index++;
    int start = day * TC_DAY + block->window.start, end = day * TC_DAY + block->window.end;
    bool is_followed = block->variant ? in_play[block->variant - npc->schedule.variants.items] : follows_base;
    if (!is_followed || end <= tc_max(start, period->start) || start >= period->end) continue;
    if (!tc_block_happens(&period->plan, block, day) || tc_map_add(seen, tc_pair_key(day + 1, index), 0) != TC_NONE)
      continue;
    tc_open_object(out, NULL);
    tc_put_int(out, "index", index);
    tc_put_int(out, "day", day);
    tc_close_object(out);
  }
}

static void put_npc(TcCall *call, TcWorld *world, const TcActor *actor, const TcCompiledScenario *compiled) {
  TcText *out = &call->out;
  TcArenaMark mark = tc_arena_mark(call->scratch);
  Periods periods = periods_of(call->scratch, world, actor, compiled);
  TcMap seen = {.arena = call->scratch};
  tc_open_object(out, NULL);
  tc_put_symbol(out, "npcId", tc_actor_id(actor));
  put_lists(out, &periods);
  tc_open_array(out, "blocks");
  TC_EACH (Period, period, periods) {
    int day = period->start / TC_DAY;
    bool is_last = period->end == tc_scenario_minutes(compiled);
    /* A block at either end of the run has a neighbour beyond it. */
    if (period->start == 0) period->start -= TC_DAY;
    if (is_last) period->end += TC_DAY;
    for (int near = day - 1; near <= day + is_last; near++) put_day(out, call->scratch, &seen, period, near);
  }
  tc_close_array(out);
  tc_close_object(out);
  tc_arena_rewind(call->scratch, mark);
}

static void list_planned_blocks(TcCall *call, void *untyped) {
  const TcInput *inputs = untyped;
  TcWorld *world = tc_load_world(&call->arena, call->scratch, &call->issues, inputs[0], "contract");
  const TcScenario *scenario = world ? tc_load_scenario(&call->arena, call, world, inputs[1]) : NULL;
  if (!scenario) return;
  const TcContract *contract = world->contract;
  if ((int64_t)contract->npcs.count * scenario->days > MAX_NPC_DAYS) {
    tc_report(&call->issues, TC_LIMIT_EXCEEDED, scenario->record.at, NULL,
              "This run is past the limit of 50,000,000 days for all NPCs together. Play fewer days at a time.");
    return;
  }
  const TcCompiledScenario *compiled = tc_compile_scenario(&call->arena, call->scratch, world, scenario);
  tc_begin_result(call);
  tc_open_array(&call->out, "npcs");
  for (int i = 0; i < contract->npcs.count; i++) put_npc(call, world, &world->actors[i], compiled);
  tc_close_array(&call->out);
}

TcResult tc_planned_blocks(const TcAllocator *allocator, TcInput contract, TcInput scenario) {
  static const TcOperation operation = TC_OPERATION(list_planned_blocks, ",\"npcs\":[]");
  return tc_perform(allocator, &operation, (TcInput[]){contract, scenario});
}
