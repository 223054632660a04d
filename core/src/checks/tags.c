#include "checks/tags.h"

/* No name is empty, and there is no space, control character or no-break space. */
static bool is_well_formed(const char *tag) {
  for (char previous = '.';; previous = *tag++) {
    if (previous == '.' && (*tag == '.' || !*tag)) return false;
    if (!*tag) return true;
    if ((unsigned char)*tag <= ' ' || (previous == '\xc2' && *tag == '\xa0')) return false;
  }
}

static void check_tag(TcIssues *issues, TcCode code, const TcSymbol *npc, TcName tag) {
  if (tag.symbol && !is_well_formed(tag.symbol->text))
    tc_report(issues, code, tag.at, npc,
              "The tag %s must be names joined by dots, with no spaces, as in \"Behavior.Schedule.Flee\".",
              TC_QUOTE_ID(tag.symbol));
}

void tc_check_activity_tags(TcIssues *issues, const TcContract *contract) {
  TC_EACH (const TcActivityDeclaration, activity, contract->activity_declarations) {
    check_tag(issues, TC_TAG_MALFORMED, NULL, activity->activity_tag);
    check_tag(issues, TC_TAG_MALFORMED, NULL, activity->behavior_tag);
  }
}

void tc_check_block_tags(TcIssues *issues, const TcNpc *npc) {
  TC_EACH_BLOCK (block, npc) {
    check_tag(issues, TC_TAG_MALFORMED, npc->id.symbol, block->activity_tag);
    check_tag(issues, TC_TAG_MALFORMED, npc->id.symbol, block->behavior_tag);
  }
}

void tc_check_rule_tags(TcIssues *issues, const TcWeatherRule *rule, const TcSymbol *npc) {
  check_tag(issues, TC_COMMAND_INVALID, npc, rule->activity_tag);
  check_tag(issues, TC_COMMAND_INVALID, npc, rule->behavior_tag);
}

void tc_check_event_tags(TcIssues *issues, const TcEvent *event, const TcSymbol *npc) {
  check_tag(issues, TC_COMMAND_INVALID, npc, event->activity_tag);
  check_tag(issues, TC_COMMAND_INVALID, npc, event->behavior_tag);
}
