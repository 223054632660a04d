#include "checks/sleep.h"

#include "base/phrases.h"

void tc_check_sleep(TcIssues *issues, const TcActor *actor) {
  if (!tc_has_usable(actor, TC_HOME)) return;
  TC_EACH_BLOCK (block, actor->npc) {
    if (block->activity.index != TC_SLEEP || block->is_absent) continue;
    TC_EACH_STOP(stop, block) {
      if (!stop->location || stop->location->type != TC_OUTDOOR) continue;
      TcIssue *issue =
          tc_report(issues, TC_SLEEPS_OUTDOORS, stop->location_id.at, tc_actor_id(actor),
                    "Block %s has %s sleep at %s, an Outdoor location, though there is a Home to go to.",
                    TC_QUOTE_ID(block->id.symbol), TC_ID(tc_actor_id(actor)), TC_QUOTE_ID(stop->location_id.symbol));
      tc_relate(issues, issue, stop->location->id.at, "It is defined here.");
    }
  }
}
