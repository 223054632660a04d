#include "import/stardew/entries.h"

#include "import/stardew/expansions.h"
#include "import/stardew/json_values.h"
#include "import/stardew/report.h"
#include "import/stardew/script.h"

/* An edit to a later field would pad the script with that many slashes. */
enum { MAX_FIELDS = 200 };
/* A loaded file is there before any edit. */
enum { LOADED_PRIORITY = INT32_MIN };

static bool sets_whole_script(const SdvEntry *entry) { return entry->operation == SDV_SET && !entry->field; }

static void add_entry(SdvMod *mod, SdvEntry entry) {
  TC_ASSERT(mod->current_npc && entry.key && entry.when);
  if (!tc_sdv_spend(mod, sizeof entry)) return;
  entry.lowercase_key = tc_sdv_intern_lowercase(mod, entry.key);
  if (tc_sdv_has_token(entry.key) && !tc_sdv_contains(entry.key, SDV_TODAY)) {
    tc_sdv_report_unknown_token(mod, (SdvSpan){.at = tc_key_of(entry.at)}, entry.key);
    mod->current_npc->is_incomplete = true;
  }
  if (sets_whole_script(&entry)) entry.script = tc_sdv_parse_script(mod, entry.key, entry.text, entry.at);
  *TC_PUSH(mod->arena, mod->current_npc->entries) = entry;
}

static void add_loaded_entry(SdvMod *mod, SdvEntry entry, const TcJson *value) {
  entry.text = tc_sdv_json_mapped_text(mod, value);
  const char *token = tc_sdv_find_token(entry.text.text);
  if (token)
    tc_sdv_report(
        mod, TC_STARDEW_NOT_CHECKED, tc_sdv_source_span(entry.text, token, tc_sdv_skip_token_or_byte(token)),
        "Not checked: Content Patcher leaves the tokens of a loaded file as they are. They work in EditData.");
  add_entry(mod, entry);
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
                  "This should be %s. Content Patcher logs an error and does not apply it.", description);
  return false;
}

typedef TC_LIST(TcJson) Members;

/* Of two members with one key, the later is kept, in the place of the earlier. */
static Members read_unique_members(SdvMod *mod, const TcJson *object) {
  Members members = {0};
  TcMap indexes = {.arena = mod->arena};
  TC_JSON_EACH (member, object) {
    if (tc_equal_ignoring_case(member.key, "$schema")) continue;
    int index = tc_map_add(&indexes, tc_address_key(tc_sdv_intern_lowercase(mod, member.key)), members.count);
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
  }
  return members;
}

/* `entry` has what the scripts share. `scope` is NULL for a loaded file, whose tokens are not expanded. */
static void add_scripts(SdvMod *mod, SdvScope *scope, const TcJson *scripts, SdvEntry entry) {
  if (!expect_type(mod, scripts, TC_JSON_OBJECT, "an object of keys and scripts")) return;
  Members members = read_unique_members(mod, scripts);
  TC_EACH (const TcJson, member, members) {
    entry.key = member->key;
    entry.at = member->at;
    entry.operation = member->type == TC_JSON_NULL ? SDV_DELETE : SDV_SET;
    if (entry.operation == SDV_SET && !expect_type(mod, member, TC_JSON_STRING, "a script in quotes")) continue;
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
  tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, (SdvSpan){.at = at},
                "Not checked: this edit names no entry, or no numbered field of one.");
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
  if (count == KEY + 1) return true;
  entry->field = read_field_number(mod, field, operation->at);
  return entry->field > 0;
}

static SdvReplaceMode replace_mode_of(SdvMod *mod, const TcJson *operation) {
  const char *mode = tc_sdv_member_text(mod, operation, "ReplaceMode");
  if (tc_equal_ignoring_case(mode, "First")) return SDV_REPLACE_FIRST;
  return tc_equal_ignoring_case(mode, "Last") ? SDV_REPLACE_LAST : SDV_REPLACE_ALL;
}

static void add_text_operation(SdvScope *scope, const TcJson *operation, SdvEntry entry) {
  static const char names[] = "Append,Prepend,RemoveDelimited,ReplaceDelimited"; /* In the order of SdvOperation. */
  SdvMod *mod = scope->mod;
  int kind = tc_sdv_name_index(names, tc_sdv_member_text(mod, operation, "Operation"));
  if (kind < 0) {
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = operation->at},
                  "Content Patcher has no such Operation, and does not apply the patch.");
    return;
  }
  if (!read_operation_target(mod, operation, &entry)) return;
  const char *delimiter = tc_sdv_json_member(operation, "Delimiter").string;
  entry.at = operation->at;
  entry.operation = (SdvOperation)kind;
  entry.replace_mode = replace_mode_of(mod, operation);
  entry.delimiter = delimiter ? delimiter : "/";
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
  bool has_edits = entries.type || fields.type || operations.type || tc_sdv_has_member(patch, "MoveEntries");
  /* An absent patch is a malformed FromFile, which has been reported. */
  if (patch->type && !has_edits)
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = patch->at},
                  "An EditData needs Entries, Fields or TextOperations. Content Patcher logs a warning and skips it.");
  SdvEntry shared = {.when = when, .priority = priority, .operation = SDV_SET};
  add_scripts(mod, scope, &entries, shared);
  add_fields(scope, &fields, shared);
  TC_JSON_EACH (operation, &operations) add_text_operation(scope, &operation, shared);
}
