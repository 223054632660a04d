#include "import/stardew/variables.h"

#include "base/numbers.h"

SdvVariable *tc_sdv_enum_variable(SdvMod *mod, const char *name, SdvStrings values) {
  name = tc_sdv_to_id(mod, name);
  int index = tc_sdv_add_if_absent(mod, SDV_VARIABLES, tc_sdv_intern_lowercase(mod, name), mod->variables.count);
  TC_ASSERT(index < mod->variables.count);
  if (index >= 0) return mod->variables.items[index];

  SdvVariable *variable = TC_NEW(mod->arena, SdvVariable, 1);
  bool is_open = !values.count || values.count >= SDV_MAX_VALUES;
  variable->name = name;
  variable->all = is_open ? SDV_ANY_VALUE : tc_sdv_values_below(values.count);
  variable->values = values;
  variable->values.count = tc_min(values.count, SDV_MAX_VALUES);
  for (int i = 0; i < SDV_MAX_VALUES; i++) variable->same_flag[i] = SDV_ANY_VALUE;
  *TC_PUSH(mod->arena, mod->variables) = variable;
  return variable;
}

bool tc_sdv_has_variable(SdvMod *mod, const char *name) {
  return tc_sdv_index_of(mod, SDV_VARIABLES, tc_sdv_intern_lowercase(mod, tc_sdv_to_id(mod, name))) >= 0;
}

SdvVariable *tc_sdv_open_variable(SdvMod *mod, const char *name, const char *default_value) {
  SdvVariable *variable = tc_sdv_enum_variable(mod, name, (SdvStrings){0});
  if (!variable->values.count) tc_sdv_find_or_add_value(mod, variable, default_value);
  return variable;
}

SdvVariable *tc_sdv_number_variable(SdvMod *mod, const char *name, int first, int last) {
  TC_ASSERT(first <= last);
  SdvStrings values = {0};
  for (int number = first; number <= last; number++)
    *TC_PUSH(mod->arena, values) = tc_arena_format(mod->arena, "%d", number);
  SdvVariable *variable = tc_sdv_enum_variable(mod, name, values);
  variable->is_number = true;
  return variable;
}

SdvVariable *tc_sdv_flag_variable(SdvMod *mod, const char *prefix, const char *name) {
  static const char *names[] = {"false", "true"}; /* In the order of SDV_NO and SDV_YES. */
  SdvStrings values = {.items = names, .count = TC_COUNT(names), .capacity = TC_COUNT(names)};
  return tc_sdv_enum_variable(mod, tc_arena_format(mod->arena, "%s%s", prefix, name), values);
}

SdvValueSet tc_sdv_find_or_add_value(SdvMod *mod, SdvVariable *variable, const char *value) {
  int count = variable->values.count;
  for (int i = 0; i < count; i++)
    if (tc_equal_ignoring_case(variable->values.items[i], value)) return tc_sdv_only_value(i);
  if (!tc_sdv_is_open(variable) || count == SDV_MAX_VALUES) return 0;
  *TC_PUSH(mod->arena, variable->values) = value;
  return tc_sdv_only_value(count);
}

bool tc_sdv_becomes_flags(const SdvMod *mod, const SdvVariable *variable) {
  return variable != mod->season && variable != mod->date && variable != mod->weather;
}
