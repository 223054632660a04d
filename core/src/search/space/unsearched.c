#include "search/space/unsearched.h"

#include "contract/contract_records.h"
#include "contract/expectation_records.h"
#include "contract/npc_records.h"
#include "contract/schedule_records.h"
#include "contract/visit.h"
#include "rules/explain_condition.h"

static unsigned bit_if(bool is_used, TcUnsearched feature) { return is_used ? 1U << feature : 0; }

static void note_record(void *context, const TcVisited *visited) {
  unsigned *features = context;
  if (visited->type == &tc_when_type) {
    const TcWhen *when = visited->record;
    *features |=
        bit_if(when->variables.count, TC_UNSEARCHED_VARIABLES) | bit_if(when->any_of.at, TC_UNSEARCHED_ALTERNATIVES);
  } else if (visited->type == &tc_block_type) {
    const TcBlock *block = visited->record;
    *features |= bit_if(block->when, TC_UNSEARCHED_BLOCK_CONDITIONS) | bit_if(block->is_absent, TC_UNSEARCHED_ABSENCE) |
                 bit_if(block->location_ids.count, TC_UNSEARCHED_SEVERAL_PLACES);
  } else if (visited->type == &tc_variant_type) {
    *features |= bit_if(((const TcVariant *)visited->record)->is_absent, TC_UNSEARCHED_ABSENCE);
  } else if (visited->type == &tc_npc_type) {
    const TcNpc *npc = visited->record;
    *features |= bit_if(npc->present_when, TC_UNSEARCHED_ABSENCE) | bit_if(npc->speed != 1, TC_UNSEARCHED_SPEED);
  } else if (visited->type == &tc_expectation_type) {
    const TcExpectation *expectation = visited->record;
    *features |= bit_if(!expectation->is_staffing && !expectation->record.is_invalid, TC_UNSEARCHED_EXPECTATIONS);
  }
}

unsigned tc_find_unsearched(const TcContract *contract) {
  unsigned features = bit_if(contract->own_weather_types.count, TC_UNSEARCHED_OWN_WEATHER) |
                      bit_if(contract->closable_routes.count, TC_UNSEARCHED_CLOSURES);
  tc_visit_records(&tc_contract_type, (TcContract *)contract, note_record, &features);
  return features;
}

void tc_name_unsearched(TcText *text, unsigned features) {
  static const char *const names[TC_UNSEARCHED_COUNT] = {
      [TC_UNSEARCHED_VARIABLES] = "variables",
      [TC_UNSEARCHED_ALTERNATIVES] = "\"anyOf\"",
      [TC_UNSEARCHED_BLOCK_CONDITIONS] = "conditions on blocks",
      [TC_UNSEARCHED_OWN_WEATHER] = "the town's own weather",
      [TC_UNSEARCHED_ABSENCE] = "being away",
      [TC_UNSEARCHED_SEVERAL_PLACES] = "blocks with several places",
      [TC_UNSEARCHED_CLOSURES] = "routes that close",
      [TC_UNSEARCHED_SPEED] = "walking speed",
      [TC_UNSEARCHED_EXPECTATIONS] = "expectations that ask more than a location",
      [TC_UNSEARCHED_SEATS] = "who has which seat",
  };
  tc_describe_set(text, features, names, TC_UNSEARCHED_COUNT, "and");
}
