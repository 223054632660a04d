#include "import/stardew/lint_entries.h"

#include "import/stardew/cases.h"
#include "import/stardew/keys.h"
#include "import/stardew/pack.h"
#include "import/stardew/report.h"

/* An entry that takes more cases than this to judge is taken to survive. */
enum { MAX_CASES = 64 };
enum { COST_PER_SPELLING = 1000 };

typedef TC_LIST(SdvEntry *) Entries;

typedef struct {
  SdvNpc *npc;
  const SdvEntry *entry, *later;
} Overwrite;

typedef struct {
  SdvMod *mod;
  TC_LIST(Overwrite) overwrites;
  TcMap survivors; /* Where entries are written that last for some NPC on some day. */
} Linter;

static bool needs_script(const SdvEntry *entry) {
  return entry->field ||
         (entry->operation != SDV_SET && entry->operation != SDV_APPEND && entry->operation != SDV_PREPEND);
}

static bool is_deleted(Entries entries, const char *key) {
  TC_EACH (SdvEntry *, entry, entries)
    if ((*entry)->operation == SDV_DELETE && !strcmp((*entry)->key, key)) return true;
  return false;
}

/* Content Patcher keeps both spellings. The game then fails to make its keys ignore case, and finds only its own. */
static void check_spellings(SdvMod *mod, Entries entries, SdvEntry *earlier, SdvEntry *later) {
  bool are_two_files = earlier->load && later->load && earlier->load != later->load;
  if (are_two_files || (needs_script(earlier) && needs_script(later)) || !strcmp(earlier->key, later->key) ||
      !tc_sdv_test_overlap(mod, earlier->when, later->when))
    return;
  if (!tc_sdv_spend(mod, COST_PER_SPELLING + (size_t)entries.count)) return;
  bool is_edit = needs_script(earlier) || needs_script(later);
  bool earlier_loses =
      is_edit ? needs_script(earlier)
              : tc_sdv_has_games_spelling(mod, later->key) && !tc_sdv_has_games_spelling(mod, earlier->key);
  SdvEntry *loser = earlier_loses ? earlier : later, *winner = earlier_loses ? later : earlier;
  if (is_edit) {
    TC_EACH (SdvEntry *, entry, entries)
      if ((*entry)->script && !strcmp((*entry)->key, loser->key)) return; /* That is the one that it edits. */
  }
  if (!is_edit && (is_deleted(entries, loser->key) || is_deleted(entries, winner->key))) return;
  loser->priority = INT32_MIN;
  const SdvEntry *shown = tc_sdv_is_own(mod, loser->at) ? loser : winner, *other = shown == loser ? winner : loser;
  TcIssue *issue = tc_sdv_report(
      mod, TC_STARDEW_KEY_DUPLICATE, (SdvSpan){.at = tc_key_of(shown->at)},
      is_edit ? "%s and %s are two keys to Content Patcher, so the edit of one leaves the other as it is."
              : "%s and %s both end up in the schedule. The game logs an error, and from then on finds a key only in "
                "its own spelling.",
      TC_QUOTE(shown->key), TC_QUOTE(other->key));
  tc_sdv_relate(mod, issue, (SdvSpan){.at = tc_key_of(other->at)}, "The other is here.");
}

/* A patch with another mod's token may be off. The same script again changes nothing, and so loses nothing. */
static bool can_overwrite(const SdvEntry *later, const SdvEntry *entry) {
  bool is_later = later->priority > entry->priority || (later->priority == entry->priority && later > entry);
  return is_later && later->script && later->pack == entry->pack && later->at != entry->at &&
         !strcmp(later->key, entry->key) && strcmp(later->text.text, entry->text.text) != 0 &&
         !tc_sdv_has_token(later->text.text);
}

/* One of the entries that between them overwrite this one whenever it applies, or NULL if it can survive. */
static const SdvEntry *find_overwriter(SdvMod *mod, Entries entries, const SdvEntry *entry) {
  SdvCases cases = {.mod = mod, .given = entry->when, .current = *entry->when};
  for (int count = 0; count < MAX_CASES && tc_sdv_spend(mod, (size_t)entries.count); count++) {
    const SdvEntry *found = NULL;
    for (int i = 0; i < entries.count && !found; i++) {
      const SdvEntry *later = entries.items[i];
      if (!can_overwrite(later, entry) || !tc_sdv_test_overlap(mod, &cases.current, later->when)) continue;
      if (cases.current.count + later->when->count > SDV_MAX_TERMS) return NULL;
      if (tc_sdv_branch_on_condition(&cases, later->when)) found = later;
    }
    if (!found || !tc_sdv_next_case(&cases)) return found;
  }
  return NULL;
}

/* `entries` have one key, in any letter case. */
static void check_key(Linter *linter, Entries entries) {
  SdvMod *mod = linter->mod;
  SdvNpc *npc = mod->current_npc;
  bool has_script = tc_sdv_has_hidden_keys(npc);
  for (int i = 0; i < entries.count && tc_sdv_spend(mod, (size_t)entries.count); i++) {
    SdvEntry *entry = entries.items[i];
    if (!needs_script(entry)) has_script = true;
    for (int j = 0; j < i; j++) check_spellings(mod, entries, entries.items[j], entry);
    /* A loaded file is often a base for edits to replace. */
    if (!entry->script || entry->load) continue;
    Overwrite overwrite = {.npc = npc, .entry = entry, .later = find_overwriter(mod, entries, entry)};
    if (overwrite.later)
      *TC_PUSH(mod->arena, linter->overwrites) = overwrite;
    else
      tc_map_add(&linter->survivors, entry->at, 0);
  }
  TC_EACH (SdvEntry *, entry, entries)
    if (!has_script && (*entry)->field)
      tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = (*entry)->at},
                    "%s has no key %s to edit a field of." SDV_EDIT_SKIPPED, TC_ID(npc->name), TC_QUOTE((*entry)->key));
}

static void check_npc(Linter *linter) {
  SdvMod *mod = linter->mod;
  const SdvNpc *npc = mod->current_npc;
  TcMap indexes = {.arena = mod->arena};
  TC_LIST(Entries) keys = {0};
  TC_EACH (SdvEntry, entry, npc->entries) {
    int index = tc_map_add(&indexes, tc_address_key(entry->lowercase_key), keys.count);
    if (index < 0) {
      index = keys.count;
      *TC_PUSH(mod->arena, keys) = (Entries){0};
    }
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it was pushed */
    *TC_PUSH(mod->arena, keys.items[index]) = entry;
  }
  TC_EACH (const Entries, entries, keys) check_key(linter, *entries);
}

/* An edit cannot make an asset. */
static void check_loaded(SdvMod *mod, SdvNpc *npc) {
  const SdvEntry *first = npc->entries.items;
  if (npc->loads.count || !first->pack || !first->pack->has_content_json || tc_sdv_has_hidden_keys(npc)) return;
  if (!tc_sdv_is_added_by_mod(npc))
    npc->is_incomplete = true; /* Some other mod must load it. */
  else
    tc_sdv_report(
        mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = tc_key_of(first->at)},
        "No patch loads %s's schedule, so there is none to edit and the NPC stands still, with no warning. Add a "
        "Load of a file that holds {}.",
        TC_ID(npc->name));
}

void tc_sdv_lint_entries(SdvMod *mod) {
  Linter linter = {.mod = mod, .survivors = {.arena = mod->arena}};
  TC_EACH (SdvNpc *, npc, mod->npcs) {
    mod->current_npc = *npc;
    check_loaded(mod, *npc);
    check_npc(&linter);
  }
  TC_EACH (const Overwrite, overwrite, linter.overwrites) {
    const SdvEntry *entry = overwrite->entry;
    if (tc_map_get(&linter.survivors, entry->at) >= 0) continue;
    mod->current_npc = overwrite->npc;
    TcIssue *issue =
        tc_sdv_report(mod, TC_STARDEW_ENTRY_OVERWRITTEN, (SdvSpan){.at = tc_key_of(entry->at)},
                      "This script never plays: whenever its patch applies, a later one sets the same key.");
    tc_sdv_relate(mod, issue, (SdvSpan){.at = tc_key_of(overwrite->later->at)}, "It is replaced here.");
  }
}
