#include "rules/tags.h"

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

void tc_check_tags(TcIssues *issues, TcCode code, const TcSymbol *npc, TcName activity_tag, TcName behavior_tag) {
  check_tag(issues, code, npc, activity_tag);
  check_tag(issues, code, npc, behavior_tag);
}
