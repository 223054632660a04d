#include "import/stardew/flags.h"

#include "contract/suspects.h"
#include "import/stardew/game.h"
#include "json/writer.h"

void tc_sdv_separate_values(const SdvCondition *condition) {
  for (int i = 0; i < condition->count; i++) {
    SdvVariable *variable = condition->terms[i].variable;
    SdvValueSet inside = variable->all & condition->terms[i].values, outside = variable->all & ~inside;
    for (int value = 0; value < SDV_MAX_VALUES; value++)
      variable->same_flag[value] &= tc_sdv_has_value(inside, value) ? inside : outside;
  }
}

/* The group of the first value in a set. */
static SdvValueSet first_group(const SdvVariable *variable, SdvValueSet values) {
  TC_ASSERT(values);
  int index = 0;
  while (!tc_sdv_has_value(values, index)) index++;
  return variable->same_flag[index];
}

bool tc_sdv_split_condition(const SdvMod *mod, SdvCondition *condition, SdvCondition *rest) {
  for (int i = 0; i < condition->count; i++) {
    SdvTerm *term = &condition->terms[i];
    /* A term that allows the default is written as the flags that must not be set, which can be many. */
    if (!tc_sdv_becomes_flags(mod, term->variable) || tc_sdv_has_default(term->values)) continue;
    SdvValueSet group = first_group(term->variable, term->values);
    if (group == term->values) continue;
    *rest = *condition;
    rest->terms[i].values &= ~group;
    term->values = group;
    return true;
  }
  return false;
}

/* The last of the consecutive values from `first` on that are all in the set. */
static int end_of_run(const SdvVariable *variable, SdvValueSet values, int first) {
  int last = first;
  while (last + 1 < variable->values.count && tc_sdv_has_value(values, last + 1)) last++;
  return last;
}

/* As "baker,smith", or "4-5,8+" for numbers. An open variable's values that the mod never names are "other". */
static const char *describe_values(TcArena *arena, const SdvVariable *variable, SdvValueSet values) {
  int count = variable->values.count;
  TcText list = {.arena = arena};
  for (int first = 0; first <= count && first < SDV_MAX_VALUES; first++) {
    if (!tc_sdv_has_value(values, first)) continue;
    if (list.size) tc_append_char(&list, ',');
    tc_append(&list, first < count ? variable->values.items[first] : "other");
    int last = variable->is_number ? end_of_run(variable, values, first) : first;
    if (last == first) continue;
    if (last == count - 1)
      tc_append_char(&list, '+');
    else
      tc_format(&list, "-%s", variable->values.items[last]);
    first = last;
  }
  return list.size ? tc_text_string(&list) : "blank";
}

/* As "Married:Mira", or "Hearts:Mira=4-5,8+". */
static const char *flag_name(SdvMod *mod, const SdvVariable *variable, SdvValueSet group) {
  bool is_boolean = variable->values.count == 2 && !strcmp(variable->values.items[1], "true");
  if (is_boolean && group == SDV_YES) return variable->name;
  const char *values = tc_sdv_to_id(mod, describe_values(mod->arena, variable, group));
  return tc_arena_format(mod->arena, "%s=%s", variable->name, values);
}

/* Adds the name of each flag that stands for some of these values, and marks it as used. */
static void use_flags(SdvMod *mod, SdvStrings *names, SdvVariable *variable, SdvValueSet values) {
  variable->used |= values;
  while (values) {
    SdvValueSet group = first_group(variable, values);
    const char *name = flag_name(mod, variable, group);
    *TC_PUSH(mod->arena, *names) = name;
    values &= ~group;
  }
}

SdvStrings tc_sdv_use_required_flags(SdvMod *mod, const SdvCondition *condition) {
  SdvStrings names = {0};
  for (int i = 0; i < condition->count; i++) {
    const SdvTerm *term = &condition->terms[i];
    if (tc_sdv_becomes_flags(mod, term->variable) && !tc_sdv_has_default(term->values))
      use_flags(mod, &names, term->variable, term->values);
  }
  return names;
}

static SdvStrings use_forbidden_flags(SdvMod *mod, const SdvCondition *condition) {
  SdvStrings names = {0};
  for (int i = 0; i < condition->count; i++) {
    const SdvTerm *term = &condition->terms[i];
    if (tc_sdv_becomes_flags(mod, term->variable) && tc_sdv_has_default(term->values))
      use_flags(mod, &names, term->variable, term->variable->all & ~term->values);
  }
  return names;
}

static void put_names(TcText *out, const char *key, SdvStrings names) {
  if (!names.count) return;
  tc_open_array(out, key);
  TC_EACH (const char *, name, names) tc_put_string(out, NULL, *name);
  tc_close_array(out);
}

/* Writes nothing if every value is allowed. */
static void put_values(TcText *out, const char *key, SdvStrings names, SdvValueSet values) {
  if (values == tc_sdv_values_below(names.count)) return;
  tc_open_array(out, key);
  for (int i = 0; i < names.count; i++) {
    if (!tc_sdv_has_value(values, i)) continue;
    if (tc_is_digit(*names.items[i]))
      tc_put_json(out, NULL, names.items[i]);
    else
      tc_put_string(out, NULL, names.items[i]);
  }
  tc_close_array(out);
}

/* Dates that are the same in every week are written as weekdays. */
static void put_dates(SdvMod *mod, TcText *out, SdvValueSet dates) {
  SdvValueSet first_week = dates & tc_sdv_values_below(SDV_DAYS_IN_WEEK);
  SdvValueSet every_week = first_week * SDV_MONDAYS; /* A copy of the first week starts at each Monday. */
  if (dates == every_week)
    put_values(out, "days", tc_sdv_split(mod->arena, SDV_WEEKDAYS, ','), first_week);
  else
    put_values(out, "dates", mod->date->values, dates);
}

void tc_sdv_put_condition(SdvMod *mod, TcText *out, const char *key, const SdvCondition *condition) {
  SdvStrings seasons = tc_sdv_split(mod->arena, "Spring,Summer,Fall,Winter", ',');
  tc_open_object(out, key);
  put_values(out, "seasons", seasons, tc_sdv_allowed_values(condition, mod->season));
  put_dates(mod, out, tc_sdv_allowed_values(condition, mod->date));
  put_values(out, "weather", mod->weather->values, tc_sdv_allowed_values(condition, mod->weather));
  put_names(out, "flags", tc_sdv_use_required_flags(mod, condition));
  put_names(out, "notFlags", use_forbidden_flags(mod, condition));
  tc_close_object(out);
}

typedef struct {
  SdvStrings all, ungrouped;
} UsedFlags;

static void put_exclusive_set(SdvMod *mod, TcText *out, SdvStrings names, UsedFlags *used) {
  TC_EACH (const char *, name, names) *TC_PUSH(mod->arena, used->all) = *name;
  if (names.count == 1) *TC_PUSH(mod->arena, used->ungrouped) = names.items[0];
  if (names.count < 2) return;
  tc_start_line(out);
  put_names(out, NULL, names);
}

/* A reader takes those in a group on trust. */
static bool has_flag_like_a_typo(SdvMod *mod, const UsedFlags *used) {
  for (int i = 0; i < used->ungrouped.count && tc_sdv_spend(mod, (size_t)used->all.count); i++) {
    TC_EACH (const char *, other, used->all) {
      if (tc_is_one_slip_apart(used->ungrouped.items[i], *other)) return true;
    }
  }
  return false;
}

void tc_sdv_put_exclusive_flags(SdvMod *mod, TcText *out) {
  SdvStrings marriages = {0};
  UsedFlags used = {0};
  tc_open_array(out, "exclusiveFlags");
  TC_EACH (SdvVariable *, each, mod->variables) {
    SdvVariable *variable = *each;
    if (variable->is_marriage) {
      use_flags(mod, &marriages, variable, variable->used);
    } else {
      SdvStrings names = {0};
      use_flags(mod, &names, variable, variable->used);
      put_exclusive_set(mod, out, names, &used);
    }
  }
  put_exclusive_set(mod, out, marriages, &used);
  tc_close_array(out);
  if (!has_flag_like_a_typo(mod, &used)) return;
  tc_start_line(out);
  tc_put_json(out, "ignore",
              "[{\"code\":\"name-suspect\",\"reason\":\"The flags are named after the game's state, and some are a "
              "letter apart.\"}]");
}
