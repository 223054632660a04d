#include "contract/resolve_scenario.h"

#include "base/phrases.h"
#include "contract/references.h"
#include "contract/story.h"

static void resolve_variant(TcReader *reader, const TcNpc *npc, TcName name) {
  if (!npc || !name.symbol || npc->schedule.record.is_invalid || reader->contract->has_unread_part ||
      tc_find_variant(npc, name.symbol))
    return;
  TcGuess guess = {.word = name.symbol->text};
  TC_EACH (const TcVariant, variant, npc->schedule.variants) {
    if (!variant->id.symbol) return; /* It may be the one that is meant. */

    if (tc_should_suggest(reader->issues)) tc_guess_consider(&guess, variant->id.symbol->text);
  }
  tc_suggest(reader->issues,
             tc_report(reader->issues, TC_UNKNOWN_REFERENCE, name.at, npc->id.symbol, "%s has no variant %s.",
                       TC_QUOTE_ID(npc->id.symbol), TC_QUOTE_ID(name.symbol)),
             &guess);
}

/* Returns the NPC that a part of a scenario is for. One for an NPC that does not exist is made invalid. */
static const TcNpc *resolve_npc_of(TcReader *reader, TcRecord *record, TcName name) {
  const TcNpc *npc = tc_resolve_npc(reader->issues, reader->contract, name);
  record->is_invalid |= name.symbol && !npc;
  return npc;
}

static void resolve_pick_pin(TcReader *reader, TcPickPin *pin) {
  const TcNpc *npc = resolve_npc_of(reader, &pin->record, pin->npc);
  if (pin->record.is_invalid || npc->schedule.record.is_invalid || reader->contract->has_unread_part) return;
  const TcBlock *named = NULL;
  TcGuess guess = {.word = pin->block.symbol->text};
  TC_EACH_BLOCK (block, npc) {
    if (!block->stops || block->pick != TC_RANDOM) continue;
    if (tc_should_suggest(reader->issues)) tc_guess_consider(&guess, tc_text_of(block->id.symbol));
    if (!tc_pin_names_block(pin, block)) continue;
    if (tc_stop_at(reader->contract, npc, block, pin->location_id.symbol)) return;
    named = block;
  }
  if (named) {
    TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, pin->location_id.at, npc->id.symbol,
                               "%s is not among the \"locationIds\" of block %s.", TC_QUOTE_ID(pin->location_id.symbol),
                               TC_QUOTE_ID(pin->block.symbol));
    tc_relate(reader->issues, issue, named->location_ids.at, "They are listed here.");
    return;
  }
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, pin->block.at, npc->id.symbol,
                             "%s has no block %s%s whose \"pick\" is Random.", TC_QUOTE_ID(npc->id.symbol),
                             TC_QUOTE_ID(pin->block.symbol), pin->variant.symbol ? " in that variant" : "");
  tc_suggest(reader->issues, issue, &guess);
}

void tc_resolve_scenario(TcReader *reader, TcScenario *scenario) {
  tc_resolve_scenario_story(reader, scenario);
  TcMap pinned = {.arena = reader->scratch};
  TC_EACH (const TcNamedList, pin, scenario->variants) {
    const TcNpc *npc = tc_resolve_npc(reader->issues, reader->contract, pin->key);
    if (npc && tc_map_add(&pinned, (uint64_t)npc->index, 0) != TC_NONE)
      tc_report(reader->issues, TC_DUPLICATE_KEY, pin->key.at, npc->id.symbol,
                "The variants of %s are given twice. Put them in one list.", TC_QUOTE_ID(npc->id.symbol));
    TC_EACH (const TcName, variant, pin->names) resolve_variant(reader, npc, *variant);
  }
  TC_EACH (TcEvent, event, scenario->events) resolve_npc_of(reader, &event->record, event->npc);
  TC_EACH (TcJitterPin, pin, scenario->jitter) resolve_npc_of(reader, &pin->record, pin->npc);
  TC_EACH (TcPickPin, pin, scenario->picks) resolve_pick_pin(reader, pin);
  TC_EACH (TcChancePin, pin, scenario->chances)
    resolve_variant(reader, resolve_npc_of(reader, &pin->record, pin->npc), pin->variant);
}
