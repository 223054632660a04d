#include "import/stardew/state_queries.h"

#include "import/stardew/game.h"
#include "import/stardew/state_tokens.h"

/* In the order of `query_names`. */
enum { ALWAYS, NEVER, ANY, SEASON, DAY, SEEN_EVENT, MAIL, YEAR, HEARTS };
static const char query_names[] =
    "TRUE,FALSE,ANY,SEASON,DAY_OF_MONTH,PLAYER_HAS_SEEN_EVENT,PLAYER_HAS_MAIL,YEAR,PLAYER_HEARTS";

static bool branch_on_token(SdvCases *cases, const char *name, const char **wanted, int count) {
  SdvToken token = {.name = name, .input = ""};
  return tc_sdv_branch_on_token(cases, &(SdvPack){0}, &token, (SdvStrings){.items = wanted, .count = count}) ==
         SDV_TRUE;
}

/* The words from `index` on are the least value and, if there is one, the most. */
static bool branch_on_range(SdvCases *cases, SdvVariable *variable, SdvStrings words, int index) {
  int least = 0, most = INT32_MAX, value = 0;
  tc_sdv_parse_int(words.items[index], &least);
  if (index + 1 < words.count) tc_sdv_parse_int(words.items[index + 1], &most);
  SdvValueSet values = 0;
  for (int i = 0; i < variable->values.count; i++)
    if (tc_sdv_parse_int(variable->values.items[i], &value) && value >= least && value <= most)
      values |= tc_sdv_only_value(i);
  return tc_sdv_branch_on(cases, variable, values);
}

/* Each choice is in quotes, so none can hold another ANY with choices of its own. */
static bool branch_on_any(SdvCases *cases, const char *text) {
  const char *quote = strchr(text, '"');
  SdvStrings choices = tc_sdv_split(cases->mod->arena, quote ? quote : "", '"');
  TC_EACH (const char *, choice, choices)
    if (tc_sdv_branch_on_state_query(cases, *choice)) return true;
  return false;
}

/* The first argument of a PLAYER_ query says which player, and only one is modelled. */
static bool branch_on_one_query(SdvCases *cases, const char *text) {
  SdvMod *mod = cases->mod;
  SdvStrings words = tc_sdv_split(mod->arena, text, ' ');
  int count = words.count, kind = count ? tc_sdv_name_index(query_names, words.items[0]) : ALWAYS;
  if (kind == ALWAYS || kind == NEVER) return kind == ALWAYS;
  if (kind == ANY) return branch_on_any(cases, text);
  if (kind == SEASON) return branch_on_token(cases, "Season", words.items + 1, count - 1);
  if (kind == DAY && tc_is_digit(text[strlen(text) - 1]))
    return branch_on_token(cases, "Day", words.items + 1, count - 1);
  if (kind == SEEN_EVENT && count > 2) return branch_on_token(cases, "HasSeenEvent", words.items + 2, count - 2);
  if (kind == MAIL && count > 2) return branch_on_token(cases, "HasFlag", words.items + 2, 1);
  if (kind == YEAR && count > 1) return branch_on_range(cases, tc_sdv_year_variable(mod), words, 1);
  if (kind == HEARTS && count > 3) return branch_on_range(cases, tc_sdv_hearts_variable(mod, words.items[2]), words, 3);
  return tc_sdv_branch_on(cases, tc_sdv_flag_variable(mod, "When:", text), SDV_YES);
}

bool tc_sdv_branch_on_state_query(SdvCases *cases, const char *text) {
  SdvStrings queries = tc_sdv_split(cases->mod->arena, text, ',');
  TC_EACH (const char *, query, queries) {
    bool is_negated = **query == '!';
    if (!tc_sdv_spend(cases->mod, strlen(*query)) || branch_on_one_query(cases, *query + is_negated) == is_negated)
      return false;
  }
  return true;
}
