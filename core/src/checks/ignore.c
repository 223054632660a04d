#include "checks/ignore.h"

#include "json/locate.h"

typedef struct {
  TcMap index_by_hash;
  bool *is_used;
} Entries;

/* `source` is the file that the pointer is into, or NULL for an entry with none. */
static uint64_t start_hash(TcCode code, const TcSymbol *npc, const TcSource *source) {
  return tc_mix(tc_mix(code, tc_address_key(npc)), tc_address_key(source));
}

/* Case and separators do not count, as in the file's keys, so an entry survives a change of their spelling. */
static uint64_t add_to_hash(uint64_t hash, char c) {
  return tc_is_separator(c) ? hash : tc_mix(hash, (unsigned char)tc_lower(c));
}

static uint64_t hash_of_entry(const TcContract *contract, const TcIgnore *ignore) {
  uint64_t hash = start_hash(ignore->code, ignore->npc.symbol,
                             ignore->pointer ? tc_source_at(&contract->sources, ignore->record.at) : NULL);
  /* A slash at the end is left out. */
  for (const char *c = ignore->pointer ? ignore->pointer : ""; *c && strcmp(c, "/") != 0; c++)
    hash = add_to_hash(hash, *c);
  return hash;
}

/* Marks as used each entry that starts with this hash and whose pointer is this one, or above it. Returns whether there
 * was any.
 */
static bool use_entries(Entries *entries, uint64_t hash, const char *pointer) {
  bool has_any = false;
  for (const char *c = pointer;; c++) {
    int index = *c == '/' || !*c ? tc_map_get(&entries->index_by_hash, hash) : TC_NONE;
    if (index != TC_NONE) {
      entries->is_used[index] = true;
      has_any = true;
    }
    if (!*c) return has_any;
    hash = add_to_hash(hash, *c);
  }
}

/* Returns whether the warning is silenced. */
static bool use_entries_for(Entries *entries, const TcIssue *warning) {
  const TcSymbol *npcs[] = {NULL, warning->npc};
  const char *pointer = warning->span.pointer ? warning->span.pointer : "";
  bool is_silenced = false;
  for (int i = 0; i < (warning->npc ? 2 : 1); i++) {
    is_silenced |= use_entries(entries, start_hash(warning->code, npcs[i], NULL), "");
    is_silenced |= use_entries(entries, start_hash(warning->code, npcs[i], warning->span.source), pointer);
  }
  return is_silenced;
}

static void remove_silenced(TcIssues *issues, Entries *entries) {
  tc_locate_issues(issues);
  int kept = 0;
  for (int i = 0; i < issues->list.count; i++) {
    TcIssue *issue = issues->list.items[i];
    if (issue->severity == TC_WARNING && use_entries_for(entries, issue))
      issues->counts[TC_WARNING]--;
    else
      issues->list.items[kept++] = issue;
  }
  issues->list.count = kept;
}

static bool was_looked_for(TcCode code, TcIgnoreScope scope) {
  return code != TC_IGNORE_UNUSED && (scope == TC_IGNORES_AFTER_VERIFY || code < TC_FIRST_RUN_CODE);
}

static void report_unused(TcIssues *issues, const TcIgnore *ignore, TcIgnoreScope scope) {
  const TcSymbol *npc = ignore->npc.symbol;
  if (npc && npc->npc == TC_NONE)
    tc_report(issues, TC_IGNORE_UNUSED, ignore->record.at, NULL,
              "This entry silences no \"%s\" warning, as there is no NPC %s. Correct it or remove it.",
              tc_code_name(ignore->code), TC_QUOTE_ID(npc));
  else if (was_looked_for(ignore->code, scope))
    tc_report(issues, TC_IGNORE_UNUSED, ignore->record.at, npc, "This entry silences no \"%s\" warning. Remove it.",
              tc_code_name(ignore->code));
}

void tc_apply_ignores(TcIssues *issues, TcArena *scratch, const TcContract *contract, TcIgnoreScope scope) {
  if (!contract->ignores.count) return;
  TcArenaMark mark = tc_arena_mark(scratch);
  Entries entries = {.index_by_hash = {.arena = scratch}, .is_used = TC_NEW(scratch, bool, contract->ignores.count)};
  for (int i = 0; i < contract->ignores.count; i++)
    if (!contract->ignores.items[i].record.is_invalid)
      tc_map_add(&entries.index_by_hash, hash_of_entry(contract, &contract->ignores.items[i]), i);
  remove_silenced(issues, &entries);

  /* An error can hide the warning that an entry is for. */
  if (scope != TC_IGNORES_ONLY && !tc_has_errors(issues)) {
    for (int i = 0; i < contract->ignores.count; i++)
      if (!entries.is_used[i]) report_unused(issues, &contract->ignores.items[i], scope);
    remove_silenced(issues, &entries); /* `ignore-unused` can be ignored too. */
  }
  tc_arena_rewind(scratch, mark);
}
