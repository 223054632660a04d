#include "import/stardew/tokens.h"

#include "import/stardew/game.h"
#include "import/stardew/json_values.h"
#include "import/stardew/paths.h"
#include "import/stardew/query.h"
#include "import/stardew/state_tokens.h"

/* The name given to a token with an argument that is not modelled. No real token can have it. */
#define UNSUPPORTED_TOKEN "{{"

/* The depth bounds the recursion through definitions. */
enum { MAX_DEPTH = 24, LONGEST_RANGE = 5000, COST_PER_TOKEN = 200 };

/* The tokens whose value follows from the files and their input, in the order of `computed_tokens`. */
enum {
  MOD_ID,
  TARGET,
  TARGET_WITHOUT_PATH,
  TARGET_PATH_ONLY,
  FROM_FILE,
  RANGE,
  RANDOM,
  QUERY,
  HAS_VALUE,
  HAS_FILE,
  LOWERCASE,
  MERGE,
  RENDER,
  FIRST_VALID_FILE,
  COUNT,
  DAY_EVENT
};
static const char computed_tokens[] = "ModId,Target,TargetWithoutPath,TargetPathOnly,FromFile,Range,Random,Query,"
                                      "HasValue,HasFile,Lowercase,Merge,Render,FirstValidFile,Count,DayEvent";

static const char *substitute(SdvEvaluator *evaluator, const char *text) {
  return tc_sdv_substitute_tokens(evaluator, (SdvMappedText){.text = text}).text;
}

/* For a string other than the one being read, such as a token's definition. */
static const char *substitute_json(SdvEvaluator *evaluator, const TcJson *value) {
  TcSourceOffset caller_at = evaluator->text_at;
  evaluator->text_at = value->at;
  const char *text = substitute(evaluator, tc_sdv_json_text(evaluator->cases.mod, value));
  evaluator->text_at = caller_at;
  return text;
}

static const char *boolean_text(bool is_true) { return is_true ? "true" : "false"; }

static bool has_room_for_name(const char *start, const char *end) { return end - start > 2 * SDV_BRACES_LENGTH; }

static const char *without_braces(TcArena *arena, const char *start, const char *end) {
  return tc_sdv_trim(arena, start + SDV_BRACES_LENGTH, end - SDV_BRACES_LENGTH);
}

/* `text` has no braces. */
static SdvToken parse_token(const SdvScope *scope, const char *text) {
  TcArena *arena = scope->mod->arena;
  const char *name_end = text + strcspn(text, ":|");
  const char *input = *name_end == ':' ? name_end + 1 : name_end;
  const char *input_end = input + strcspn(input, "|");
  SdvToken token = {.name = tc_sdv_resolve_alias(scope->pack, tc_sdv_trim(arena, text, name_end)),
                    .input = tc_sdv_trim(arena, input, input_end)};
  const char **values[] = {&token.contains, &token.key, &token.input_separator, &token.value_at};
  SdvStrings arguments = tc_sdv_split(arena, input_end, '|');
  TC_EACH (const char *, argument, arguments) {
    const char *equals = strchr(*argument, '=');
    int index = tc_sdv_name_index("contains,key,inputSeparator,valueAt", tc_sdv_trim_before(arena, *argument, "="));
    if (equals && index >= 0)
      *values[index] = tc_sdv_skip_space(equals + 1);
    else
      token.name = UNSUPPORTED_TOKEN;
  }
  bool is_state = tc_sdv_is_state_token(scope->pack, &token);
  if ((token.contains && token.input_separator) || (token.value_at && is_state)) token.name = UNSUPPORTED_TOKEN;
  return token;
}

static SdvStrings split_input(TcArena *arena, const SdvToken *token) {
  const char *separator = token->input_separator;
  if (!separator || !*separator) return tc_sdv_split(arena, token->input, ',');
  SdvStrings items = {0};
  for (const char *rest = token->input; rest;) {
    const char *end = strstr(rest, separator);
    const char *item = tc_sdv_trim(arena, rest, end ? end : rest + strlen(rest));
    if (*item) *TC_PUSH(arena, items) = item;
    rest = end ? end + strlen(separator) : NULL;
  }
  return items;
}

/* From the LocalTokens of the patch or of one that included it, or NULL. A definition is read in the scope where it
 * stands, but cannot see the LocalTokens beside it. */
static const char *local_token_value(SdvEvaluator *evaluator, const char *name) {
  const SdvScope *caller = evaluator->scope;
  for (const SdvScope *scope = caller; scope; scope = scope->parent) {
    TcJson definition = tc_sdv_json_member(&scope->local_tokens, name);
    if (!definition.type) continue;
    SdvScope definition_scope = *scope;
    definition_scope.local_tokens = (TcJson){0};
    evaluator->scope = &definition_scope;
    const char *value = substitute_json(evaluator, &definition);
    evaluator->scope = caller;
    return value;
  }
  return NULL;
}

/* From the last of the pack's DynamicTokens with this name that holds. NULL if none has the name. A definition sees
 * only those before it, so one that names its own token builds on that token's earlier value. */
static const char *dynamic_token_value(SdvEvaluator *evaluator, const char *name) {
  SdvMod *mod = evaluator->cases.mod;
  const SdvScope *caller = evaluator->scope;
  SdvScope pack_scope = {.mod = mod, .pack = caller->pack};
  const char *value = NULL;
  bool is_defined = false, had_unready_token = evaluator->has_unready_token;
  evaluator->scope = &pack_scope;
  int count = caller->pack->dynamic_tokens.count;
  for (int i = count - 1 - caller->later_definitions; i >= 0 && !value && tc_sdv_spend(mod, 1); i--) {
    const SdvDynamicToken *definition = &caller->pack->dynamic_tokens.items[i];
    if (!tc_equal_ignoring_case(definition->name, name)) continue;
    is_defined = true;
    pack_scope.later_definitions = count - i;
    evaluator->has_unready_token = false;
    if (tc_sdv_evaluate_when(evaluator, &definition->when)) value = substitute_json(evaluator, &definition->value);
    if (evaluator->has_unready_token) value = NULL;
  }
  evaluator->has_unready_token = had_unready_token;
  evaluator->scope = caller;
  if (value || !is_defined) return value;
  evaluator->has_unready_token = true;
  return "";
}

static const char *pack_token_value(SdvEvaluator *evaluator, const char *name) {
  if (evaluator->depth >= MAX_DEPTH) return NULL;
  const char *value = local_token_value(evaluator, name);
  return value ? value : dynamic_token_value(evaluator, name);
}

static const char *range_value(SdvMod *mod, SdvStrings bounds) {
  int first, last;
  if (bounds.count != 2 || !tc_sdv_parse_int(bounds.items[0], &first) || !tc_sdv_parse_int(bounds.items[1], &last) ||
      last - first > LONGEST_RANGE)
    return NULL;
  TcText text = {.arena = mod->arena};
  for (int number = first; number <= last; number++) tc_format(&text, "%s%d", number > first ? ", " : "", number);
  return tc_text_string(&text);
}

/* With no key, a pick belongs to the string that it is written in, for one target of one inclusion of its patch. The
 * second such pick with the same choices is "Random#2:a,b". */
static const char *name_of_unkeyed_pick(const SdvEvaluator *evaluator, const SdvToken *token) {
  SdvMod *mod = evaluator->cases.mod;
  uint64_t site = tc_mix(evaluator->text_at, tc_text_key(token->input));
  for (const SdvScope *scope = evaluator->scope; scope; scope = scope->parent)
    site = tc_mix(tc_mix(site, scope->at), scope->target ? tc_text_key(scope->target) : 0);
  TcMap *picks = &mod->name_tables[SDV_RANDOM_PICKS];
  picks->arena = mod->arena;
  int index = tc_map_add(picks, site, mod->variables.count);
  if (index >= 0 && index < mod->variables.count) return mod->variables.items[index]->name;
  const char *name = tc_arena_format(mod->arena, "Random:%s", token->input);
  for (int number = 2; tc_sdv_has_variable(mod, name) && tc_sdv_spend(mod, strlen(name)); number++)
    name = tc_arena_format(mod->arena, "Random#%d:%s", number, token->input);
  return name;
}

/* The pick is a variable, so that every choice can be played and verified. */
static const char *random_value(SdvEvaluator *evaluator, const SdvToken *token, SdvStrings choices) {
  SdvMod *mod = evaluator->cases.mod;
  if (!choices.count || choices.count >= SDV_MAX_VALUES) return NULL;
  const char *name =
      token->key ? tc_arena_format(mod->arena, "Random:%s", token->key) : name_of_unkeyed_pick(evaluator, token);
  SdvVariable *variable = tc_sdv_number_variable(mod, name, 1, choices.count);
  int pick = 1;
  tc_sdv_parse_int(tc_sdv_branch_on_value(&evaluator->cases, variable), &pick);
  /* A token with the same key, and more choices, may have made the variable. */
  return choices.items[(unsigned)(pick - 1) % (unsigned)choices.count];
}

static const char *first_valid_file(const SdvScope *scope, SdvStrings paths) {
  TC_EACH (const char *, path, paths) {
    if (tc_sdv_find_pack_file(scope->mod, scope->pack, *path)) return *path;
    if (!tc_sdv_contains(*path, ".json")) return NULL;
  }
  return "";
}

/* The value of one of `computed_tokens` or of a token that the pack defines, or NULL. */
static const char *whole_value(SdvEvaluator *evaluator, const SdvToken *token) {
  SdvMod *mod = evaluator->cases.mod;
  const SdvScope *scope = evaluator->scope;
  const char *target = scope->target, *input = token->input;
  SdvStrings inputs = split_input(mod->arena, token);
  switch (tc_sdv_name_index(computed_tokens, token->name)) {
  case MOD_ID: return tc_sdv_json_member(&scope->pack->manifest, "UniqueID").string;
  case TARGET: return target;
  case TARGET_WITHOUT_PATH: return target ? tc_file_name(target) : NULL;
  case TARGET_PATH_ONLY:
    return target && strchr(target, '/') ? tc_sdv_trim(mod->arena, target, strrchr(target, '/')) : NULL;
  case FROM_FILE: return scope->from_file;
  case RANGE: return range_value(mod, inputs);
  case RANDOM: return random_value(evaluator, token, inputs);
  case QUERY: return tc_sdv_evaluate_query(mod->arena, input);
  case HAS_VALUE: return boolean_text(inputs.count > 0);
  case HAS_FILE:
    if (!tc_sdv_contains(input, ".json")) return NULL; /* The import is given no other kind of file. */
    return boolean_text(tc_sdv_find_pack_file(mod, scope->pack, input) != NULL);
  case LOWERCASE: return tc_sdv_intern_lowercase(mod, input)->text;
  case MERGE:
  case RENDER: return input;
  case FIRST_VALID_FILE: return first_valid_file(scope, inputs);
  case COUNT: return tc_arena_format(mod->arena, "%d", inputs.count);
  case DAY_EVENT: return tc_sdv_branch_on_day_event(&evaluator->cases);
  default: return pack_token_value(evaluator, token->name);
  }
}

/* The same after any |valueAt=, which counts back from the end if it is negative. */
static const char *computed_value(SdvEvaluator *evaluator, const SdvToken *token) {
  const char *value = whole_value(evaluator, token);
  if (!value || !token->value_at) return value;
  SdvStrings values = tc_sdv_split(evaluator->cases.mod->arena, value, ',');
  int index;
  if (tc_sdv_has_token(value) || !tc_sdv_parse_int(token->value_at, &index)) return NULL;
  if (index >= values.count || -index >= values.count) return "";
  return values.items[index < 0 ? values.count + index : index];
}

static void note_unknown_condition(SdvEvaluator *evaluator, const char *text) {
  if (!evaluator->patch_scope->unknown_condition) evaluator->patch_scope->unknown_condition = text;
}

/* Finds whether two lists with commas have a value in common. `values` is NULL if it is not known. */
static SdvAnswer match_values(SdvMod *mod, const char *values, const char *wanted) {
  if (!values || tc_sdv_has_token(values)) return SDV_UNKNOWN;
  SdvStrings these = tc_sdv_split(mod->arena, values, ','), those = tc_sdv_split(mod->arena, wanted, ',');
  if (!tc_sdv_spend(mod, (size_t)these.count * (size_t)those.count)) return SDV_FALSE;
  TC_EACH (const char *, value, these)
    if (tc_sdv_strings_contain(those, *value)) return SDV_TRUE;
  return SDV_FALSE;
}

/* Finds whether the token has any of the values in the list `wanted`. */
static SdvAnswer match_token(SdvEvaluator *evaluator, const SdvToken *token, const char *wanted) {
  SdvMod *mod = evaluator->cases.mod;
  const SdvPack *pack = evaluator->scope->pack;
  if (tc_equal_ignoring_case(token->name, "DayEvent") &&
      !tc_sdv_knows_day_events(tc_sdv_split(mod->arena, wanted, ',')))
    return SDV_UNKNOWN;
  const char *value = computed_value(evaluator, token);
  if (value) return match_values(mod, value, wanted);
  if (tc_sdv_is_listed("Query," UNSUPPORTED_TOKEN, token->name)) return SDV_UNKNOWN;
  if (!tc_sdv_is_state_token(pack, token)) note_unknown_condition(evaluator, token->name);
  return tc_sdv_branch_on_token(&evaluator->cases, pack, token, tc_sdv_split(mod->arena, wanted, ','));
}

/* The value of a token that has |contains=, or NULL. */
static const char *contains_value(SdvEvaluator *evaluator, const SdvToken *token) {
  SdvAnswer answer = match_token(evaluator, token, token->contains);
  return answer == SDV_UNKNOWN ? NULL : boolean_text(answer == SDV_TRUE);
}

/* The value of what stands between a token's braces, or NULL. */
static const char *token_value(SdvEvaluator *evaluator, const char *text) {
  text = substitute(evaluator, text);
  if (tc_sdv_has_token(text)) return NULL;
  SdvToken token = parse_token(evaluator->scope, text);
  if (token.contains) return contains_value(evaluator, &token);
  const char *value = computed_value(evaluator, &token);
  return value ? value : tc_sdv_branch_on_token_value(&evaluator->cases, evaluator->scope->pack, &token);
}

SdvMappedText tc_sdv_substitute_tokens(SdvEvaluator *evaluator, SdvMappedText text) {
  SdvMod *mod = evaluator->cases.mod;
  if (!tc_sdv_spend(mod, strlen(text.text)) || evaluator->depth >= MAX_DEPTH) return text;
  SdvTextBuilder out = {.text = {.arena = mod->arena}};
  evaluator->depth++;
  for (const char *at = text.text; *at;) {
    const char *end = tc_sdv_skip_token_or_byte(at), *value = NULL;
    bool is_token = has_room_for_name(at, end) && end[-1] == '}';
    if (is_token && tc_sdv_spend(mod, COST_PER_TOKEN))
      value = token_value(evaluator, without_braces(mod->arena, at, end));
    if (value && tc_sdv_spend(mod, strlen(value) * sizeof(SdvSpan)))
      tc_sdv_append_string(&out, value, tc_sdv_source_span(text, at, end));
    else
      tc_sdv_append_slice(&out, text, at, end);
    at = end;
  }
  evaluator->depth--;
  return tc_sdv_finish_text(&out);
}

/* Makes a flag of a whole condition. "X": true and "X": false share one. */
static bool branch_on_unknown_condition(SdvCases *cases, const char *key, const char *written, const char *wanted) {
  SdvMod *mod = cases->mod;
  bool is_boolean = tc_sdv_is_listed("true,false", wanted);
  const char *name = is_boolean ? key : tc_arena_format(mod->arena, "%s=%s", key, written);
  SdvValueSet value = tc_equal_ignoring_case(wanted, "false") ? SDV_NO : SDV_YES;
  return tc_sdv_branch_on(cases, tc_sdv_flag_variable(mod, "When:", name), value);
}

/* One member of a When. Its key is a token, with or without braces, and `written` lists the values that it wants. */
static bool evaluate_condition(SdvEvaluator *evaluator, const char *key, const char *written) {
  SdvMod *mod = evaluator->cases.mod;
  const char *key_end = key + strlen(key);
  if (has_room_for_name(key, key_end) && tc_sdv_skip_token_or_byte(key) == key_end)
    key = without_braces(mod->arena, key, key_end);
  const char *token_text = substitute(evaluator, key);
  const char *wanted = substitute(evaluator, written);
  if (tc_sdv_has_token(token_text) || tc_sdv_has_token(wanted)) {
    note_unknown_condition(evaluator, tc_arena_format(mod->arena, "%s %s", token_text, wanted));
  } else {
    SdvToken token = parse_token(evaluator->scope, token_text);
    SdvAnswer answer = token.contains ? match_values(mod, contains_value(evaluator, &token), wanted)
                                      : match_token(evaluator, &token, wanted);
    if (answer != SDV_UNKNOWN) return answer == SDV_TRUE;
    note_unknown_condition(evaluator, key);
  }
  return branch_on_unknown_condition(&evaluator->cases, key, written, wanted);
}

bool tc_sdv_evaluate_when(SdvEvaluator *evaluator, const TcJson *when) {
  SdvMod *mod = evaluator->cases.mod;
  SdvScope *patch = evaluator->patch_scope;
  bool had_unready_token = evaluator->has_unready_token, holds = true;
  TcSourceOffset caller_at = evaluator->text_at;
  evaluator->depth++;
  TC_JSON_EACH (condition, when) {
    if (!holds || !condition.key) break;
    evaluator->text_at = condition.at;
    holds = tc_sdv_spend(mod, COST_PER_TOKEN) &&
            evaluate_condition(evaluator, condition.key, tc_sdv_json_text(mod, &condition)) &&
            !evaluator->has_unready_token;
    if (patch->unknown_condition && !patch->unknown_condition_at) patch->unknown_condition_at = tc_key_of(condition.at);
  }
  evaluator->depth--;
  evaluator->text_at = caller_at;
  /* An unready token in a When only makes it false, so a dynamic token may still take another definition. */
  evaluator->has_unready_token = had_unready_token;
  return holds;
}
