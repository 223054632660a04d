/* Checks that tags are names joined by dots, as a game's tag system wants them. A bad tag on a block or an activity is
 * a warning. On a weather rule or an event it is an error, because it would spoil the command. */
#ifndef TC_CHECKS_TAGS_H
#define TC_CHECKS_TAGS_H

#include "base/issues.h"
#include "contract/contract.h"

void tc_check_activity_tags(TcIssues *issues, const TcContract *contract);
void tc_check_block_tags(TcIssues *issues, const TcNpc *npc);
void tc_check_rule_tags(TcIssues *issues, const TcWeatherRule *rule, const TcSymbol *npc);
void tc_check_event_tags(TcIssues *issues, const TcEvent *event, const TcSymbol *npc);

#endif
