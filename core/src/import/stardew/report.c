#include "import/stardew/report.h"

#include "import/stardew/npc.h"

static const TcSymbol *current_npc_name(const SdvMod *mod) { return mod->current_npc ? mod->current_npc->name : NULL; }

TcIssue *tc_sdv_report(SdvMod *mod, TcCode code, SdvSpan span, const char *format, ...) {
  /* Work that is cut short would see faults that are not there. */
  if (tc_sdv_is_over_budget(mod) && code != TC_LIMIT_EXCEEDED) return NULL;
  if (!tc_mark_seen(mod->issues, tc_issue_key(code, NULL, span.at))) return NULL;
  va_list arguments;
  va_start(arguments, format);
  TcIssue *issue = tc_report_list(mod->issues, code, span.at, current_npc_name(mod), format, arguments);
  va_end(arguments);
  issue->span.length = span.length;
  return issue;
}

void tc_sdv_suggest(SdvMod *mod, TcIssue *issue, const TcGuess *guess) {
  if (issue) tc_suggest(mod->issues, issue, guess);
}

void tc_sdv_relate(SdvMod *mod, TcIssue *issue, SdvSpan span, const char *message) {
  if (!issue) return;
  TC_ASSERT(!issue->related); /* The length below goes to the first. */
  tc_relate(mod->issues, issue, span.at, "%s", message);
  if (issue->related) issue->related->span.length = span.length;
}

void tc_sdv_downgrade_to_warning(SdvMod *mod, TcIssue *issue) {
  if (issue) tc_set_severity(mod->issues, issue, TC_WARNING);
}

bool tc_sdv_mark_name_seen(SdvMod *mod, TcCode code, const TcSymbol *name) {
  /* The address is inverted so that it cannot equal one of the offsets that tc_sdv_report marks. */
  return tc_mark_seen(mod->issues, tc_issue_key(code, current_npc_name(mod), ~tc_address_key(name)));
}

void tc_sdv_report_unknown_token(SdvMod *mod, SdvSpan span, const char *text) {
  const char *token = tc_sdv_find_token(text);
  const char *name = token ? tc_sdv_trim(mod->arena, token, tc_sdv_skip_token_or_byte(token)) : text;
  if (tc_sdv_mark_name_seen(mod, TC_STARDEW_NOT_CHECKED, tc_sdv_intern_lowercase(mod, name)))
    tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, span, "Not checked: these files do not give a value to %s.",
                  TC_QUOTE(name));
}
