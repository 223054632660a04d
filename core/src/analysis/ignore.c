/* A contract's `ignore` list. */
#include "analysis/validate.h"
#include "json/locate.h"

/* Keys in a pointer compare as keys in the file do, so an entry survives respelling them. */
static uint64_t with_character(uint64_t key, char c) {
  return tc_is_separator(c) ? key : tc_mix(key, (unsigned char)tc_lower(c));
}

static uint64_t key_of(TcCode code, const TcSymbol *npc) { return tc_mix(code, tc_address_key(npc)); }

/* Marks each entry for this code and NPC whose pointer is the issue's, or above it. */
static bool mark_entries(const TcMap *entries, bool *is_used, const TcIssue *issue, const TcSymbol *npc,
                         bool by_pointer) {
  bool is_silenced = false;
  uint64_t key = key_of(issue->code, npc);
  for (const char *c = by_pointer ? issue->span.pointer : "";; key = with_character(key, *c++)) {
    int index = *c == '/' || !*c ? tc_map_get(entries, key) : TC_NONE;
    if (index != TC_NONE) is_silenced = is_used[index] = true;
    if (!*c) return is_silenced;
  }
}

static void remove_silenced(TcIssues *issues, const TcContract *contract, const TcMap *entries, bool *is_used) {
  tc_locate_issues(issues);
  int kept = 0;
  TC_EACH (TcIssue *, slot, issues->list) {
    const TcIssue *issue = *slot;
    bool by_pointer = issue->span.source == &contract->source && issue->span.pointer, is_silenced = false;
    if (issue->severity == TC_WARNING) {
      is_silenced = mark_entries(entries, is_used, issue, NULL, by_pointer);
      if (issue->npc) is_silenced |= mark_entries(entries, is_used, issue, issue->npc, by_pointer);
    }
    issues->counts[TC_WARNING] -= is_silenced;
    if (!is_silenced) issues->list.items[kept++] = *slot;
  }
  issues->list.count = kept;
}

static bool was_looked_for(TcCode code, TcIgnoreScope scope) {
  return code != TC_IGNORE_UNUSED && (scope == TC_IGNORES_AFTER_VERIFY || code < TC_FIRST_RUN_CODE);
}

void tc_apply_ignores(TcIssues *issues, TcArena *scratch, const TcContract *contract, TcIgnoreScope scope) {
  if (!contract->ignores.count) return;
  TcArenaMark mark = tc_arena_mark(scratch);
  TcMap entries = {.arena = scratch};
  bool *is_used = TC_NEW(scratch, bool, contract->ignores.count);
  for (int i = 0; i < contract->ignores.count; i++) {
    const TcIgnore *ignore = &contract->ignores.items[i];
    uint64_t key = key_of(ignore->code, ignore->npc.symbol);
    for (const char *c = ignore->pointer; c && *c && (*c != '/' || c[1]); c++) key = with_character(key, *c);
    if (!ignore->record.is_invalid) tc_map_add(&entries, key, i);
  }
  remove_silenced(issues, contract, &entries, is_used);

  /* An error can hide the warning that an entry is for. */
  if (scope != TC_IGNORES_ONLY && !tc_has_errors(issues)) {
    for (int i = 0; i < contract->ignores.count; i++) {
      const TcIgnore *ignore = &contract->ignores.items[i];
      const TcSymbol *npc = ignore->npc.symbol;
      bool is_for_nobody = npc && npc->npc == TC_NONE;
      if (is_used[i] || !(is_for_nobody || was_looked_for(ignore->code, scope))) continue;
      tc_report(issues, TC_IGNORE_UNUSED, ignore->record.at, is_for_nobody ? NULL : npc,
                is_for_nobody ? "This entry silences no \"%s\" warning, as there is no NPC %s. Correct it or remove it."
                              : "This entry silences no \"%s\" warning. Remove it.",
                tc_code_name(ignore->code), TC_QUOTE_ID(npc));
    }
    remove_silenced(issues, contract, &entries, is_used);
  }
  tc_arena_rewind(scratch, mark);
}
