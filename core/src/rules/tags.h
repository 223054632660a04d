/* Tags are names joined by dots, as a game's tag system wants them. */
#ifndef TC_RULES_TAGS_H
#define TC_RULES_TAGS_H

#include "base/issues.h"
#include "contract/contract.h"

/* Reports either tag that is malformed, under `code`. */
void tc_check_tags(TcIssues *issues, TcCode code, const TcSymbol *npc, TcName activity_tag, TcName behavior_tag);

#endif
