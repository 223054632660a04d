#include "import/stardew/presence.h"

#include "base/numbers.h"
#include "base/sort.h"
#include "import/stardew/coverage.h"
#include "import/stardew/expansions.h"
#include "import/stardew/flags.h"
#include "import/stardew/json_values.h"
#include "import/stardew/state_queries.h"
#include "json/writer.h"

#define UNLOCK_CONDITIONS "UnlockConditions"

/* An NPC whose presence has more cases than this is taken to be always in town. */
enum { MAX_CASES = 64 };

static void add_edits(SdvScope *scope, const char *name, const TcJson *query, SdvCharacterEdit edit) {
  SdvMod *mod = scope->mod;
  SdvExpansions ways = tc_sdv_expand_when(scope, edit.when, &scope->when);
  TC_EACH (const SdvExpansion, way, ways) {
    SdvExpansions names = tc_sdv_expand_string(scope, way->when, name);
    TC_EACH (const SdvExpansion, each, names) {
      SdvNpc *npc = tc_sdv_set_current_npc(mod, each->text.text);
      SdvExpansions queries = tc_sdv_expand_string(scope, each->when, tc_sdv_json_text(mod, query));
      TC_EACH (const SdvExpansion, expansion, queries) {
        edit.when = expansion->when;
        edit.query = expansion->text.text;
        *TC_PUSH(mod->arena, npc->character_edits) = edit;
      }
    }
  }
}

void tc_sdv_read_presence(SdvScope *scope, const TcJson *patch, const SdvCondition *given, int priority) {
  TcJson entries = tc_sdv_json_member(patch, "Entries"), fields = tc_sdv_json_member(patch, "Fields");
  TcJson path = tc_sdv_json_member(patch, "TargetField");
  SdvCharacterEdit edit = {.when = given, .priority = priority};
  int depth = tc_json_count(&path);
  if (depth) {
    TcJson query = tc_sdv_json_member(&entries, UNLOCK_CONDITIONS);
    if (depth == 1 && query.type)
      TC_JSON_EACH (name, &path) add_edits(scope, tc_sdv_json_text(scope->mod, &name), &query, edit);
    return;
  }
  TC_JSON_EACH (entry, &entries) {
    TcJson query = tc_sdv_json_member(&entry, UNLOCK_CONDITIONS);
    SdvCharacterEdit whole = edit;
    whole.adds = entry.type != TC_JSON_NULL;
    whole.removes = !whole.adds;
    if (entry.key) add_edits(scope, entry.key, &query, whole);
  }
  TC_JSON_EACH (entry, &fields) {
    TcJson query = tc_sdv_json_member(&entry, UNLOCK_CONDITIONS);
    if (entry.key && query.type) add_edits(scope, entry.key, &query, edit);
  }
}

/* Leo has a second schedule, and a second home, once he has moved to the valley. Each is an NPC of the contract. */
static bool branch_on_other_leo(SdvCases *cases, const char *name) {
  static const SdvValueSet away[] = {SDV_YES, SDV_NO};
  int index = tc_sdv_name_index("Leo,LeoMainland", name);
  return index >= 0 && tc_sdv_branch_on(cases, tc_sdv_flag_variable(cases->mod, "HasFlag:", "leoMoved"), away[index]);
}

static bool branch_on_presence(SdvCases *cases, const SdvNpc *npc) {
  if (branch_on_other_leo(cases, npc->name->text)) return false;
  const char *query = NULL;
  for (int i = npc->character_edits.count - 1; i >= 0; i--) {
    const SdvCharacterEdit *edit = &npc->character_edits.items[i];
    if (!tc_sdv_spend(cases->mod, 1) || !tc_sdv_branch_on_condition(cases, edit->when)) continue;
    if (edit->removes) return false;
    if (!query) query = edit->query;
    if (edit->adds) return tc_sdv_branch_on_state_query(cases, query);
  }
  if (tc_sdv_is_added_by_mod(npc)) return false;
  return !query || tc_sdv_branch_on_state_query(cases, query);
}

static int compare_edits_by_priority(const void *left, const void *right) {
  const SdvCharacterEdit *a = left, *b = right;
  return tc_compare(a->priority, b->priority);
}

static void find_presence(SdvMod *mod, SdvNpc *npc) {
  TC_SORT(mod->scratch, npc->character_edits, compare_edits_by_priority);
  SdvCases cases = {.mod = mod, .given = &(SdvCondition){0}};
  bool is_ever_away = false;
  int count = 0;
  do {
    if (!branch_on_presence(&cases, npc))
      is_ever_away = true;
    else if (!npc->present_when.count ||
             !tc_sdv_try_union(mod, &npc->present_when.items[npc->present_when.count - 1], &cases.current))
      *TC_PUSH(mod->arena, npc->present_when) = cases.current;
  } while (++count < MAX_CASES && tc_sdv_next_case(&cases));
  /* One that is never unlocked is put in town by an event or by code, at a time that the files do not show. */
  if (!is_ever_away || count == MAX_CASES) npc->present_when.count = 0;
  TC_EACH (const SdvCondition, when, npc->present_when) tc_sdv_separate_values(when);
}

void tc_sdv_find_presence(SdvMod *mod) {
  TC_EACH (SdvNpc *, npc, mod->npcs) find_presence(mod, *npc);
}

bool tc_sdv_is_ever_present(SdvMod *mod, const SdvCondition *when, int count) {
  TC_EACH (const SdvCondition, way, mod->current_npc->present_when) {
    SdvCondition both = *when;
    if (when->count + way->count > SDV_MAX_TERMS) return true;
    if (tc_sdv_intersect(mod, &both, way) && !tc_sdv_test_coverage(mod, &both, count)) return true;
  }
  return !mod->current_npc->present_when.count;
}

void tc_sdv_put_presence(SdvMod *mod, TcText *out) {
  SdvNpc *npc = mod->current_npc;
  SdvCondition rest;
  for (int i = 0; i < npc->present_when.count; i++)
    while (tc_sdv_spend(mod, sizeof rest) && tc_sdv_split_condition(mod, &npc->present_when.items[i], &rest))
      *TC_PUSH(mod->arena, npc->present_when) = rest;
  if (npc->present_when.count == 1) tc_sdv_put_condition(mod, out, "presentWhen", npc->present_when.items);
  if (npc->present_when.count < 2) return;
  tc_open_object(out, "presentWhen");
  tc_open_array(out, "anyOf");
  TC_EACH (const SdvCondition, when, npc->present_when) tc_sdv_put_condition(mod, out, NULL, when);
  tc_close_array(out);
  tc_close_object(out);
}
