#include "checks/example_day.h"

#include "json/writer.h"

/* A day of the first week, with its variants pinned, may not show such an NPC's fault. */
static bool depends_on_more(const TcNpc *npc) {
  TC_EACH_BLOCK (block, npc) {
    if (tc_is_uncertain(block) || (block->stops && block->pick == TC_RANDOM)) return true;
  }
  return npc->present_when && tc_asks_beyond_weekday(npc->present_when);
}

void tc_add_example_day(TcIssues *issues, TcIssue *issue, const TcNpc *npc, const TcVariant *variant, int minute) {
  if (!issue || issue == &issues->overflow || depends_on_more(npc)) return;
  TcText scenario = {.arena = issues->arena};
  tc_open_object(&scenario, NULL);
  tc_put_int(&scenario, "startDay", minute / TC_DAY + 1);
  if (npc->id.symbol && npc->schedule.variants.count) {
    tc_open_object(&scenario, "variants");
    tc_open_array(&scenario, npc->id.symbol->text);
    if (variant && variant->id.symbol) tc_put_symbol(&scenario, NULL, variant->id.symbol);
    tc_close_array(&scenario);
    tc_close_object(&scenario);
  }
  tc_close_object(&scenario);
  issue->scenario = tc_text_string(&scenario);
  issue->minute = minute % TC_DAY;
}
