#include "import/stardew/mod.h"

#include "json/document.h"

/* An id cannot hold the reader's stand-in for \u0000, so that becomes the usual replacement character. */
static const TcSymbol *intern(SdvMod *mod, const char *text, bool folds) {
  size_t length = strlen(text);
  TcArenaMark mark = tc_arena_mark(mod->scratch);
  char *copy = tc_copy(mod->scratch, text, length + 1);
  for (char *c = copy; *c; c++) {
    if (folds) *c = tc_lower(*c);
    if (tc_sdv_after_prefix(c, TC_UNREPRESENTABLE)) c[2] = '\xbd';
  }
  const TcSymbol *symbol = tc_intern(&mod->symbols, copy, (int)length);
  tc_arena_rewind(mod->scratch, mark);
  return symbol;
}

const TcSymbol *tc_sdv_intern(SdvMod *mod, const char *text) { return intern(mod, text, false); }
const TcSymbol *tc_sdv_intern_lowercase(SdvMod *mod, const char *text) { return intern(mod, text, true); }

int tc_sdv_index_of_or_add(SdvMod *mod, SdvNameTable kind, const TcSymbol *name, int next) {
  mod->indexes[kind].arena = mod->arena;
  return tc_map_add(&mod->indexes[kind], tc_address_key(name), next);
}

SdvNpc *tc_sdv_set_current_npc(SdvMod *mod, const char *name) {
  name = tc_arena_format(mod->arena, "%s", TC_ID(tc_sdv_intern(mod, name)));
  int index = tc_sdv_index_of_or_add(mod, SDV_NPCS, tc_sdv_intern_lowercase(mod, name), mod->npcs.count);
  if (index >= 0) return mod->current_npc = mod->npcs.items[index];
  mod->current_npc = TC_NEW(mod->arena, SdvNpc, 1);
  mod->current_npc->name = tc_sdv_intern(mod, name);
  mod->current_npc->used_keys.arena = mod->arena;
  return *TC_PUSH(mod->arena, mod->npcs) = mod->current_npc;
}

TcIssue *tc_sdv_report(SdvMod *mod, TcCode code, SdvSpan span, const char *format, ...) {
  /* Work that is cut short would see faults that are not there. */
  if ((mod->budget < 0 && code != TC_LIMIT_EXCEEDED) || !tc_mark_seen(mod->issues, tc_issue_key(code, NULL, span.at)))
    return NULL;
  va_list arguments;
  va_start(arguments, format);
  TcIssue *issue =
      tc_report_list(mod->issues, code, span.at, mod->current_npc ? mod->current_npc->name : NULL, format, arguments);
  va_end(arguments);
  issue->span.length = span.length;
  return issue;
}

void tc_sdv_suggest(SdvMod *mod, TcIssue *issue, const TcGuess *guess) {
  if (issue) tc_suggest(mod->issues, issue, guess);
}

void tc_sdv_downgrade_to_warning(SdvMod *mod, TcIssue *issue) {
  if (issue) tc_set_severity(mod->issues, issue, TC_WARNING);
}

void tc_sdv_report_unknown_token(SdvMod *mod, SdvSpan span, const char *text) {
  const char *token = tc_sdv_after_match(text, "{{");
  if (token) text = tc_sdv_trim(mod->arena, token - 2, tc_sdv_skip_token_or_byte(token - 2));
  const TcSymbol *npc = mod->current_npc ? mod->current_npc->name : NULL;
  if (tc_mark_seen(mod->issues,
                   tc_issue_key(TC_STARDEW_NOT_CHECKED, npc, ~tc_address_key(tc_sdv_intern_lowercase(mod, text)))))
    tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, span, "Not checked: these files do not give a value to %s.",
                  TC_QUOTE(text));
}

bool tc_sdv_spend(SdvMod *mod, size_t effort) { return (mod->budget -= (int64_t)effort) >= 0; }
