#include "import/stardew/tokens.h"

#include "import/stardew/game.h"
#include "import/stardew/query.h"
#include "import/stardew/state_tokens.h"

enum { DEEPEST_TOKEN = 24, LONGEST_RANGE = 5000, EFFORT_PER_TOKEN = 200, EFFORT_PER_TEXT = 1000000 };

/* One run through some text, in one state of the game. */
typedef struct {
  SdvCases cases;
  SdvScope *patch;
  const SdvScope *scope; /* The patch's, or that of the definition being read. */
  int depth;
  bool is_unready; /* A dynamic token has no value, which turns its patch off. */
} Reading;

static SdvMappedText expand(Reading *reading, SdvMappedText text);
static bool all_hold(Reading *reading, const TcJson *when);

static const char *expand_plain(Reading *reading, const char *text) {
  return expand(reading, (SdvMappedText){.text = text}).text;
}
static const char *truth(bool holds) { return holds ? "true" : "false"; }

SdvPack *tc_sdv_find_pack(SdvMod *mod, const char *id) {
  TC_EACH (SdvPack *, pack, mod->packs)
    if (*id && tc_equal_ignoring_case(tc_sdv_member_text(mod, &(*pack)->manifest, "UniqueID"), id)) return *pack;
  return NULL;
}

SdvFile *tc_sdv_resolve(const SdvScope *scope, const char *path) {
  SdvMod *mod = scope->mod;
  /* A file that came without its content.json may lie any way below it. */
  for (const char *folder = scope->pack->folder;;) {
    SdvFile *file = tc_sdv_find_file(mod, folder, path);
    if (file || scope->pack->has_content_json || !*folder) return file;
    folder = tc_sdv_folder_of(mod, tc_sdv_trim(mod->arena, folder, folder + strlen(folder) - 1));
  }
}

static SdvToken parse_token(TcArena *arena, const char *text) {
  const char *name_end = text + strcspn(text, ":|"), *input_end = name_end + strcspn(name_end, "|");
  SdvToken token = {.name = tc_sdv_trim(arena, text, name_end),
                    .input = tc_sdv_trim(arena, name_end + (*name_end == ':'), input_end)};
  SdvStrings arguments = tc_sdv_split(arena, input_end, '|');
  TC_EACH (const char *, argument, arguments) {
    const char *value = strchr(*argument, '=');
    if (value && tc_sdv_after_prefix(*argument, "contains"))
      token.contains = value + 1;
    else if (value && tc_sdv_after_prefix(*argument, "key"))
      token.key = value + 1;
    else
      token.name = "{{"; /* Any other argument changes the value in a way that is not modelled. */
  }
  return token;
}

/* A token that the pack defines. Its definition is read where it stands, not where it is used. */
static const char *defined_value(Reading *reading, const char *name) {
  if (reading->depth >= DEEPEST_TOKEN) return NULL;
  SdvMod *mod = reading->cases.mod;
  const SdvScope *user = reading->scope;
  SdvScope definer = {.mod = mod, .pack = user->pack};
  const char *value = NULL;
  reading->scope = &definer;
  for (const SdvScope *scope = user; scope && !value; scope = scope->parent) {
    TcJson local = tc_sdv_json_member(&scope->local_tokens, name);
    if (!local.type) continue;
    definer = *scope;
    definer.local_tokens = (TcJson){0};
    value = expand_plain(reading, tc_sdv_json_text(mod, &local));
  }
  bool is_dynamic = false;
  for (int i = user->pack->dynamic_tokens.count; i-- > 0 && !value && tc_sdv_spend(mod, 1);) {
    const TcJson *definition = &user->pack->dynamic_tokens.items[i];
    if (!tc_equal_ignoring_case(tc_sdv_member_text(mod, definition, "Name"), name)) continue;
    TcJson when = tc_sdv_json_member(definition, "When");
    is_dynamic = true;
    if (all_hold(reading, &when)) value = expand_plain(reading, tc_sdv_member_text(mod, definition, "Value"));
  }
  reading->scope = user;
  reading->is_unready |= is_dynamic && !value;
  return is_dynamic && !value ? "" : value;
}

static const char *range(SdvMod *mod, SdvStrings bounds) {
  int first, last;
  if (bounds.count != 2 || !tc_sdv_parse_int(bounds.items[0], &first) || !tc_sdv_parse_int(bounds.items[1], &last) ||
      last - first > LONGEST_RANGE)
    return NULL;
  TcText text = {.arena = mod->arena};
  for (int i = first; i <= last; i++) tc_format(&text, i > first ? ", %d" : "%d", i);
  return tc_text_string(&text);
}

/* Each choice is a flag, so that every one can be played and verified. */
static const char *random_choice(Reading *reading, const SdvToken *token, SdvStrings choices) {
  SdvMod *mod = reading->cases.mod;
  if (!choices.count || choices.count >= SDV_MAX_VALUES) return NULL;
  const char *name = tc_arena_format(mod->arena, "Random:%s", token->key ? token->key : token->input);
  int choice = 1;
  tc_sdv_parse_int(tc_sdv_branch_on_value(&reading->cases, tc_sdv_number_variable(mod, name, 1, choices.count)),
                   &choice);
  return choices.items[(unsigned)(choice - 1) % (unsigned)choices.count];
}

/* A token whose value follows from the files, or NULL. */
static const char *computed_value(Reading *reading, const SdvToken *token) {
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
    COUNT,
    DAY_EVENT
  };
  static const char names[] = "ModId,Target,TargetWithoutPath,TargetPathOnly,FromFile,Range,Random,Query,HasValue,"
                              "HasFile,Lowercase,Merge,Count,DayEvent";
  SdvMod *mod = reading->cases.mod;
  const SdvScope *scope = reading->scope;
  const char *target = scope->target, *input = token->input;
  SdvStrings inputs = tc_sdv_split(mod->arena, input, ',');
  switch (tc_sdv_name_index(names, token->name)) {
  case MOD_ID: return tc_sdv_json_member(&scope->pack->manifest, "UniqueID").string;
  case TARGET: return target;
  case TARGET_WITHOUT_PATH: return target ? tc_sdv_base_name(target) : NULL;
  case TARGET_PATH_ONLY:
    return target && strchr(target, '/') ? tc_sdv_trim(mod->arena, target, strrchr(target, '/')) : NULL;
  case FROM_FILE: return scope->from_file;
  case RANGE: return range(mod, inputs);
  case RANDOM: return random_choice(reading, token, inputs);
  case QUERY: return tc_sdv_evaluate_query(mod->arena, input);
  case HAS_VALUE: return truth(inputs.count);
  case HAS_FILE: return tc_sdv_after_match(input, ".json") ? truth(tc_sdv_resolve(scope, input)) : NULL;
  case LOWERCASE: return tc_sdv_intern_lowercase(mod, input)->text;
  case MERGE: return input;
  case COUNT: return tc_arena_format(mod->arena, "%d", inputs.count);
  case DAY_EVENT: return tc_sdv_branch_on_day_event(&reading->cases);
  default: return defined_value(reading, token->name);
  }
}

static void note_unknown(Reading *reading, const char *text) {
  if (!reading->patch->unknown) reading->patch->unknown = text;
}

static SdvAnswer share_a_value(SdvMod *mod, const char *values, const char *wanted) {
  if (!values || tc_sdv_has_token(values)) return SDV_UNKNOWN;
  SdvStrings these = tc_sdv_split(mod->arena, values, ','), those = tc_sdv_split(mod->arena, wanted, ',');
  if (!tc_sdv_spend(mod, (size_t)these.count * (size_t)those.count)) return SDV_FALSE;
  TC_EACH (const char *, value, these)
    if (tc_sdv_strings_contain(those, *value)) return SDV_TRUE;
  return SDV_FALSE;
}

static SdvAnswer has_any(Reading *reading, const SdvToken *token, const char *wanted) {
  SdvMod *mod = reading->cases.mod;
  if (tc_equal_ignoring_case(token->name, "DayEvent") &&
      !tc_sdv_knows_day_events(tc_sdv_split(mod->arena, wanted, ',')))
    return SDV_UNKNOWN;
  const char *value = computed_value(reading, token);
  if (value || tc_sdv_name_index("Query,{{", token->name) >= 0) return share_a_value(mod, value, wanted);
  if (!tc_sdv_is_state(reading->scope->pack, token)) note_unknown(reading, token->name);
  return tc_sdv_state_has(&reading->cases, reading->scope->pack, token, tc_sdv_split(mod->arena, wanted, ','));
}

static const char *contains(Reading *reading, const SdvToken *token) {
  SdvAnswer answer = has_any(reading, token, token->contains);
  return answer == SDV_UNKNOWN ? NULL : truth(answer);
}

/* The value of what stands between a pair of braces, or NULL. */
static const char *token_value(Reading *reading, const char *text) {
  text = expand_plain(reading, text);
  if (tc_sdv_has_token(text)) return NULL;
  SdvToken token = parse_token(reading->cases.mod->arena, text);
  if (token.contains) return contains(reading, &token);
  const char *value = computed_value(reading, &token);
  return value ? value : tc_sdv_state_value(&reading->cases, reading->scope->pack, &token);
}

static SdvMappedText expand(Reading *reading, SdvMappedText text) {
  SdvMod *mod = reading->cases.mod;
  if (!tc_sdv_spend(mod, strlen(text.text)) || !tc_sdv_has_token(text.text) || reading->depth >= DEEPEST_TOKEN)
    return text;
  SdvTextBuilder out = {.text = {.arena = mod->arena}};
  reading->depth++;
  for (const char *at = text.text, *end; *at; at = end) {
    end = tc_sdv_skip_token_or_byte(at);
    bool is_token = end - at > 4 && end[-1] == '}' && tc_sdv_spend(mod, EFFORT_PER_TOKEN);
    const char *value = is_token ? token_value(reading, tc_sdv_trim(mod->arena, at + 2, end - 2)) : NULL;
    if (value && tc_sdv_spend(mod, strlen(value) * sizeof(SdvSpan)))
      tc_sdv_append_string(&out, value, tc_sdv_source_span(text, at, end));
    else
      tc_sdv_append_slice(&out, text, at, end);
  }
  reading->depth--;
  return tc_sdv_finish_text(&out);
}

static bool holds(Reading *reading, const char *key, const char *written) {
  SdvMod *mod = reading->cases.mod;
  size_t length = strlen(key);
  if (length > 4 && tc_sdv_skip_token_or_byte(key) == key + length)
    key = tc_sdv_trim(mod->arena, key + 2, key + length - 2);
  const char *question = expand_plain(reading, key), *wanted = expand_plain(reading, written);
  bool is_hidden = tc_sdv_has_token(question) || tc_sdv_has_token(wanted);
  if (!is_hidden) {
    SdvToken token = parse_token(mod->arena, question);
    SdvAnswer answer =
        token.contains ? share_a_value(mod, contains(reading, &token), wanted) : has_any(reading, &token, wanted);
    if (answer != SDV_UNKNOWN) return answer;
  }
  /* The whole question becomes a flag, which the opposite condition shares. */
  note_unknown(reading, is_hidden ? tc_arena_format(mod->arena, "%s %s", question, wanted) : key);
  int yes_or_no = tc_sdv_name_index("true,false", wanted);
  const char *name = yes_or_no < 0 ? tc_arena_format(mod->arena, "%s=%s", key, written) : key;
  return tc_sdv_branch_on(&reading->cases, tc_sdv_flag_variable(mod, "When:", name), yes_or_no == 1 ? SDV_NO : SDV_YES);
}

static bool all_hold(Reading *reading, const TcJson *when) {
  SdvMod *mod = reading->cases.mod;
  bool was_unready = reading->is_unready, is_met = true;
  reading->depth++;
  SDV_EACH_JSON (condition, when) {
    if (!is_met || !condition.json.key) break;
    is_met = tc_sdv_spend(mod, EFFORT_PER_TOKEN) &&
             holds(reading, condition.json.key, tc_sdv_json_text(mod, &condition.json)) && !reading->is_unready;
    if (reading->patch->unknown && !reading->patch->unknown_at)
      reading->patch->unknown_at = tc_key_of(condition.json.at);
  }
  reading->depth--;
  reading->is_unready = was_unready;
  return is_met;
}

/* Joins it to the outcomes before it for as long as that can be done. */
static void add_outcome(SdvMod *mod, SdvExpansions *outcomes, SdvCondition when, SdvMappedText text) {
  for (int i = outcomes->count; i-- > 0 && tc_sdv_spend(mod, 1);) {
    SdvExpansion *other = &outcomes->items[i];
    if (strcmp(other->text.text, text.text) != 0 || !tc_sdv_try_union(mod, &when, other->when)) continue;
    memmove(other, other + 1, (size_t)(--outcomes->count - i) * sizeof *other);
    i = outcomes->count;
  }
  *TC_PUSH(mod->arena, *outcomes) = (SdvExpansion){tc_copy(mod->arena, &when, sizeof when), text};
}

/* What is too tangled to work out stays as it is written, or for a When becomes one flag, and so is "not checked". */
static SdvExpansions unsolved(SdvScope *scope, SdvCondition given, const TcJson *when, SdvMappedText text) {
  SdvMod *mod = scope->mod;
  SdvExpansions outcomes = {0};
  TcText name = {.arena = mod->arena};
  SDV_EACH_JSON (condition, when)
    tc_format(&name, "%s%s=%s", name.size ? "," : "", condition.json.key ? condition.json.key : "",
              tc_sdv_json_text(mod, &condition.json));
  if (name.size) {
    scope->unknown = tc_text_string(&name);
    scope->unknown_at = when->at;
  }
  if (!name.size || tc_sdv_set_term(mod, &given, tc_sdv_flag_variable(mod, "When:", name.bytes), SDV_YES))
    add_outcome(mod, &outcomes, given, text);
  return outcomes;
}

static SdvExpansions outcomes_of(SdvScope *scope, const SdvCondition *given, const TcJson *when, SdvMappedText text) {
  SdvMod *mod = scope->mod;
  SdvExpansions outcomes = {0};
  Reading reading = {.cases = {.mod = mod, .given = given, .current = *given}, .patch = scope, .scope = scope};
  if (!tc_sdv_spend(mod, sizeof *given + strlen(text.text))) return outcomes;
  int64_t reserve = mod->budget - EFFORT_PER_TEXT;
  mod->budget = EFFORT_PER_TEXT;
  do {
    reading.is_unready = false;
    if (!all_hold(&reading, when)) continue;
    SdvMappedText expanded = expand(&reading, text);
    if (!reading.is_unready) add_outcome(mod, &outcomes, reading.cases.current, expanded);
  } while (tc_sdv_next_case(&reading.cases));
  bool is_solved = mod->budget >= 0;
  mod->budget += reserve;
  return is_solved ? outcomes : unsolved(scope, *given, when, text);
}

SdvExpansions tc_sdv_expand_text(SdvScope *scope, const SdvCondition *given, SdvMappedText text) {
  return outcomes_of(scope, given, &(TcJson){0}, text);
}

SdvExpansions tc_sdv_expand_when(SdvScope *scope, const SdvCondition *given, const TcJson *when) {
  return outcomes_of(scope, given, when, (SdvMappedText){.text = ""});
}
