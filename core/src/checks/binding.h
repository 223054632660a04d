/* Checks that each block, or event, sends its NPC to a location that exists, that it may use, and that fits what it is
 * to do. */
#ifndef TC_CHECKS_BINDING_H
#define TC_CHECKS_BINDING_H

#include "base/issues.h"
#include "rules/world.h"

/* What refers to a location: a block, an event or a weather rule. A message names it as in `Block "work"`. */
typedef struct TcLocationRef {
  const char *noun;
  const TcSymbol *id;
  TcSourceOffset at; /* Where it names the place to which it sends the NPC. */
} TcLocationRef;

static inline TcLocationRef tc_block_ref(const TcBlock *block) {
  return (TcLocationRef){.noun = "Block", .id = block->id.symbol, .at = block->location_id.at};
}

/* Reports why the NPC cannot use the location with this id, if it cannot. */
void tc_check_location_use(TcIssues *issues, const TcWorld *world, const TcActor *actor, TcLocationRef ref,
                           const TcSymbol *location_id);
/* `variants_in_play` is as for tc_block_lacking_type. */
void tc_check_block_bindings(TcIssues *issues, const TcWorld *world, const TcActor *actor,
                             const bool *variants_in_play);
/* Reports, at the NPC, a name such as @post that gives it no location. It is reported once, and NULL is returned after.
 */
TcIssue *tc_report_unknown_own_place(TcIssues *issues, const TcContract *contract, const TcNpc *npc, TcLocationRef ref,
                                     const TcSymbol *name);

#endif
