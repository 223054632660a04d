/* Variants, blocks and weather rules that win on no day. */
#include "rules/explain.h"
#include "search/verify/verify.h"

static void note(TcVerification *verification, const void *record) {
  tc_map_add(&verification->winners, tc_address_key(record), 0);
}

bool tc_has_won(const TcVerification *verification, const void *record) {
  return tc_map_get(&verification->winners, tc_address_key(record)) != TC_NONE;
}

/* A segment names its rule only if that sends the NPC somewhere, but a rule that says to stay has won too. */
static void note_rules(TcVerification *verification, const TcCompiledScenario *script, const TcActor *actor,
                       const TcSegment *segment) {
  for (int minute = segment->start, until; segment->decision.place_block && minute < segment->end; minute = until) {
    until = segment->end;
    const TcWeatherState *weather = tc_weather_at(script, minute, &until);
    if (weather)
      note(verification, tc_match_rule(actor, weather, segment->decision.occurrence.block, minute, NULL, &until));
  }
}

void tc_note_winners(TcVerification *verification, const TcCompiledScenario *script, const TcTimeline *timeline) {
  const TcActor *actor = timeline->actor;
  bool has_authored_rules =
      actor->npc->weather_rules.list.count || verification->side.world->contract->weather_rules.list.count;
  TC_EACH (const TcSegment, segment, *timeline) {
    const TcBlock *block = segment->decision.occurrence.block;
    note(verification, block);
    if (has_authored_rules) note_rules(verification, script, actor, segment);
    if (block || !actor->replacements.count) continue;
    /* A variant with no blocks wins by leaving the day empty. */
    TcPlanCursor plan;
    tc_plan_seek(&plan, verification->side.world, actor, &script->conditions, segment->start);
    for (int day = segment->start / TC_DAY; day * TC_DAY < segment->end; day++)
      note(verification, tc_plan_main_layer(&plan.authored, day)->variant);
  }
}

static bool follows(const TcActor *actor, const TcWeatherRule *rule) {
  for (int i = 0; actor->has_blocks && i < actor->weather_rules.count; i++)
    if (actor->weather_rules.items[i] == rule) return true;
  return false;
}

void tc_sweep_shared_rule(TcVerification *verification, const TcWeatherRule *rule) {
  const TcWorld *world = verification->side.world;
  for (int i = 0; i < world->contract->npcs.count && !tc_has_won(verification, rule); i++) {
    if (verification->standings[i].is_swept || !follows(&world->actors[i], rule)) continue;
    tc_sweep_npc(verification, &world->actors[i], true);
    tc_arena_free(verification->search->asked);
  }
  if (tc_has_won(verification, rule)) verification->search->is_partial = false;
}

static bool is_empty(TcSet set) { return set.at && !set.members; }

/* Those that reading has already found faulty, or empty, are passed over. */
static void check_rule(TcVerification *verification, const TcWeatherRule *rule, const TcSymbol *npc) {
  if (tc_has_won(verification, rule) || rule->record.is_invalid || is_empty(rule->weather_types) ||
      (rule->during_activities.at && !rule->during_activities.count) || rule->min_temperature > rule->max_temperature)
    return;
  tc_report(verification->issues, TC_RULE_NEVER_WINS, rule->record.at, npc,
            "The weather rule %s never wins: its conditions never hold together, or another rule comes first whenever "
            "they do.",
            TC_QUOTE_ID(rule->id.symbol));
}

static void check_blocks(TcVerification *verification, const TcNpc *npc, const TcBlocks *blocks,
                         const TcVariant *variant) {
  TcIssues *issues = verification->issues;
  const TcSymbol *id = npc->id.symbol;
  bool is_used = variant && !blocks->count && (variant->mode == TC_OVERLAY || tc_has_won(verification, variant));
  TC_EACH (const TcBlock, block, *blocks) is_used |= tc_has_won(verification, block);
  if (!is_used && variant) {
    const TcWhen *when = &variant->when;
    if (!is_empty(when->days) && !is_empty(when->seasons) && !is_empty(when->weather) &&
        (!when->dates.at || when->dates.count))
      tc_report(
          issues, TC_VARIANT_NEVER_WINS, variant->record.at, id,
          "%s never follows variant %s: its conditions never hold together, or another variant wins whenever they do.",
          TC_ID(id), TC_QUOTE_ID(variant->id.symbol));
  } else if (!is_used && blocks->count) {
    tc_report(issues, TC_BLOCK_NEVER_WINS, blocks->at, id,
              "%s never follows the base blocks: variants take their place on every day.", TC_ID(id));
  }
  TC_EACH (const TcBlock, block, *blocks) {
    if (!is_used || tc_has_won(verification, block) || is_empty(block->days)) continue;
    TcText name = {.arena = issues->arena};
    tc_describe_block(&name, block);
    tc_report(issues, TC_BLOCK_NEVER_WINS, block->record.at, id,
              "%s never follows %s: it starts on none of the days that its list is followed, or other blocks cover all "
              "of it.",
              TC_ID(id), tc_text_string(&name));
  }
}

void tc_report_losers(TcVerification *verification) {
  const TcWorld *world = verification->side.world;
  const TcContract *contract = world->contract;
  if (verification->search->cycle == TC_MAX_DAY) return;
  TC_EACH (const TcNpc, npc, contract->npcs) {
    TcStanding standing = verification->standings[npc->index];
    if (!standing.is_swept || standing.has_faulty_plan || !tc_is_in_shard(verification->search, npc->index)) continue;
    check_blocks(verification, npc, &npc->schedule.blocks, NULL);
    TC_EACH (const TcVariant, variant, npc->schedule.variants)
      check_blocks(verification, npc, &variant->blocks, variant);
    TC_EACH (const TcWeatherRule, rule, npc->weather_rules.list) {
      if (world->actors[npc->index].capabilities.behaviors) check_rule(verification, rule, npc->id.symbol);
    }
  }
  for (int index = 0; index < contract->weather_rules.list.count; index++) {
    const TcWeatherRule *rule = &contract->weather_rules.list.items[index];
    bool is_known = tc_is_in_shard(verification->search, index) && !tc_has_won(verification, rule),
         has_schedules = false;
    for (int i = 0; is_known && i < contract->npcs.count; i++) {
      TcStanding standing = verification->standings[i];
      has_schedules |= world->actors[i].has_blocks;
      is_known = !follows(&world->actors[i], rule) || (standing.is_swept && !standing.has_faulty_plan);
    }
    if (is_known && has_schedules) check_rule(verification, rule, NULL);
  }
}
