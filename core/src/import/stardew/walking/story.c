#include "import/stardew/walking/story.h"

SdvVariableKind tc_sdv_kind_of(const SdvMod *mod, const SdvVariable *variable) {
  if (!tc_sdv_becomes_flags(mod, variable)) return SDV_INDEPENDENT;
  static const struct {
    const char *prefix;
    SdvVariableKind kind;
  } kinds[] = {{"Config:", SDV_INDEPENDENT},    {"Random:", SDV_INDEPENDENT},    {"GreenRain", SDV_INDEPENDENT},
               {"HasSeenEvent:", SDV_PROGRESS}, {"HasFlag:", SDV_PROGRESS},      {"Hearts:", SDV_PROGRESS},
               {"Married:", SDV_PROGRESS},      {"Relationship:", SDV_PROGRESS}, {"Year", SDV_PROGRESS}};
  for (int i = 0; i < TC_COUNT(kinds); i++)
    if (tc_sdv_starts_with(variable->name, kinds[i].prefix)) return kinds[i].kind;
  return SDV_NOT_MODELLED;
}

bool tc_sdv_mentions(const SdvMod *mod, const SdvCondition *condition, SdvVariableKind kind) {
  for (int i = 0; i < condition->count; i++)
    if (tc_sdv_kind_of(mod, condition->terms[i].variable) == kind) return true;
  return false;
}

bool tc_sdv_requires(const SdvMod *mod, const SdvCondition *condition, SdvVariableKind kind) {
  for (int i = 0; i < condition->count; i++) {
    const SdvTerm *term = &condition->terms[i];
    if (!tc_sdv_has_default(term->values) && tc_sdv_kind_of(mod, term->variable) == kind) return true;
  }
  return false;
}
