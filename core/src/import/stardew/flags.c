#include "import/stardew/flags.h"

#include "import/stardew/game.h"
#include "json/writer.h"

void tc_sdv_distinguish(const SdvCondition *condition) {
  for (const SdvTerm *term = condition->terms; term < condition->terms + condition->count; term++)
    for (int i = 0; i < SDV_MAX_VALUES; i++)
      term->variable->same_flag[i] &= term->variable->all & (term->values >> i & 1 ? term->values : ~term->values);
}

static int first_of(SdvValueSet values) {
  int index = 0;
  while (!(values >> index & 1)) index++;
  return index;
}

bool tc_sdv_split_condition(SdvMod *mod, SdvCondition *condition, SdvCondition *rest) {
  *rest = *condition;
  for (int i = 0; i < condition->count; i++) {
    SdvTerm *term = &condition->terms[i];
    SdvValueSet first = term->variable->same_flag[first_of(term->values)];
    if (!tc_sdv_becomes_flags(mod, term->variable) || term->values & 1 || first == term->values) continue;
    term->values = first;
    rest->terms[i].values &= ~first;
    return true;
  }
  return false;
}

/* "Married:Mira", "Config:Job=baker,smith", "Hearts:Mira=4-5,8+". */
static const char *flag_name(SdvMod *mod, const SdvVariable *variable, SdvValueSet values) {
  int count = variable->values.count;
  if (values == SDV_YES && count == 2 && !strcmp(variable->values.items[1], "true")) return variable->name;
  TcText list = {.arena = mod->arena};
  for (int i = 0; i <= count && i < SDV_MAX_VALUES; i++) {
    if (!(values >> i & 1)) continue;
    tc_format(&list, "%s%s", list.size ? "," : "", i < count ? variable->values.items[i] : "other");
    int start = i;
    while (variable->is_number && i + 1 < count && values >> (i + 1) & 1) i++;
    if (i > start) tc_format(&list, i + 1 == count ? "+" : "-%s", variable->values.items[i]);
  }
  return tc_arena_format(mod->arena, "%s=%s", variable->name,
                         TC_ID(tc_sdv_intern(mod, list.size ? tc_text_string(&list) : "blank")));
}

static void add_names(SdvMod *mod, SdvStrings *names, SdvVariable *variable, SdvValueSet values) {
  variable->used |= values;
  for (SdvValueSet same_flag; values; values &= ~same_flag) {
    same_flag = variable->same_flag[first_of(values)];
    const char *name = flag_name(mod, variable, same_flag);
    *TC_PUSH(mod->arena, *names) = name;
  }
}

SdvStrings tc_sdv_flag_names(SdvMod *mod, const SdvCondition *condition, bool are_set) {
  SdvStrings names = {0};
  for (const SdvTerm *term = condition->terms; term < condition->terms + condition->count; term++)
    if (tc_sdv_becomes_flags(mod, term->variable) && !(term->values & 1) == are_set)
      add_names(mod, &names, term->variable, are_set ? term->values : term->variable->all & ~term->values);
  return names;
}

static void put_names(TcText *out, const char *key, SdvStrings names) {
  if (!names.count) return;
  tc_open_array(out, key);
  TC_EACH (const char *, name, names) tc_put_string(out, NULL, *name);
  tc_close_array(out);
}

static void put_values(TcText *out, const char *key, SdvStrings names, SdvValueSet values) {
  if (values == (1U << names.count) - 1) return;
  tc_open_array(out, key);
  for (int i = 0; i < names.count; i++)
    if (values >> i & 1) (tc_is_digit(*names.items[i]) ? tc_put_json : tc_put_string)(out, NULL, names.items[i]);
  tc_close_array(out);
}

void tc_sdv_put_when(SdvMod *mod, TcText *out, const SdvCondition *condition) {
  SdvValueSet dates = tc_sdv_allowed_values(condition, mod->date), first_week = dates & 0x7f;
  tc_open_object(out, "when");
  put_values(out, "seasons", tc_sdv_split(mod->arena, "Spring,Summer,Fall,Winter", ','),
             tc_sdv_allowed_values(condition, mod->season));
  if (dates == first_week * SDV_MONDAYS)
    put_values(out, "days", tc_sdv_split(mod->arena, SDV_WEEKDAYS, ','), first_week);
  else
    put_values(out, "dates", mod->date->values, dates);
  put_values(out, "weather", mod->weather->values, tc_sdv_allowed_values(condition, mod->weather));
  put_names(out, "flags", tc_sdv_flag_names(mod, condition, true));
  put_names(out, "notFlags", tc_sdv_flag_names(mod, condition, false));
  tc_close_object(out);
}

static void put_group(TcText *out, SdvStrings names) {
  if (names.count < 2) return;
  tc_start_line(out);
  put_names(out, NULL, names);
}

void tc_sdv_put_exclusive_flags(SdvMod *mod, TcText *out) {
  SdvStrings marriages = {0};
  tc_open_array(out, "exclusiveFlags");
  TC_EACH (SdvVariable *, variable, mod->variables) {
    SdvStrings names = {0};
    add_names(mod, (*variable)->is_marriage ? &marriages : &names, *variable, (*variable)->used);
    put_group(out, names);
  }
  put_group(out, marriages);
  tc_close_array(out);
}
