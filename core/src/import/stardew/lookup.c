#include "import/stardew/lookup.h"

#include "import/stardew/edits.h"
#include "import/stardew/patch_checks.h"
#include "import/stardew/report.h"
#include "import/stardew/script.h"

typedef TC_LIST(const SdvEntry *) Edits;

static bool assume_outranked(SdvAssumptions *assumptions, const SdvLoad *load) {
  bool is_later = false;
  TC_EACH (const SdvLoad *, other, assumptions->mod->current_npc->loads) {
    if (tc_sdv_outranks(*other, load, is_later) && tc_sdv_assume(assumptions, (*other)->when)) return true;
    if (*other == load) is_later = true;
  }
  return false;
}

static bool assume_applied(SdvAssumptions *assumptions, const SdvEntry *entry) {
  if (!tc_sdv_assume(assumptions, entry->when)) return false;
  return !entry->load || !assume_outranked(assumptions, entry->load);
}

static bool can_create_script(const SdvEntry *edit) {
  return !edit->field && (edit->operation == SDV_APPEND || edit->operation == SDV_PREPEND);
}

/* Fields cannot add a field, though a text operation can. */
static bool check_field(SdvMod *mod, const SdvEntry *edit, const char *script) {
  int count = 1;
  for (; *script; script++) count += *script == '/';
  if (edit->operation != SDV_SET || edit->field <= count) return true;
  tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = tc_key_of(edit->at)},
                "The fields of %s go from 0 to %d, and Fields cannot add one." SDV_EDIT_SKIPPED, TC_QUOTE(edit->key),
                count - 1);
  return false;
}

/* `edits` has the last to apply first. `base` is NULL if there is no script before them. */
static const SdvScript *apply_edits(SdvMod *mod, const SdvEntry *base, Edits edits) {
  SdvMappedText text = base ? base->text : (SdvMappedText){.text = ""};
  const SdvEntry *last_applied = base;
  for (int i = edits.count - 1; i >= 0; i--) {
    const SdvEntry *edit = edits.items[i];
    if ((!last_applied && !can_create_script(edit)) || !check_field(mod, edit, text.text)) continue;
    text = tc_sdv_apply_edit(mod, edit, text);
    last_applied = edit;
  }
  if (!last_applied) return NULL;
  if (last_applied == base) return base->script;
  const SdvScript *script = tc_sdv_parse_script(mod, last_applied->key, text, last_applied->at);
  tc_sdv_report_unknown_tokens(mod, script);
  return script;
}

const SdvScript *tc_sdv_look_up(SdvAssumptions *assumptions, const char *key) {
  SdvMod *mod = assumptions->mod;
  const SdvNpc *npc = mod->current_npc;
  if (!tc_sdv_spend(mod, (size_t)npc->entries.count)) return NULL;
  const TcSymbol *lowercase_key = tc_sdv_intern_lowercase(mod, key);
  const SdvEntry *base = NULL;
  Edits edits = {0};
  TC_EACH (const SdvEntry, entry, npc->entries) {
    if (entry->lowercase_key != lowercase_key || !assume_applied(assumptions, entry)) continue;
    if (entry->operation == SDV_DELETE) break;
    if (entry->script) {
      base = entry;
      break;
    }
    *TC_PUSH(mod->arena, edits) = entry;
  }
  if (!edits.count) return base ? base->script : NULL;
  if (!base && tc_sdv_has_hidden_keys(npc)) {
    tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, (SdvSpan){.at = edits.items[0]->at},
                  "Not checked: this changes the script of %s, which is not in these files.", TC_QUOTE(key));
    return NULL;
  }
  return apply_edits(mod, base, edits);
}
