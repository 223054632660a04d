#include "import/stardew/patch_fields.h"

#include "import/stardew/formats.h"
#include "import/stardew/json_values.h"
#include "import/stardew/patch_checks.h"
#include "import/stardew/report.h"
#include "import/stardew/token_checks.h"

#define DATA_EDITS "Entries,Fields,TextOperations,MoveEntries"
#define MAP_EDITS "FromFile,MapProperties,MapTiles,AddWarps,AddNpcWarps,TextOperations"

enum { PRIORITY_STEP = 1000 };

/* The first member that has one of these names and is not empty, or an absent value. */
static TcJson find_given(const TcJson *object, const char *names) {
  TC_JSON_EACH (member, object)
    if (member.key && tc_sdv_is_listed(names, member.key) && tc_sdv_is_given(&member)) return member;
  return (TcJson){0};
}

/* `text` is written in a member that must be one of `names`, or is "" if `object` lacks that member. */
static bool check_choice(const SdvScope *scope, const TcJson *object, const char *field, const char *text,
                         const char *names) {
  if (tc_sdv_is_listed(names, text)) return true;
  TcJson member = tc_sdv_json_member(object, field);
  SdvStrings choices = tc_sdv_split(scope->mod->arena, names, ',');
  TcGuess guess = {.word = text};
  TcText list = {.arena = scope->mod->arena};
  TC_EACH (const char *, choice, choices) {
    if (*text) tc_guess_consider(&guess, *choice);
    tc_format(&list, "%s%s", list.size ? ", " : "", *choice);
  }
  return tc_sdv_refuse(scope, member.type ? member.at : object->at, &guess, "%s must be one of %s.", field,
                       tc_text_string(&list));
}

static bool check_member(const SdvScope *scope, const TcJson *object, const char *field, const char *names) {
  const char *text = tc_sdv_trim_before(scope->mod->arena, tc_sdv_member_text(scope->mod, object, field), "");
  return check_choice(scope, object, field, text, names);
}

static bool check_optional_member(const SdvScope *scope, const TcJson *object, const char *field, const char *names) {
  SdvStrings items = tc_sdv_split(scope->mod->arena, tc_sdv_member_text(scope->mod, object, field), ',');
  TC_EACH (const char *, item, items)
    if (!check_choice(scope, object, field, *item, names)) return false;
  return true;
}

/* A number, or a name or a number with an offset, as in "Late + 2". */
static bool read_priority(const SdvScope *scope, const TcJson *patch, bool is_load, int *priority) {
  enum { EXCLUSIVE = 3 };
  TcArena *arena = scope->mod->arena;
  const char *names = is_load ? "Low,Medium,High,Exclusive" : "Early,Default,Late";
  const char *text = tc_sdv_skip_space(tc_sdv_member_text(scope->mod, patch, "Priority"));
  *priority = is_load ? SDV_EXCLUSIVE : 0;
  if (!*text) return true;
  const char *sign = text + 1 + strcspn(text + 1, "+-"), *name = tc_sdv_trim(arena, text, sign);
  int offset = 0, index = tc_sdv_name_index(names, name);
  if (*sign && !tc_sdv_parse_int(tc_sdv_trim_before(arena, sign + 1, ""), &offset))
    return check_choice(scope, patch, "Priority", text, names);
  if (index >= 0)
    *priority = index == EXCLUSIVE ? SDV_EXCLUSIVE : (index - 1) * PRIORITY_STEP;
  else if (!name[strspn(name, "0123456789")] && !tc_sdv_parse_int(name, priority))
    *priority = SDV_EXCLUSIVE - 1; /* Too long to read, and so above any other. */
  else if (!tc_sdv_parse_int(name, priority))
    return check_choice(scope, patch, "Priority", name, names);
  /* It wraps round, as Content Patcher's does. */
  *priority = (int)((unsigned)*priority + (unsigned)(*sign == '-' ? -offset : offset));
  return true;
}

static bool check_text_operation(const SdvScope *scope, const TcJson *operation) {
  SdvMod *mod = scope->mod;
  if (!check_member(scope, operation, "Operation", SDV_OPERATIONS) ||
      !check_optional_member(scope, operation, "ReplaceMode", SDV_REPLACE_MODES))
    return false;
  TcJson target = tc_sdv_json_member(operation, "Target");
  if (tc_json_count(&target) < 2)
    return tc_sdv_refuse(scope, operation->at, NULL,
                         "A text operation needs a Target such as [\"Entries\", \"spring\"].");
  bool has_both = *tc_sdv_member_text(mod, operation, "Delimiter") &&
                  *tc_sdv_skip_space(tc_sdv_member_text(mod, operation, "Search"));
  if (!has_both && tc_sdv_contains(tc_sdv_member_text(mod, operation, "Operation"), "Delimited"))
    return tc_sdv_refuse(scope, operation->at, NULL, "This Operation needs both a Search and a Delimiter.");
  return true;
}

static bool has_slash_outside_tokens(const char *text) {
  while (*text && *text != '/') text = tc_sdv_skip_token_or_byte(text);
  return *text != '\0';
}

static bool check_edit_data(const SdvScope *scope, const TcJson *patch) {
  TcJson from_file = find_given(patch, "FromFile"), fields = tc_sdv_json_member(patch, "Fields");
  if (from_file.type && scope->pack->format >= SDV_FORMAT(1, 18))
    return tc_sdv_refuse(scope, from_file.at, NULL,
                         "From Format 1.18.0 on, an EditData has no FromFile: use an Include.");
  if (from_file.type && find_given(patch, "Entries,Fields,MoveEntries").type)
    return tc_sdv_refuse(scope, from_file.at, NULL, "An EditData cannot have both a FromFile and edits of its own.");
  if (!from_file.type && !find_given(patch, DATA_EDITS).type)
    return tc_sdv_refuse(scope, patch->at, NULL, "An EditData needs something in Entries, Fields or TextOperations.");
  TC_JSON_EACH (entry, &fields) {
    TC_JSON_EACH (field, &entry)
      if (field.string && has_slash_outside_tokens(field.string))
        return tc_sdv_refuse(scope, field.at, NULL,
                             "A value under Fields is one field, and cannot have a slash in it.");
  }
  return true;
}

static bool check_fields_of_action(const SdvScope *scope, const TcJson *patch, SdvAction action) {
  SdvMod *mod = scope->mod;
  bool has_target = *tc_sdv_skip_space(tc_sdv_member_text(mod, patch, "Target")) != '\0';
  if (has_target == (action == SDV_INCLUDE))
    return tc_sdv_refuse(scope, patch->at, NULL,
                         has_target ? "An Include cannot have a Target."
                                    : "A patch needs a Target, which is one string with commas between its assets.");
  if (action == SDV_LOAD || action == SDV_INCLUDE)
    return *tc_sdv_skip_space(tc_sdv_member_text(mod, patch, "FromFile")) ||
           tc_sdv_refuse(scope, patch->at, NULL, "A Load or an Include needs a FromFile.");
  TcJson operations = tc_sdv_json_member(patch, "TextOperations");
  TC_JSON_EACH (operation, &operations)
    if (operation.type != TC_JSON_NULL && !check_text_operation(scope, &operation)) return false;
  if (action == SDV_EDIT_DATA) return check_edit_data(scope, patch);
  return action != SDV_EDIT_MAP || check_optional_member(scope, patch, "PatchMode", "Overlay,Replace,ReplaceByLayer");
}

static bool check_tokens_of_fields(const SdvScope *scope, const TcJson *patch, SdvAction action) {
  const char *unavailable = action == SDV_INCLUDE ? SDV_TARGET_TOKENS : "";
  if (!tc_sdv_has_member(patch, "FromFile")) unavailable = "FromFile";
  if (!tc_sdv_check_when(scope, unavailable)) return false;
  /* A Target and a FromFile are worked out before the patch's own LocalTokens. */
  SdvScope early = *scope;
  early.local_tokens = (TcJson){0};
  TC_JSON_EACH (field, patch) {
    bool is_valid = true;
    if (tc_equal_ignoring_case(field.key, "Target"))
      is_valid = tc_sdv_check_tokens(&early, &field, SDV_TARGET_TOKENS);
    else if (tc_equal_ignoring_case(field.key, "FromFile"))
      is_valid = tc_sdv_check_tokens(&early, &field, action == SDV_INCLUDE ? SDV_PATCH_TOKENS : "FromFile");
    else if (tc_sdv_is_listed("LocalTokens,TargetLocale,TargetField," DATA_EDITS "," MAP_EDITS, field.key))
      is_valid = tc_sdv_check_tokens(scope, &field, unavailable);
    if (!is_valid) return false;
  }
  return true;
}

static bool check_enabled(const SdvScope *scope, const TcJson *patch) {
  TcJson enabled = find_given(patch, "Enabled");
  const char *text = tc_sdv_json_text(scope->mod, &enabled);
  if (!enabled.type || tc_equal_ignoring_case(text, "true")) return true;
  if (scope->pack->format < SDV_FORMAT(1, 25)) return !tc_equal_ignoring_case(text, "false");
  return tc_sdv_refuse(scope, tc_key_of(enabled.at), NULL,
                       "From Format 1.25.0 on, a patch has no Enabled: use a When.");
}

bool tc_sdv_check_patch(const SdvScope *scope, const TcJson *patch, SdvAction action, int *priority) {
  return check_member(scope, patch, "Action", SDV_ACTIONS) && check_enabled(scope, patch) &&
         check_fields_of_action(scope, patch, action) && check_tokens_of_fields(scope, patch, action) &&
         check_optional_member(scope, patch, "Update", "OnDayStart,OnLocationChange,OnTimeChange") &&
         (action == SDV_INCLUDE || read_priority(scope, patch, action == SDV_LOAD, priority));
}

bool tc_sdv_check_included_file(const SdvScope *scope, const TcJson *root) {
  TcJson extra = find_given(root, "Format,ConfigSchema,DynamicTokens,AliasTokenNames,CustomLocations");
  bool has_changes = tc_sdv_has_member(root, "Changes");
  if (extra.type)
    tc_sdv_report(scope->mod, TC_STARDEW_PATCH_INVALID, (SdvSpan){.at = tc_key_of(extra.at)},
                  "Only content.json can have %s. Content Patcher logs a warning and skips every patch in this file.",
                  TC_QUOTE(extra.key));
  else if (!has_changes && tc_json_count(root))
    tc_sdv_refuse(scope, scope->at, NULL, "%s has no Changes to include.", TC_QUOTE(scope->from_file));
  return has_changes && !extra.type;
}
