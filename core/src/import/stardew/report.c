#include "import/stardew/report.h"

#include "import/stardew/json_values.h"
#include "import/stardew/npc.h"
#include "import/stardew/pack.h"

static const TcSymbol *current_npc_name(const SdvMod *mod) { return mod->current_npc ? mod->current_npc->name : NULL; }

TcIssue *tc_sdv_report(SdvMod *mod, TcCode code, SdvSpan span, const char *format, ...) {
  /* Work that is cut short would see faults that are not there. */
  if (tc_sdv_is_over_budget(mod) && code != TC_LIMIT_EXCEEDED) return NULL;
  if (!tc_sdv_is_own(mod, span.at)) return NULL;
  if (!tc_mark_seen(mod->issues, tc_issue_key(code, NULL, span.at))) return NULL;
  va_list arguments;
  va_start(arguments, format);
  TcIssue *issue = tc_report_list(mod->issues, code, span.at, current_npc_name(mod), format, arguments);
  va_end(arguments);
  issue->span.length = span.length;
  return issue;
}

/* `span` is of a word, or of a whole string with its quotes. */
static bool starts_with_token(const SdvMod *mod, const TcSpan *span) {
  if (!span->at || span->at & TC_KEY_BIT) return false;
  const TcSource *source = tc_source_at(&mod->issues->sources, span->at);
  int offset = (int)(span->at - source->base);
  if (!span->length) offset += tc_character_length((unsigned char)source->text[offset]);
  return offset + 2 <= source->length && !memcmp(source->text + offset, "{{", 2);
}

/* Where one of the DynamicTokens has this value, or 0. */
static TcSourceOffset find_token_value(SdvMod *mod, const char *text) {
  TC_EACH (SdvPack *, pack, mod->packs) {
    TC_EACH (const SdvDynamicToken, token, (*pack)->dynamic_tokens)
      if (!strcmp(tc_sdv_json_text(mod, &token->value), text)) return token->value.at;
  }
  return 0;
}

void tc_sdv_suggest(SdvMod *mod, TcIssue *issue, const TcGuess *guess) {
  if (!issue || !guess->best) return;
  mod->lengths_before_suggestion.arena = mod->arena;
  tc_map_add(&mod->lengths_before_suggestion, tc_address_key(issue), (int)strlen(issue->message));
  bool may_be_token = tc_should_suggest(mod->issues) && starts_with_token(mod, &issue->span);
  TcSourceOffset in_token = may_be_token ? find_token_value(mod, guess->word) : 0;
  if (in_token)
    tc_suggest_at(mod->issues, issue, guess, in_token);
  else
    tc_suggest(mod->issues, issue, guess);
}

void tc_sdv_relate(SdvMod *mod, TcIssue *issue, SdvSpan span, const char *message) {
  if (!issue) return;
  tc_relate(mod->issues, issue, span.at, "%s", message);
  for (TcRelated *related = issue->related; related; related = related->next)
    if (related->span.at == span.at) related->span.length = span.length;
}

void tc_sdv_downgrade_to_warning(SdvMod *mod, TcIssue *issue) {
  if (issue) tc_set_severity(mod->issues, issue, TC_WARNING);
}

static uint64_t repeat_key(SdvMod *mod, const TcIssue *issue) {
  const TcSource *source = tc_source_at(&mod->issues->sources, issue->span.at);
  const char *written = source->text + ((issue->span.at & ~TC_KEY_BIT) - source->base);
  /* Only the first issues get a suggestion. */
  int length = tc_map_get(&mod->lengths_before_suggestion, tc_address_key(issue));
  if (length < 0) length = (int)strlen(issue->message);
  uint64_t words = tc_mix(tc_address_key(tc_intern(&mod->symbols, issue->message, length)),
                          tc_address_key(tc_intern(&mod->symbols, written, issue->span.length)));
  return tc_mix(tc_mix(tc_issue_key(issue->code, NULL, source->base), issue->severity), words);
}

/* `end` is where the first issue's related places end. Returns where they end now. */
static TcRelated **add_repeat(SdvMod *mod, TcIssue *first, TcRelated **end, const TcIssue *repeat) {
  TcRelated place = {.span = repeat->span, .message = "The same is here.", .next = repeat->related};
  while (*end) end = &(*end)->next;
  *end = tc_copy(mod->arena, &place, sizeof place);
  if (repeat->npc != first->npc) {
    if (!first->involved.count) tc_involve(mod->issues, first, first->npc);
    bool is_new = true;
    TC_EACH (const TcSymbol *, npc, first->involved)
      if (*npc == repeat->npc) is_new = false;
    if (is_new) tc_involve(mod->issues, first, repeat->npc);
  }
  return end;
}

void tc_sdv_merge_repeats(SdvMod *mod) {
  TcIssues *issues = mod->issues;
  TcMap firsts = {.arena = mod->arena};
  TcRelated ***ends = TC_NEW(mod->arena, TcRelated **, issues->list.count);
  int kept = 0;
  TC_EACH (TcIssue *, each, issues->list) {
    TcIssue *issue = *each;
    int first = issue->message && issue->span.at ? tc_map_add(&firsts, repeat_key(mod, issue), kept) : -1;
    if (first >= 0) ends[first] = add_repeat(mod, issues->list.items[first], ends[first], issue);
    if (first >= 0 || !issue->message) {
      issues->counts[issue->severity]--;
    } else {
      ends[kept] = &issue->related;
      issues->list.items[kept++] = issue;
    }
  }
  issues->list.count = kept;
}

bool tc_sdv_mark_name_seen(SdvMod *mod, TcCode code, const TcSymbol *name) {
  /* The address is inverted so that it cannot equal one of the offsets that tc_sdv_report marks. */
  return tc_mark_seen(mod->issues, tc_issue_key(code, current_npc_name(mod), ~tc_address_key(name)));
}

void tc_sdv_report_unknown_token(SdvMod *mod, SdvSpan span, const char *text) {
  if (!tc_sdv_is_own(mod, span.at)) return;
  const char *token = tc_sdv_find_token(text);
  const char *name = token ? tc_sdv_trim(mod->arena, token, tc_sdv_skip_token_or_byte(token)) : text;
  if (tc_sdv_mark_name_seen(mod, TC_STARDEW_NOT_CHECKED, tc_sdv_intern_lowercase(mod, name)))
    tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, span, "Not checked: these files do not give a value to %s.",
                  TC_QUOTE(name));
}
