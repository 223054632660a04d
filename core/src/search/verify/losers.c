#include "search/verify/losers.h"

#include "rules/explain.h"
#include "search/verify/winners.h"

static bool is_empty(TcSet set) { return set.at && !set.members; }

/* Those that reading has already found faulty, or empty, are passed over. */
static void check_rule(TcVerification *verification, const TcWeatherRule *rule, const TcSymbol *npc) {
  if (tc_rule_has_won(verification, rule) || rule->record.is_invalid || is_empty(rule->weather_types) ||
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
  bool is_empty_overlay = variant && !variant->is_absent && !blocks->count && variant->mode == TC_OVERLAY;
  bool is_used = is_empty_overlay || (variant && tc_variant_has_won(verification, npc, variant));
  if (is_used && variant->is_absent) return;
  TC_EACH (const TcBlock, block, *blocks) is_used |= tc_block_has_won(verification, npc, block);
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
    if (!is_used || tc_block_has_won(verification, npc, block) || is_empty(block->days)) continue;
    TcText name = {.arena = issues->arena};
    tc_describe_block(&name, block);
    tc_report(issues, TC_BLOCK_NEVER_WINS, block->record.at, id,
              "%s never follows %s: it starts on none of the days that its list is followed, or other blocks, or the "
              "walk to one, cover all of it.",
              TC_ID(id), tc_text_string(&name));
  }
}

static bool is_known(TcNpcStatus status) { return status.is_explored && !status.has_faulty_plan; }

static void check_shared_rule(TcVerification *verification, const TcWeatherRule *rule) {
  const TcWorld *world = verification->world;
  bool has_schedules = false;
  if (tc_rule_has_won(verification, rule)) return;
  for (int npc = 0; npc < world->contract->npcs.count; npc++) {
    has_schedules |= world->actors[npc].has_blocks;
    if (tc_follows_rule(&world->actors[npc], rule) && !is_known(verification->statuses[npc])) return;
  }
  if (has_schedules) check_rule(verification, rule, NULL);
}

void tc_report_losers(TcVerification *verification) {
  const TcWorld *world = verification->world;
  const TcContract *contract = world->contract;
  /* A scenario can pin a variant that nothing else brings about. */
  bool has_tried_scenarios = verification->has_played_scenarios || !contract->scenarios.count;
  if (!has_tried_scenarios || tc_common_cycle(1, &contract->calendar) == TC_MAX_DAY) return;
  TC_EACH (const TcNpc, npc, contract->npcs) {
    const TcActor *actor = &world->actors[npc->index];
    if (!verification->scope.npcs[npc->index] || !actor->has_blocks || !is_known(verification->statuses[npc->index]))
      continue;
    check_blocks(verification, npc, &npc->schedule.blocks, NULL);
    TC_EACH (const TcVariant, variant, npc->schedule.variants)
      check_blocks(verification, npc, &variant->blocks, variant);
    TC_EACH (const TcWeatherRule, rule, npc->weather_rules.list) {
      if (actor->capabilities.behaviors) check_rule(verification, rule, npc->id.symbol);
    }
  }
  for (int i = 0; i < contract->weather_rules.list.count; i++)
    if (verification->scope.shared_rules[i]) check_shared_rule(verification, &contract->weather_rules.list.items[i]);
}
