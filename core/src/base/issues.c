#include "base/issues.h"

#include "base/numbers.h"

void tc_add_source(TcIssues *issues, TcSource *source) {
  if (!source->base) {
    const TcSource *last = issues->sources.count ? issues->sources.items[issues->sources.count - 1] : NULL;
    source->base = last ? last->base + (TcSourceOffset)last->length + 1 : 1;
    if (source->base + (TcSourceOffset)source->length >= TC_KEY_BIT) tc_out_of_memory(issues->arena);
  }
  *TC_PUSH(issues->arena, issues->sources) = source;
}

void tc_inherit_issues(TcIssues *issues, const TcIssues *earlier) {
  TC_ASSERT(!issues->list.count && !issues->sources.count);
  for (int i = 0; i < earlier->sources.count; i++) *TC_PUSH(issues->arena, issues->sources) = earlier->sources.items[i];
  for (int i = 0; i < earlier->list.count; i++) *TC_PUSH(issues->arena, issues->list) = earlier->list.items[i];
  memcpy(issues->counts, earlier->counts, sizeof issues->counts);
  issues->dropped = earlier->dropped;
  issues->keeps_all_warnings = earlier->keeps_all_warnings;
  issues->inherited = earlier;
}

TC_FORMATS(2, 0) static const char *format_message(TcIssues *issues, const char *format, va_list arguments) {
  TcText message = {.arena = issues->arena};
  tc_format_list(&message, format, arguments);
  return tc_text_string(&message);
}

TcIssue *tc_report_list(TcIssues *issues, TcCode code, TcSourceOffset at, const TcSymbol *npc, const char *format,
                        va_list arguments) {
  TcSeverity severity = tc_code_severity(code);
  TcIssue issue = {
      .code = code, .severity = severity, .span = {.at = at}, .npc = npc, .message = "", .minute = TC_NO_MINUTE};
  issues->counts[severity]++;
  bool keeps_all = severity == TC_WARNING ? issues->keeps_all_warnings : issues->keeps_all_errors;
  if (issues->counts[severity] > TC_MAX_LISTED_ISSUES && !keeps_all) {
    issues->dropped++;
    issues->overflow = issue;
    return &issues->overflow;
  }
  issue.message = format_message(issues, format, arguments);
  TcIssue *kept = tc_copy(issues->arena, &issue, sizeof issue);
  *TC_PUSH(issues->arena, issues->list) = kept;
  return kept;
}

TcIssue *tc_report(TcIssues *issues, TcCode code, TcSourceOffset at, const TcSymbol *npc, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  TcIssue *issue = tc_report_list(issues, code, at, npc, format, arguments);
  va_end(arguments);
  return issue;
}

void tc_relate(TcIssues *issues, TcIssue *issue, TcSourceOffset at, const char *format, ...) {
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

void tc_involve(TcIssues *issues, TcIssue *issue, const TcSymbol *npc) {
  int count = issue->involved.count;
  if (!npc || issue == &issues->overflow || (count && issue->involved.items[count - 1] == npc)) return;
  *TC_PUSH(issues->arena, issue->involved) = npc;
}

void tc_mark_tile(TcIssues *issues, TcIssue *issue, const char *area, int x, int y) {
  if (issue == &issues->overflow) return;
  issue->tile = TC_NEW(issues->arena, TcIssueTile, 1);
  *issue->tile = (TcIssueTile){.area = tc_copy(issues->arena, area, strlen(area) + 1), .x = x, .y = y};
}

void tc_set_severity(TcIssues *issues, TcIssue *issue, TcSeverity severity) {
  TC_ASSERT(issues->counts[issue->severity] > 0);
  issues->counts[issue->severity]--;
  issues->counts[severity]++;
  issue->severity = severity;
}

TcIssueKey tc_issue_key(TcCode code, const TcSymbol *npc, uint64_t subject) {
  return tc_mix(tc_mix(code, tc_address_key(npc)), subject);
}

bool tc_was_seen(const TcIssues *issues, TcIssueKey key) {
  return tc_map_get(&issues->seen_keys, key) >= 0 ||
         (issues->inherited && tc_map_get(&issues->inherited->seen_keys, key) >= 0);
}

bool tc_mark_seen(TcIssues *issues, TcIssueKey key) {
  if (tc_was_seen(issues, key)) return false;
  issues->seen_keys.arena = issues->arena;
  tc_map_add(&issues->seen_keys, key, 0);
  return true;
}

TcIssue *tc_report_once(TcIssues *issues, TcIssueKey key, TcCode code, TcSourceOffset at, const TcSymbol *npc,
                        const char *format, ...) {
  if (!tc_mark_seen(issues, key)) return NULL;
  va_list arguments;
  va_start(arguments, format);
  TcIssue *issue = tc_report_list(issues, code, at, npc, format, arguments);
  va_end(arguments);
  issue->key = key;
  return issue;
}

void tc_suggest(TcIssues *issues, TcIssue *issue, const TcGuess *guess) {
  tc_suggest_at(issues, issue, guess, issue->span.at);
  if (issue->typo) issue->typo->span.length = issue->span.length;
}

void tc_suggest_at(TcIssues *issues, TcIssue *issue, const TcGuess *guess, TcSourceOffset at) {
  if (!guess->best || issue == &issues->overflow) return;
  if (at) {
    TcTypo typo = {.span = {.at = at}, .text = tc_copy(issues->arena, guess->word, strlen(guess->word) + 1)};
    issue->typo = tc_copy(issues->arena, &typo, sizeof typo);
  }
  issue->suggestion = tc_copy(issues->arena, guess->best, strlen(guess->best) + 1);
  issue->message = tc_arena_format(issues->arena, "%s Did you mean %s%s?", issue->message, TC_QUOTE(guess->best),
                                   guess->distance ? "" : ", which differs only in letter case");
}
