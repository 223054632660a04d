#include "import/stardew/entries.h"

#include "import/stardew/report.h"
#include "import/stardew/script.h"

enum { LAST_FIELD = 200 };

const SdvScript *tc_sdv_parse_entry(SdvMod *mod, const SdvEntry *entry, SdvMappedText text) {
  bool is_replacement = tc_sdv_after_match(entry->key, "_Replacement");
  return (is_replacement ? tc_sdv_parse_replacement : tc_sdv_parse_script)(mod, text, entry->at);
}

static void add_entry(SdvMod *mod, SdvEntry entry) {
  if (!tc_sdv_spend(mod, sizeof entry)) return;
  entry.lowercase_key = tc_sdv_intern_lowercase(mod, entry.key);
  if (tc_sdv_has_token(entry.key) && !tc_sdv_after_match(entry.key, SDV_TODAY)) {
    tc_sdv_report_unknown_token(mod, (SdvSpan){.at = tc_key_of(entry.at)}, entry.key);
    mod->current_npc->is_incomplete = true;
  }
  if (entry.operation == SDV_SET && !entry.field) entry.script = tc_sdv_parse_entry(mod, &entry, entry.text);
  *TC_PUSH(mod->arena, mod->current_npc->entries) = entry;
}

/* Adds an entry for each thing that its key and text can become. A loaded file has no scope, as it has no tokens. */
static void add_expanded(SdvMod *mod, SdvScope *scope, SdvEntry entry, const TcJson *value) {
  entry.text = tc_sdv_json_mapped_text(mod, value);
  if (!scope) {
    const char *token = tc_sdv_after_match(entry.text.text, "{{");
    if (token)
      tc_sdv_report(
          mod, TC_STARDEW_NOT_CHECKED, tc_sdv_source_span(entry.text, token - 2, tc_sdv_skip_token_or_byte(token - 2)),
          "Not checked: Content Patcher leaves the tokens of a loaded file as they are. They work in EditData.");
    add_entry(mod, entry);
    return;
  }
  bool is_today =
      entry.operation == SDV_SET && !entry.field && tc_sdv_name_index(SDV_TODAY ",marriage_" SDV_TODAY, entry.key) >= 0;
  SdvMappedText text = entry.text;
  entry.key_had_tokens = tc_sdv_has_token(entry.key);
  SdvExpansions keys = tc_sdv_expand_text(scope, entry.when, (SdvMappedText){.text = is_today ? "" : entry.key});
  TC_EACH (SdvExpansion, key, keys) {
    SdvExpansions texts = tc_sdv_expand_text(scope, key->when, text);
    if (!is_today) entry.key = key->text.text;
    TC_EACH (SdvExpansion, outcome, texts) {
      entry.when = outcome->when;
      entry.text = outcome->text;
      add_entry(mod, entry);
    }
  }
}

static bool is_of_type(SdvMod *mod, const TcJson *value, TcJsonType type, const char *wanted) {
  if (value->type != type && value->type > TC_JSON_NULL)
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = value->at},
                  "This should be %s. Content Patcher logs an error and does not apply it.", wanted);
  return value->type == type;
}

static void add_scripts(SdvMod *mod, SdvScope *scope, const TcJson *scripts, SdvEntry entry) {
  if (!is_of_type(mod, scripts, TC_JSON_OBJECT, "an object of keys and scripts")) return;
  TC_LIST(TcJson) members = {0};
  TcMap indexes = {.arena = mod->arena};
  SDV_EACH_JSON (member, scripts) {
    if (tc_equal_ignoring_case(member.json.key, "$schema")) continue;
    int index = tc_map_add(&indexes, tc_address_key(tc_sdv_intern_lowercase(mod, member.json.key)), members.count);
    TcJson *earlier = index >= 0 && members.items ? &members.items[index] : NULL;
    if (earlier) {
      TcIssue *issue =
          tc_sdv_report(mod, TC_STARDEW_KEY_DUPLICATE, (SdvSpan){.at = tc_key_of(member.json.at)},
                        "%s is given twice in one object. The game keeps only this one.", TC_QUOTE(member.json.key));
      if (issue) tc_relate(mod->issues, issue, tc_key_of(earlier->at), "This one is lost.");
    }
    *(earlier ? earlier : TC_PUSH(mod->arena, members)) = member.json;
  }
  TC_EACH (TcJson, member, members) {
    entry.key = member->key;
    entry.at = member->at;
    entry.operation = member->type == TC_JSON_NULL ? SDV_DELETE : SDV_SET;
    if (entry.operation == SDV_DELETE || is_of_type(mod, member, TC_JSON_STRING, "a script in quotes"))
      add_expanded(mod, scope, entry, member);
  }
}

void tc_sdv_add_load(SdvMod *mod, const TcJson *schedule, SdvLoad load) {
  const SdvLoad *kept = tc_copy(mod->arena, &load, sizeof load);
  *TC_PUSH(mod->arena, mod->current_npc->loads) = kept;
  add_scripts(mod, NULL, schedule, (SdvEntry){.when = load.when, .priority = INT32_MIN, .load = kept});
}

/* Counted from 1, or 0 after a report. */
static int field_number(SdvMod *mod, const char *text, TcSourceOffset at) {
  int index;
  if (text && tc_sdv_parse_int(text, &index) && index >= 0 && index < LAST_FIELD) return index + 1;
  tc_sdv_report(mod, TC_STARDEW_NOT_CHECKED, (SdvSpan){.at = at},
                "Not checked: this edit names no entry, or no numbered field of one.");
  return 0;
}

static void add_text_operation(SdvScope *scope, const TcJson *operation, SdvEntry entry) {
  SdvMod *mod = scope->mod;
  TcJson target = tc_sdv_json_member(operation, "Target"), value = tc_sdv_json_member(operation, "Value");
  const char *path[3] = {"", NULL, NULL}, *delimiter = tc_sdv_json_member(operation, "Delimiter").string;
  int steps = 0;
  SDV_EACH_JSON (step, &target)
    if (steps++ < TC_COUNT(path)) path[steps - 1] = tc_sdv_json_text(mod, &step.json);
  int kind = tc_sdv_name_index("Append,Prepend,RemoveDelimited,ReplaceDelimited",
                               tc_sdv_member_text(mod, operation, "Operation"));
  int matches = tc_sdv_name_index("First,Last", tc_sdv_member_text(mod, operation, "ReplaceMode"));
  if (kind < 0) {
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = operation->at},
                  "Content Patcher has no such Operation, and does not apply the patch.");
    return;
  }
  entry.at = operation->at;
  if (steps != 2 && !(entry.field = field_number(mod, path[2], entry.at))) return;
  entry.key = path[1];
  entry.operation = (SdvOperation)kind;
  entry.replace_mode = matches < 0 ? SDV_REPLACE_ALL : (SdvReplaceMode)matches;
  entry.delimiter = delimiter ? delimiter : "/";
  SdvExpansions searches =
      tc_sdv_expand_text(scope, entry.when, (SdvMappedText){.text = tc_sdv_member_text(mod, operation, "Search")});
  TC_EACH (SdvExpansion, search, searches) {
    entry.when = search->when;
    entry.search = search->text.text;
    add_expanded(mod, scope, entry, &value);
  }
}

void tc_sdv_add_edits(SdvScope *scope, const TcJson *patch, const SdvCondition *when, int priority) {
  SdvMod *mod = scope->mod;
  SdvEntry blank = {.when = when, .priority = priority, .operation = SDV_SET};
  TcJson entries = tc_sdv_json_member(patch, "Entries"), fields = tc_sdv_json_member(patch, "Fields");
  TcJson operations = tc_sdv_json_member(patch, "TextOperations");
  if (patch->type && !entries.type && !fields.type && !operations.type &&
      !tc_sdv_json_member(patch, "MoveEntries").type)
    tc_sdv_report(mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = patch->at},
                  "An EditData needs Entries, Fields or TextOperations. Content Patcher logs a warning and skips it.");
  add_scripts(mod, scope, &entries, blank);
  if (is_of_type(mod, &fields, TC_JSON_OBJECT, "an object")) {
    SDV_EACH_JSON (script, &fields) {
      SDV_EACH_JSON (field, &script.json) {
        SdvEntry entry = blank;
        entry.key = script.json.key;
        entry.at = field.json.at;
        entry.field = field_number(mod, field.json.key, entry.at);
        if (entry.field) add_expanded(mod, scope, entry, &field.json);
      }
    }
  }
  SDV_EACH_JSON (operation, &operations) add_text_operation(scope, &operation.json, blank);
}
