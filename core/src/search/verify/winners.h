/* Notes the variants, blocks and weather rules that win on some day. */
#ifndef TC_SEARCH_VERIFY_WINNERS_H
#define TC_SEARCH_VERIFY_WINNERS_H

#include "search/states/state_graph.h"
#include "search/verify/verification.h"
#include "sim/timeline.h"

void tc_note_graph_winners(TcVerification *verification, TcStateGraph *graph);
void tc_note_timeline_winners(TcVerification *verification, const TcCompiledScenario *compiled,
                              const TcTimeline *timeline);

bool tc_block_has_won(const TcVerification *verification, const TcNpc *npc, const TcBlock *block);
/* Only for one that is absent or has no blocks. Any other wins through its blocks. */
bool tc_variant_has_won(const TcVerification *verification, const TcNpc *npc, const TcVariant *variant);
bool tc_rule_has_won(const TcVerification *verification, const TcWeatherRule *rule);
bool tc_follows_rule(const TcActor *actor, const TcWeatherRule *rule);

#endif
