#include "import/stardew/entries.h"

#include "import/stardew/expansions.h"
#include "import/stardew/json_values.h"
#include "import/stardew/patch_checks.h"
#include "import/stardew/patch_fields.h"
#include "import/stardew/report.h"
#include "import/stardew/script.h"

/* An edit to a later field would pad the script with that many slashes. */
enum { MAX_FIELDS = 200 };
/* A loaded file is there before any edit. */
enum { LOADED_PRIORITY = INT32_MIN + 1 };

static bool sets_whole_script(const SdvEntry *entry) { return entry->operation == SDV_SET && !entry->field; }

static void add_entry(SdvMod *mod, SdvEntry entry) {
  TC_ASSERT(mod->current_npc && entry.key && entry.when);
  if (!tc_sdv_spend(mod, sizeof entry)) return;
  entry.lowercase_key = tc_sdv_intern_lowercase(mod, entry.key);
  if (!entry.load && tc_sdv_has_token(entry.key) && !tc_sdv_contains(entry.key, SDV_TODAY)) {
    tc_sdv_report_unknown_token(mod, (SdvSpan){.at = tc_key_of(entry.at)}, entry.key);
    mod->current_npc->is_incomplete = true;
  }
  if (sets_whole_script(&entry)) entry.script = tc_sdv_parse_script(mod, entry.key, entry.text, entry.at);
  if (entry.script && !entry.load) tc_sdv_report_unknown_tokens(mod, entry.script);
  *TC_PUSH(mod->arena, mod->current_npc->entries) = entry;
}

static void add_loaded_entry(SdvMod *mod, SdvEntry entry, const TcJson *value) {
  entry.text = tc_sdv_json_mapped_text(mod, value);
  const char *token = tc_sdv_find_token(entry.text.text);
  bool is_in_key = tc_sdv_has_token(entry.key);
  if (token || is_in_key)
    tc_sdv_report(mod, TC_STARDEW_TOKEN_IGNORED,
                  is_in_key ? (SdvSpan){.at = tc_key_of(entry.at)}
                            : tc_sdv_source_span(entry.text, token, tc_sdv_skip_token_or_byte(token)),
                  "Content Patcher gives tokens no value in a loaded file, so the game reads this as it stands, braces "
                  "and all. Move the entry to an EditData.");
  if (!is_in_key) add_entry(mod, entry);
}

/* Adds an entry for each thing that its key and its value can become. */
static void add_expanded_entries(SdvScope *scope, SdvEntry entry, const TcJson *value) {
  SdvMappedText text = tc_sdv_json_mapped_text(scope->mod, value);
  bool keeps_key = sets_whole_script(&entry) && tc_sdv_is_listed(SDV_TODAY ",marriage_" SDV_TODAY, entry.key);
  entry.key_had_tokens = tc_sdv_has_token(entry.key);
  SdvExpansions keys = tc_sdv_expand_string(scope, entry.when, keeps_key ? "" : entry.key);
  TC_EACH (const SdvExpansion, key, keys) {
    if (!keeps_key) entry.key = key->text.text;
    SdvExpansions texts = tc_sdv_expand_text(scope, key->when, text);
    TC_EACH (const SdvExpansion, expansion, texts) {
      entry.when = expansion->when;
      entry.text = expansion->text;
      add_entry(scope->mod, entry);
    }
  }
}

/* Returns whether the value has the type. If not, it is reported, unless it is absent or null. */
static bool expect_type(SdvMod *mod, const TcJson *value, TcJsonType type, const char *description) {
  if (value->type == type) return true;
  if (value->type != TC_JSON_ABSENT && value->type != TC_JSON_NULL)
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = value->at},
                  "This should be %s. Content Patcher cannot apply it, and logs a warning.", description);
  return false;
}

typedef TC_LIST(TcJson) Members;

/* Of two members with one key, the later is kept, in the place and the spelling of the earlier. */
static Members read_unique_members(SdvMod *mod, const TcJson *object, bool ignores_case) {
  Members members = {0};
  TcMap indexes = {.arena = mod->arena};
  TC_JSON_EACH (member, object) {
    if (tc_equal_ignoring_case(member.key, "$schema")) continue;
    const TcSymbol *key = ignores_case ? tc_sdv_intern_lowercase(mod, member.key) : tc_sdv_intern(mod, member.key);
    int index = tc_map_add(&indexes, tc_address_key(key), members.count);
    if (index < 0) {
      *TC_PUSH(mod->arena, members) = member;
      continue;
    }
    TC_ASSERT(index < members.count);
    TcJson earlier = members.items[index]; /* NOLINT(clang-analyzer-core.NullDereference): it was pushed */
    TcIssue *issue =
        tc_sdv_report(mod, TC_STARDEW_KEY_DUPLICATE, (SdvSpan){.at = tc_key_of(member.at)},
                      "%s is given twice in one object. The game keeps only this one.", TC_QUOTE(member.key));
    tc_sdv_relate(mod, issue, (SdvSpan){.at = tc_key_of(earlier.at)}, "This one is lost.");
    members.items[index] = member;
    members.items[index].key = earlier.key;
  }
  return members;
}

/* `entry` has what the scripts share. `scope` is NULL for a loaded file, whose tokens are not expanded. */
static void add_scripts(SdvMod *mod, SdvScope *scope, const TcJson *scripts, SdvEntry entry) {
  if (!expect_type(mod, scripts, TC_JSON_OBJECT, "an object of keys and scripts")) return;
  Members members = read_unique_members(mod, scripts, scope != NULL);
  TC_EACH (const TcJson, member, members) {
    entry.key = member->key;
    entry.at = member->at;
    entry.operation = member->type == TC_JSON_NULL ? SDV_DELETE : SDV_SET;
    /* A number or a boolean becomes text, and then fails as a script. */
    bool is_text = member->type == TC_JSON_NUMBER || member->type == TC_JSON_BOOLEAN;
    if (entry.operation == SDV_SET && !is_text && !expect_type(mod, member, TC_JSON_STRING, "a script in quotes"))
      continue;
    if (scope)
      add_expanded_entries(scope, entry, member);
    else
      add_loaded_entry(mod, entry, member);
  }
}

void tc_sdv_add_load(SdvMod *mod, const TcJson *schedule, SdvLoad load) {
  const SdvLoad *kept = tc_copy(mod->arena, &load, sizeof load);
  *TC_PUSH(mod->arena, mod->current_npc->loads) = kept;
  add_scripts(mod, NULL, schedule, (SdvEntry){.when = load.when, .priority = LOADED_PRIORITY, .load = kept});
}

/* Counted from 1, or 0 after a report. `text` counts from 0. */
static int read_field_number(SdvMod *mod, const char *text, TcSourceOffset at) {
  int index;
  if (tc_sdv_parse_int(text, &index) && index >= 0 && index < MAX_FIELDS) return index + 1;
  if (tc_sdv_has_token(text))
    tc_sdv_report_unknown_token(mod, (SdvSpan){.at = at}, text);
  else
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = at},
                  "A script's fields are its points, numbered from 0, and it has no field %s." SDV_EDIT_SKIPPED,
                  TC_QUOTE(text));
  return 0;
}

static void add_fields(SdvScope *scope, const TcJson *fields, SdvEntry entry) {
  if (!expect_type(scope->mod, fields, TC_JSON_OBJECT, "an object")) return;
  TC_JSON_EACH (script, fields) {
    TC_JSON_EACH (field, &script) {
      entry.key = script.key;
      entry.at = field.at;
      entry.field = read_field_number(scope->mod, field.key ? field.key : "", entry.at);
      if (entry.field) add_expanded_entries(scope, entry, &field);
    }
  }
}

/* A text operation's Target is ["Entries", key] or ["Fields", key, field]. Returns false after a report. */
static bool read_operation_target(SdvMod *mod, const TcJson *operation, SdvEntry *entry) {
  enum { KEY = 1, FIELD = 2 };
  TcJson target = tc_sdv_json_member(operation, "Target");
  const char *field = "";
  int count = 0;
  TC_JSON_EACH (item, &target) {
    if (count == KEY) entry->key = tc_sdv_json_text(mod, &item);
    if (count == FIELD) field = tc_sdv_json_text(mod, &item);
    count++;
  }
  TcJson first = tc_json_first(&target);
  if (count > FIELD + 1 ||
      !tc_equal_ignoring_case(tc_sdv_json_text(mod, &first), count > FIELD ? "Fields" : "Entries")) {
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = target.at},
                  "This should be [\"Entries\", key] or [\"Fields\", key, number]." SDV_EDIT_SKIPPED);
    return false;
  }
  if (count <= FIELD) return count > KEY;
  entry->field = read_field_number(mod, field, operation->at);
  return entry->field > 0;
}

static SdvReplaceMode replace_mode_of(SdvMod *mod, const TcJson *operation) {
  int mode = tc_sdv_name_index(SDV_REPLACE_MODES, tc_sdv_member_text(mod, operation, "ReplaceMode"));
  return mode < 0 ? SDV_REPLACE_ALL : (SdvReplaceMode)mode;
}

static void add_text_operation(SdvScope *scope, const TcJson *operation, SdvEntry entry) {
  SdvMod *mod = scope->mod;
  int kind = tc_sdv_name_index(SDV_OPERATIONS,
                               tc_sdv_trim_before(mod->arena, tc_sdv_member_text(mod, operation, "Operation"), ""));
  if (kind < 0 || !read_operation_target(mod, operation, &entry)) return;
  entry.at = operation->at;
  entry.operation = (SdvOperation)kind;
  entry.replace_mode = replace_mode_of(mod, operation);
  entry.delimiter = tc_sdv_member_text(mod, operation, "Delimiter");
  TcJson value = tc_sdv_json_member(operation, "Value");
  SdvExpansions searches = tc_sdv_expand_string(scope, entry.when, tc_sdv_member_text(mod, operation, "Search"));
  TC_EACH (const SdvExpansion, search, searches) {
    entry.when = search->when;
    entry.search = search->text.text;
    add_expanded_entries(scope, entry, &value);
  }
}

void tc_sdv_add_edits(SdvScope *scope, const TcJson *patch, const SdvCondition *when, int priority) {
  SdvMod *mod = scope->mod;
  TcJson entries = tc_sdv_json_member(patch, "Entries");
  TcJson fields = tc_sdv_json_member(patch, "Fields");
  TcJson operations = tc_sdv_json_member(patch, "TextOperations");
  TcJson path = tc_sdv_json_member(patch, "TargetField"), moves = tc_sdv_json_member(patch, "MoveEntries");
  if (tc_sdv_is_given(&path)) {
    tc_sdv_refuse(scope, path.at, NULL, "A script is text, and has no field that a TargetField can name.");
    return;
  }
  if (tc_sdv_is_given(&moves))
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = tc_key_of(moves.at)},
                  "A schedule's keys have no order to move them in." SDV_EDIT_SKIPPED);
  SdvEntry shared = {.when = when, .priority = priority, .pack = scope->pack, .operation = SDV_SET};
  add_scripts(mod, scope, &entries, shared);
  add_fields(scope, &fields, shared);
  TC_JSON_EACH (operation, &operations) add_text_operation(scope, &operation, shared);
}
