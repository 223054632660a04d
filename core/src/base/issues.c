#include "base/issues.h"

#include "base/numbers.h"

void tc_add_source(TcIssues *issues, TcSource *source) {
  if (!source->base) {
    const TcSource *last = issues->sources.count ? issues->sources.items[issues->sources.count - 1] : NULL;
    source->base = last ? last->base + (TcAt)last->length + 1 : 1;
    if (source->base + (TcAt)source->length >= TC_KEY_BIT) tc_out_of_memory(issues->arena);
  }
  *TC_PUSH(issues->arena, issues->sources) = source;
}

void tc_inherit_issues(TcIssues *issues, const TcIssues *earlier) {
  for (int i = 0; i < earlier->sources.count; i++) *TC_PUSH(issues->arena, issues->sources) = earlier->sources.items[i];
  for (int i = 0; i < earlier->list.count; i++) *TC_PUSH(issues->arena, issues->list) = earlier->list.items[i];
  memcpy(issues->counts, earlier->counts, sizeof issues->counts);
  issues->dropped = earlier->dropped;
  issues->keeps_all_warnings = earlier->keeps_all_warnings;
  issues->inherited = earlier;
}

static const char *format_message(TcIssues *issues, const char *format, va_list arguments) {
  TcText message = {issues->arena};
  tc_format_list(&message, format, arguments);
  return tc_text_string(&message);
}

TcIssue *tc_report_list(TcIssues *issues, TcCode code, TcAt at, const TcSymbol *npc, const char *format,
                        va_list arguments) {
  TcSeverity severity = tc_code_severity(code);
  TcIssue issue = {code, severity, {.at = at}, npc, .message = "", .minute = TC_NO_MINUTE, .fault = issues->new_fault};
  issues->new_fault = 0;
  bool is_kept = issues->counts[severity]++ < TC_MAX_LISTED_ISSUES;
  if (!is_kept && !(severity == TC_WARNING && issues->keeps_all_warnings)) {
    issues->dropped++;
    issues->overflow = issue;
    return &issues->overflow;
  }
  issue.message = format_message(issues, format, arguments);
  TcIssue *kept = tc_copy(issues->arena, &issue, sizeof issue);
  *TC_PUSH(issues->arena, issues->list) = kept;
  return kept;
}

TcIssue *tc_report(TcIssues *issues, TcCode code, TcAt at, const TcSymbol *npc, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  TcIssue *issue = tc_report_list(issues, code, at, npc, format, arguments);
  va_end(arguments);
  return issue;
}

void tc_relate(TcIssues *issues, TcIssue *issue, TcAt at, const char *format, ...) {
  if (!at || issue == &issues->overflow) return;
  TcRelated **last = &issue->related;
  while (*last) last = &(*last)->next;
  *last = TC_NEW(issues->arena, TcRelated, 1);
  (*last)->span.at = at;
  va_list arguments;
  va_start(arguments, format);
  (*last)->message = format_message(issues, format, arguments);
  va_end(arguments);
}

void tc_set_severity(TcIssues *issues, TcIssue *issue, TcSeverity severity) {
  issues->counts[issue->severity]--;
  issues->counts[issue->severity = severity]++;
}

bool tc_is_new_fault(TcIssues *issues, TcCode code, const TcSymbol *npc, uint64_t subject) {
  issues->seen.arena = issues->arena;
  uint64_t key = tc_mix(tc_mix(code, tc_address_key(npc)), subject);
  if (issues->inherited && tc_map_get(&issues->inherited->seen, key) >= 0) return false;
  if (tc_map_add(&issues->seen, key, 0) >= 0) return false;
  issues->new_fault = key;
  return true;
}

void tc_suggest(TcIssues *issues, TcIssue *issue, const TcGuess *guess) {
  if (!guess->best || issue == &issues->overflow) return;
  issue->suggestion = tc_copy(issues->arena, guess->best, strlen(guess->best) + 1);
  issue->message = tc_print(issues->arena, "%s Did you mean %q%s?", issue->message, guess->best,
                            guess->distance ? "" : ", which differs only in letter case");
}
