#include "import/stardew/token_checks.h"

#include "import/stardew/formats.h"
#include "import/stardew/game.h"
#include "import/stardew/json_values.h"
#include "import/stardew/patch_checks.h"
#include "import/stardew/report.h"

/* Tokens in tokens are followed this far. */
enum { MAX_NESTING = 8 };
/* Before this, "HasFlag:name" was the way to write "HasFlag |contains=name". */
enum { FORMAT_WITH_ARGUMENTS = SDV_FORMAT(1, 15) };

/* Content Patcher's own tokens, by the Format that they need. */
static const struct {
  int format;
  const char *names;
} global_tokens[] = {
    {0,
     "Day,DayOfWeek,DaysPlayed,Season,Year,Weather,Language,HasMod,HasFile,HasValue,Range,DailyLuck,FarmhouseUpgrade,"
     "HasConversationTopic,HasProfession,HasReadLetter,HasWalletItem,IsMainPlayer,PlayerGender,PlayerName,"
     "PreferredPet,SkillLevel,FarmCave,FarmMapAsset,FarmName,FarmType,IsCommunityCenterComplete"},
    {SDV_FORMAT(1, 4), "DayEvent,HasFlag,HasSeenEvent,Hearts,Relationship,Spouse"},
    {SDV_FORMAT(1, 8), "IsOutdoors,LocationName,Target,TargetWithoutPath"},
    {SDV_FORMAT(1, 10), "HasDialogueAnswer,HavingChild,IsJojaMartComplete,Pregnant,Random"},
    {SDV_FORMAT(1, 11), "Lowercase,Uppercase"},
    {SDV_FORMAT(1, 13), "Query"},
    {SDV_FORMAT(1, 14), "FromFile,Round"},
    {SDV_FORMAT(1, 17), "TargetPathOnly"},
    {SDV_FORMAT(1, 18), "i18n"},
    {SDV_FORMAT(1, 19), "Time"},
    {SDV_FORMAT(1, 20), "LocationContext,LocationUniqueName"},
    {SDV_FORMAT(1, 21), "Render"},
    {SDV_FORMAT(1, 22), "FirstValidFile,HasActiveQuest"},
    {SDV_FORMAT(1, 23), "ChildGenders,ChildNames,Count,HasCaughtFish"},
    {SDV_FORMAT(1, 24), "HasCookingRecipe,HasCraftingRecipe,LocationOwnerId,Merge,Roommate,PathPart"},
    {SDV_FORMAT(1, 25), "AbsoluteFilePath,FormatAssetName,InternalAssetKey"},
    {SDV_FORMAT(2, 0), "ModId"},
    {SDV_FORMAT(2, 2), "HasVisitedLocation"},
};
static const char tokens_without_input[] = "Day,DayEvent,DayOfWeek,DaysPlayed,Season,Year,HasMod,ModId,Language";
static const char tokens_of_a_player[] = "HasFlag,HasSeenEvent,HasReadLetter,HasConversationTopic,HasDialogueAnswer,"
                                         "HasActiveQuest,HasVisitedLocation,Spouse,Roommate";
static const char tokens_with_any_argument[] = "i18n,Query,Render,FormatAssetName";

/* One token as it is written: {{name: input |argument |argument}}. */
typedef struct {
  const SdvScope *scope;
  TcSourceOffset at;
  const char *unavailable;
  const char *name, *input;
  SdvStrings arguments;
} Use;

/* -1 if it is not one of Content Patcher's own. */
static int format_of_token(const char *name) {
  for (int i = 0; i < TC_COUNT(global_tokens); i++)
    if (tc_sdv_is_listed(global_tokens[i].names, name)) return global_tokens[i].format;
  return -1;
}

bool tc_sdv_is_global_token(const char *name) { return format_of_token(name) >= 0; }

/* HasMod counts in the When of an Include too, which is more than Content Patcher allows. */
static bool requires_mod(const SdvScope *scope, const char *id) {
  SdvMod *mod = scope->mod;
  TcJson dependencies = tc_sdv_json_member(&scope->pack->manifest, "Dependencies");
  TC_JSON_EACH (dependency, &dependencies)
    if (tc_equal_ignoring_case(tc_sdv_member_text(mod, &dependency, "UniqueID"), id) &&
        !tc_equal_ignoring_case(tc_sdv_member_text(mod, &dependency, "IsRequired"), "false"))
      return true;
  for (; scope; scope = scope->parent) {
    TC_JSON_EACH (condition, &scope->when) {
      if (!condition.key) break;
      const char *text = tc_arena_format(mod->arena, "%s %s", condition.key, tc_sdv_json_text(mod, &condition));
      if (tc_sdv_contains(text, "HasMod") && (tc_sdv_contains(text, id) || tc_sdv_has_token(text))) return true;
    }
  }
  return false;
}

static bool check_token_of_other_mod(const Use *use) {
  const SdvScope *scope = use->scope;
  const char *id = tc_sdv_trim_before(scope->mod->arena, use->name, "/");
  return !scope->pack->manifest.type || requires_mod(scope, id) ||
         tc_sdv_refuse(scope, use->at, NULL,
                       "A token of %s needs that mod as a required dependency, or in a HasMod condition.",
                       TC_QUOTE(id));
}

static bool consider(TcGuess *guess, const char *name) {
  if (name) tc_guess_consider(guess, name);
  return name && tc_equal_ignoring_case(name, guess->word);
}

/* Whether the pack defines the guess's word. If not, each name that it does define has been considered. */
static bool find_pack_token(const SdvScope *scope, TcGuess *guess) {
  const SdvPack *pack = scope->pack;
  tc_sdv_spend(scope->mod, (size_t)pack->dynamic_tokens.count);
  TC_EACH (const SdvDynamicToken, token, pack->dynamic_tokens)
    if (consider(guess, token->name)) return true;
  TC_EACH (const TcJson, setting, pack->settings)
    if (consider(guess, setting->key)) return true;
  for (; scope; scope = scope->parent)
    TC_JSON_EACH (local, &scope->local_tokens)
      if (consider(guess, local.key)) return true;
  return false;
}

static bool check_name(const Use *use) {
  const SdvScope *scope = use->scope;
  SdvMod *mod = scope->mod;
  if (tc_sdv_is_listed(use->unavailable, use->name))
    return tc_sdv_refuse(scope, use->at, NULL, "The token %s has no value here.", TC_QUOTE(use->name));
  int format = format_of_token(use->name);
  if (format >= 0) return tc_sdv_require_format(scope, use->at, use->name, format, "logs a warning and skips it");
  TcGuess guess = {.word = use->name};
  if (!scope->pack->has_content_json || find_pack_token(scope, &guess)) return true;
  if (strchr(use->name, '/')) return check_token_of_other_mod(use);
  if (tc_sdv_strings_contain(scope->pack->refused_tokens, use->name)) return false;
  for (int i = 0; i < TC_COUNT(global_tokens); i++) {
    SdvStrings names = tc_sdv_split(mod->arena, global_tokens[i].names, ',');
    TC_EACH (const char *, name, names) tc_guess_consider(&guess, *name);
  }
  return tc_sdv_refuse(scope, use->at, &guess, "There is no token %s%s.", TC_QUOTE(use->name),
                       scope->parent ? "" : " before this one");
}

static bool check_input(const Use *use) {
  const SdvScope *scope = use->scope;
  const char *name = use->name;
  if (!*use->input || tc_sdv_has_token(use->input)) return true;
  bool takes_none = tc_sdv_is_listed(tokens_without_input, name) || !tc_sdv_is_global_token(name);
  SdvStrings players = tc_sdv_split(scope->mod->arena, use->input, ',');
  bool are_players = true;
  TC_EACH (const char *, player, players)
    if (!tc_sdv_is_listed("hostPlayer,currentPlayer,anyPlayer", *player) && (*player)[strspn(*player, "-0123456789")])
      are_players = false;
  if (takes_none || (!are_players && tc_sdv_is_listed(tokens_of_a_player, name)))
    return tc_sdv_refuse(scope, use->at, NULL,
                         "%s cannot take %s after a colon. To test for it, write |contains= there.", TC_QUOTE(name),
                         TC_QUOTE(use->input));
  return true;
}

static bool check_arguments(const Use *use) {
  if (tc_sdv_is_listed(tokens_with_any_argument, use->name)) return true;
  bool is_random = tc_equal_ignoring_case(use->name, "Random");
  TC_EACH (const char *, argument, use->arguments) {
    const char *name = tc_sdv_trim_before(use->scope->mod->arena, *argument, "=");
    if (tc_sdv_has_token(name) || tc_sdv_is_listed("contains,valueAt,inputSeparator", name)) continue;
    if (is_random && tc_equal_ignoring_case(name, "key")) continue;
    return tc_sdv_refuse(use->scope, use->at, NULL, "The token %s has no argument %s.", TC_QUOTE(use->name),
                         TC_QUOTE(name));
  }
  return true;
}

static bool check_text(Use use, const char *text, int depth);

/* `text` has no braces. This fills in the rest of `use`. */
static bool check_token(Use *use, const char *text, int depth) {
  const SdvScope *scope = use->scope;
  TcArena *arena = scope->mod->arena;
  const char *rest = text + strcspn(text, ":|"), *input_end = rest;
  while (*input_end && *input_end != '|') input_end = tc_sdv_skip_token_or_byte(input_end);
  use->name = tc_sdv_resolve_alias(scope->pack, tc_sdv_trim(arena, text, rest));
  use->input = tc_sdv_trim(arena, *rest == ':' ? rest + 1 : rest, input_end);
  use->arguments = tc_sdv_split(arena, input_end, '|');
  if (tc_sdv_has_token(use->name)) return true;
  if (!check_name(use) || !check_text(*use, rest, depth + 1)) return false;
  int format = scope->pack->format;
  bool has_known_rules = (!format || format >= FORMAT_WITH_ARGUMENTS) && !strchr(use->name, '/') &&
                         (scope->pack->has_content_json || tc_sdv_is_global_token(use->name));
  return !has_known_rules || (check_input(use) && check_arguments(use));
}

static bool check_text(Use use, const char *text, int depth) {
  SdvMod *mod = use.scope->mod;
  for (const char *token = tc_sdv_find_token(text); token && depth < MAX_NESTING;) {
    const char *end = tc_sdv_skip_token_or_byte(token);
    if (!tc_sdv_spend(mod, (size_t)(end - token))) break;
    if (end[-1] != '}' || end[-2] != '}')
      return tc_sdv_refuse(use.scope, use.at, NULL, "A token here has no }} to close it.");
    if (!check_token(&use, tc_sdv_trim(mod->arena, token + SDV_BRACES_LENGTH, end - SDV_BRACES_LENGTH), depth))
      return false;
    token = tc_sdv_find_token(end);
  }
  return true;
}

bool tc_sdv_check_tokens(const SdvScope *scope, const TcJson *value, const char *unavailable) {
  Use use = {.scope = scope, .at = value->at, .unavailable = unavailable};
  if (value->string) return check_text(use, value->string, 0);
  TC_JSON_EACH (item, value) {
    use.at = tc_key_of(item.at);
    if ((item.key && !check_text(use, item.key, 0)) || !tc_sdv_check_tokens(scope, &item, unavailable)) return false;
  }
  return true;
}

/* All that a dynamic token can be, as a list with commas; or "" if one of its definitions has a token. */
static const char *values_of_dynamic_token(const SdvScope *scope, const char *name) {
  TcText list = {.arena = scope->mod->arena};
  TC_EACH (const SdvDynamicToken, token, scope->pack->dynamic_tokens) {
    if (!tc_equal_ignoring_case(token->name, name)) continue;
    const char *value = tc_sdv_json_text(scope->mod, &token->value);
    if (tc_sdv_has_token(value)) return "";
    tc_format(&list, "%s,", value);
  }
  return tc_text_string(&list);
}

/* The only values that a condition may ask for, as a list with commas; or "" if it may ask for any. */
static const char *allowed_values(const Use *use) {
  const SdvScope *scope = use->scope;
  const char *name = use->name;
  TC_EACH (const char *, argument, use->arguments) {
    if (tc_sdv_starts_with(*argument, "contains")) return "true,false";
    if (tc_sdv_starts_with(*argument, "inputSeparator")) return "";
  }
  if (*use->input) {
    if (tc_sdv_is_listed("HasFile,HasValue", name)) return "true,false";
    return tc_equal_ignoring_case(name, "Random") && !tc_sdv_has_token(use->input) ? use->input : "";
  }
  if (tc_equal_ignoring_case(name, "Season")) return SDV_SEASONS;
  if (tc_equal_ignoring_case(name, "DayOfWeek")) return SDV_FULL_WEEKDAYS;
  if (tc_equal_ignoring_case(name, "Day"))
    return "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28";
  for (const SdvScope *outer = scope; outer; outer = outer->parent)
    if (tc_sdv_has_member(&outer->local_tokens, name)) return "";
  TcJson setting = tc_sdv_find_setting(scope->pack, name);
  return setting.type ? tc_sdv_member_text(scope->mod, &setting, "AllowValues") : values_of_dynamic_token(scope, name);
}

static bool check_values(const Use *use, const TcJson *condition, const char *text) {
  TcArena *arena = use->scope->mod->arena;
  SdvStrings allowed = tc_sdv_split(arena, allowed_values(use), ','), wanted = tc_sdv_split(arena, text, ',');
  if (!allowed.count || !tc_sdv_spend(use->scope->mod, (size_t)allowed.count * (size_t)wanted.count)) return true;
  TC_EACH (const char *, value, wanted) {
    if (tc_sdv_strings_contain(allowed, *value)) continue;
    TcGuess guess = {.word = *value};
    if (!tc_is_digit(**value))
      TC_EACH (const char *, each, allowed) tc_guess_consider(&guess, *each);
    return tc_sdv_refuse(use->scope, condition->at, &guess, "%s can be %s%s%s, but never %s.", TC_QUOTE(condition->key),
                         TC_QUOTE(allowed.items[0]), allowed.count > 1 ? " or " : "",
                         allowed.count > 2   ? "the like"
                         : allowed.count > 1 ? TC_QUOTE(allowed.items[1])
                                             : "",
                         TC_QUOTE(*value));
  }
  return true;
}

static bool check_condition(const SdvScope *scope, const TcJson *condition, const char *unavailable) {
  TcArena *arena = scope->mod->arena;
  const char *key = condition->key, *key_end = key + strlen(key), *text = tc_sdv_json_text(scope->mod, condition);
  if (!*tc_sdv_skip_space(text))
    return tc_sdv_refuse(scope, condition->at, NULL,
                         "A condition needs its values in one string, with commas between.");
  if (tc_sdv_find_token(key) == key && tc_sdv_skip_token_or_byte(key) == key_end &&
      key_end - key > 2 * SDV_BRACES_LENGTH)
    key = tc_sdv_trim(arena, key + SDV_BRACES_LENGTH, key_end - SDV_BRACES_LENGTH);
  Use use = {.scope = scope, .at = tc_key_of(condition->at), .unavailable = unavailable};
  return check_token(&use, key, 0) && tc_sdv_check_tokens(scope, condition, unavailable) &&
         (tc_sdv_has_token(text) || check_values(&use, condition, text));
}

bool tc_sdv_check_when(const SdvScope *scope, const char *unavailable) {
  TC_JSON_EACH (condition, &scope->when)
    if (condition.key && !check_condition(scope, &condition, unavailable)) return false;
  return true;
}
