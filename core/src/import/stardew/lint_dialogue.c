#include "import/stardew/lint_dialogue.h"

#include "import/stardew/expansions.h"
#include "import/stardew/json_values.h"
#include "import/stardew/paths.h"
#include "import/stardew/report.h"
#include "import/stardew/steps.h"

struct SdvTextPatch {
  SdvScope *scope;
  const TcSymbol *lowercase_target;
  TcJson json;
  bool is_load;
};

typedef struct {
  SdvStrings keys;
  bool is_loaded, has_hidden_keys;
} TextAsset;

/* The scopes of a patch last only while it is read. */
static SdvScope *keep_scope(const SdvScope *scope) {
  SdvScope *kept = tc_copy(scope->mod->arena, scope, sizeof *scope);
  if (scope->parent && tc_sdv_spend(scope->mod, sizeof *scope))
    kept->parent = keep_scope(scope->parent);
  else
    kept->parent = NULL;
  return kept;
}

void tc_sdv_note_text_patch(const SdvScope *scope, const TcJson *patch, bool is_load) {
  SdvMod *mod = scope->mod;
  SdvTextPatch kept = {.scope = keep_scope(scope),
                       .lowercase_target = tc_sdv_intern_lowercase(mod, scope->target),
                       .json = *patch,
                       .is_load = is_load};
  *TC_PUSH(mod->arena, mod->text_patches) = tc_copy(mod->arena, &kept, sizeof kept);
}

static void add_keys(TextAsset *asset, SdvScope *scope, const TcJson *entries) {
  TC_JSON_EACH (entry, entries) {
    if (!entry.key) break;
    if (!tc_sdv_has_token(entry.key)) {
      *TC_PUSH(scope->mod->arena, asset->keys) = entry.key;
      continue;
    }
    SdvExpansions keys = tc_sdv_expand_string(scope, &(SdvCondition){0}, entry.key);
    TC_EACH (const SdvExpansion, key, keys) {
      if (tc_sdv_has_token(key->text.text)) asset->has_hidden_keys = true;
      *TC_PUSH(scope->mod->arena, asset->keys) = key->text.text;
    }
  }
}

static void read_patch(TextAsset *asset, const SdvTextPatch *patch) {
  SdvScope *scope = patch->scope;
  SdvMod *mod = scope->mod;
  const char *from_file = tc_sdv_member_text(mod, &patch->json, "FromFile");
  if (!patch->is_load) {
    TcJson entries = tc_sdv_json_member(&patch->json, "Entries");
    add_keys(asset, scope, &entries);
    if (*from_file || tc_sdv_has_member(&patch->json, "TextOperations")) asset->has_hidden_keys = true;
    return;
  }
  SdvExpansions paths = tc_sdv_expand_string(scope, &(SdvCondition){0}, from_file);
  TC_EACH (const SdvExpansion, path, paths) {
    SdvFile *file = tc_sdv_find_pack_file(mod, scope->pack, path->text.text);
    const TcJson *root = file ? tc_sdv_parse_file(mod, file, false) : NULL;
    if (root && root->type)
      add_keys(asset, scope, root);
    else
      asset->has_hidden_keys = true;
    /* Without its content.json, the rest of the pack may add more. */
    if (scope->pack->has_content_json) asset->is_loaded = true;
  }
}

static TextAsset read_asset(SdvMod *mod, const TcSymbol *lowercase_name) {
  TextAsset asset = {0};
  if (!tc_sdv_spend(mod, (size_t)mod->text_patches.count)) return asset;
  TC_EACH (const SdvTextPatch *, patch, mod->text_patches) {
    const char *target = (*patch)->lowercase_target->text, *token = tc_sdv_find_token(target);
    if ((*patch)->lowercase_target == lowercase_name) read_patch(&asset, *patch);
    /* A token with no known value may make this asset its target. */
    if (token && !strncmp(target, lowercase_name->text, (size_t)(token - target))) asset.has_hidden_keys = true;
  }
  return asset;
}

/* The game tells a dialogue's keys apart by case. */
static void check_key(SdvMod *mod, const SdvStep *step, const TextAsset *asset, const char *name, const char *key) {
  if (!asset->is_loaded || asset->has_hidden_keys || !tc_sdv_spend(mod, (size_t)asset->keys.count)) return;
  TC_EACH (const char *, defined, asset->keys)
    if (!strcmp(*defined, key)) return;
  TcGuess guess = {.word = key};
  if (tc_should_suggest(mod->issues))
    TC_EACH (const char *, defined, asset->keys) tc_guess_consider(&guess, *defined);
  TcIssue *issue =
      tc_sdv_report(mod, TC_STARDEW_DIALOGUE_MISSING, step->dialogue_span,
                    "No patch gives %s the key %s, so the NPC has no line to say here.", TC_QUOTE(name), TC_QUOTE(key));
  tc_sdv_suggest(mod, issue, &guess);
}

void tc_sdv_lint_dialogue(SdvMod *mod) {
  if (mod->has_hidden_text) return;
  TcMap indexes = {.arena = mod->arena};
  TC_LIST(const TextAsset *) assets = {0};
  TC_EACH (const SdvScript *, script, mod->scripts) {
    mod->current_npc = (*script)->npc;
    TC_EACH (const SdvStep, step, (*script)->steps) {
      const char *colon = step->dialogue ? strchr(step->dialogue, ':') : NULL;
      if (!colon || step->kind != SDV_POINT || step->minute == SDV_TIME_ZERO || tc_sdv_has_token(step->dialogue))
        continue;
      const char *name = tc_sdv_normalize_path(mod->arena, tc_sdv_trim(mod->arena, step->dialogue, colon));
      const TcSymbol *lowercase_name = tc_sdv_intern_lowercase(mod, name);
      int index = tc_map_add(&indexes, tc_address_key(lowercase_name), assets.count);
      if (index < 0) {
        TextAsset asset = read_asset(mod, lowercase_name);
        index = assets.count;
        *TC_PUSH(mod->arena, assets) = tc_copy(mod->arena, &asset, sizeof asset);
      }
      /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it was pushed */
      check_key(mod, step, assets.items[index], name, colon + 1);
    }
  }
}
