#include "search/verify/winners.h"

#include "rules/weather.h"
#include "search/space/guards.h"
#include "search/states/answer.h"

/* A block is known by where it is written, which its stops share. */
static uint64_t key_of_block(const TcNpc *npc, const TcBlock *block) {
  return tc_mix(tc_mix(tc_address_key(npc), tc_address_key(block->variant)), block->record.at);
}

static void note(TcVerification *verification, uint64_t key) { tc_map_add(&verification->winners, key, 0); }

static bool has_won(const TcVerification *verification, uint64_t key) {
  return tc_map_get(&verification->winners, key) != TC_NONE;
}

bool tc_block_has_won(const TcVerification *verification, const TcNpc *npc, const TcBlock *block) {
  return has_won(verification, key_of_block(npc, block));
}

static uint64_t key_of_variant(const TcNpc *npc, const TcVariant *variant) {
  return tc_mix(tc_address_key(npc), tc_address_key(variant));
}

bool tc_variant_has_won(const TcVerification *verification, const TcNpc *npc, const TcVariant *variant) {
  return has_won(verification, key_of_variant(npc, variant));
}

bool tc_rule_has_won(const TcVerification *verification, const TcWeatherRule *rule) {
  return has_won(verification, tc_address_key(rule));
}

bool tc_follows_rule(const TcActor *actor, const TcWeatherRule *rule) {
  for (int i = 0; actor->has_blocks && i < actor->weather_rules.count; i++)
    if (actor->weather_rules.items[i] == rule) return true;
  return false;
}

typedef struct {
  TcVerification *verification;
  TcStateGraph *graph;
  const TcPhase *phase_done;
  TC_LIST(const TcBlock *) doubtful; /* A later block's `arriveBy` may leave them no minute. */
} Noting;

static void note_move(void *context, const TcPossibleMove *possible) {
  Noting *noting = context;
  TcSpace *space = noting->graph->space;
  const TcPhase *phase = possible->phase;
  const TcAction *action = possible->move->action;
  TcPlanNode *node = phase->node;
  if (phase == noting->phase_done || action->is_day_away) return;
  TcBdd allowed = tc_and(&space->bdds, possible->move->guard, tc_allowed_stories(space));
  if (!tc_can_both_hold(&space->bdds, node->guard, allowed)) return;
  if (action->state != TC_STATE_ABSENT) {
    TC_EACH (const TcWeatherRule *, rule, phase->table->matching_rules)
      note(noting->verification, tc_address_key(*rule));
    noting->phase_done = phase;
  }
  const TcBlock *block = node->planned.occurrence.block;
  const TcNpc *npc = noting->graph->actor->npc;
  if (!block || tc_block_has_won(noting->verification, npc, block)) return;
  int surely_begun = tc_max(node->latest_start, phase->start);
  if (surely_begun < phase->end && tc_lasts_past(&space->bdds, node, surely_begun) == TC_TRUE)
    note(noting->verification, key_of_block(npc, block));
  else if (!noting->doubtful.count || noting->doubtful.items[noting->doubtful.count - 1] != block)
    *TC_PUSH(space->arena, noting->doubtful) = block;
}

static bool follows_block(const TcQuestion *question, const TcMember *member, const TcPhase *phase,
                          const TcMove *move) {
  (void)member;
  return phase->node->planned.occurrence.block == question->subject && !move->action->is_day_away;
}

static void settle_doubts(Noting *noting) {
  TcMap asked = {.arena = noting->graph->space->arena};
  const TcActor *actor = noting->graph->actor;
  TC_EACH (const TcBlock *, block, noting->doubtful) {
    uint64_t key = key_of_block(actor->npc, *block);
    if (has_won(noting->verification, key) || tc_map_add(&asked, key, 0) != TC_NONE) continue;
    TcQuestion question = tc_question_about(noting->graph, follows_block, *block);
    question.effort = TC_TRY_STEADY_WEATHER;
    if (tc_find_case(&question, &(TcCase){0})) note(noting->verification, key);
  }
}

/* An absent variant wins by sending the NPC away, and one with no blocks by leaving the day empty. */
static void note_variants(TcVerification *verification, TcSpace *space, const TcActor *actor, int day) {
  TcBdd *absences = TC_NEW(space->arena, TcBdd, actor->absences.count);
  TcBdd is_in_town = tc_not(tc_away_guard(space, 0, actor, day, absences));
  const TcBdd *mains = tc_main_layer_guards(space, 0, actor, day);
  for (int i = 0; i < actor->absences.count; i++)
    if (tc_is_possible(space, TC_ANY_WEATHER, absences[i]))
      note(verification, key_of_variant(actor->npc, actor->absences.items[i]));
  for (int i = 0; i < actor->replacements.count; i++) {
    const TcVariant *variant = actor->replacements.items[i].variant;
    if (!variant->blocks.count && tc_is_possible(space, TC_ANY_WEATHER, tc_and(&space->bdds, mains[i], is_in_town)))
      note(verification, key_of_variant(actor->npc, variant));
  }
}

void tc_note_graph_winners(TcVerification *verification, TcStateGraph *graph) {
  Noting noting = {.verification = verification, .graph = graph};
  tc_visit_moves(graph, note_move, &noting);
  settle_doubts(&noting);
  note_variants(verification, graph->space, graph->actor, 0);
}

/* A segment names its rule only if that sends the NPC somewhere, but a rule that says to stay has won too. */
static void note_rules(TcVerification *verification, const TcCompiledScenario *compiled, const TcActor *actor,
                       const TcSegment *segment) {
  for (int minute = segment->start, until; segment->decision.place_block && minute < segment->end; minute = until) {
    until = segment->end;
    const TcWeatherState *weather = tc_weather_at(compiled, minute, &until);
    const TcBlock *block = segment->decision.occurrence.block;
    if (weather) note(verification, tc_address_key(tc_match_rule(actor, weather, block, minute, NULL, &until)));
  }
}

void tc_note_timeline_winners(TcVerification *verification, const TcCompiledScenario *compiled,
                              const TcTimeline *timeline) {
  const TcActor *actor = timeline->actor;
  TC_EACH (const TcSegment, segment, *timeline) {
    const TcDecision *decision = &segment->decision;
    const TcBlock *block = decision->absence.block ? decision->absence.block : decision->occurrence.block;
    if (block) note(verification, key_of_block(actor->npc, block));
    if (decision->absence.variant) note(verification, key_of_variant(actor->npc, decision->absence.variant));
    note_rules(verification, compiled, actor, segment);
    if (block || decision->state == TC_STATE_ABSENT || !actor->replacements.count) continue;
    TcPlanCursor plan;
    tc_plan_seek(&plan, verification->world, actor, &compiled->conditions, segment->start);
    for (int day = segment->start / TC_DAY; day * TC_DAY < segment->end; day++) {
      const TcVariant *variant = tc_plan_main_layer(&plan.authored, day)->variant;
      if (variant && !variant->blocks.count) note(verification, key_of_variant(actor->npc, variant));
    }
  }
}
