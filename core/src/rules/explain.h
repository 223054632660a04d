/* Puts the rules' decisions into a designer's words, for each result's `reason`. Each function appends a clause with no
 * capital and no full stop, and the caller builds a sentence from those. */
#ifndef TC_RULES_EXPLAIN_H
#define TC_RULES_EXPLAIN_H

#include "base/text.h"
#include "rules/absence.h"
#include "rules/explain_condition.h"
#include "rules/weather.h"

/* As in `block "stall" of variant "market"`. */
void tc_describe_block(TcText *text, const TcBlock *block);
/* Why the plan is what it is. `runner_up` is the block that the active one beat, or NULL. */
void tc_explain_plan(TcText *text, const TcWorld *world, const TcActor *actor, TcOccurrence occurrence,
                     const TcBlock *place_block, const TcBlock *runner_up);
/* Why the NPC is away. */
void tc_explain_absence(TcText *text, const TcContract *contract, const TcNpc *npc, TcAbsence absence);
/* As in `the built-in rule "rain" (SeekShelter, priority 50) matches Rain`. */
void tc_describe_rule(TcText *text, const TcWeatherRule *rule, const TcWeatherState *weather);
/* As in `the Combat event "wolves" (priority 100)`. */
void tc_describe_event(TcText *text, const TcEvent *event);

/* Gives the text a capital and a full stop, and returns it. */
const char *tc_as_sentence(TcText *text);

#endif
