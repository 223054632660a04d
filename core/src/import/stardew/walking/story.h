/* What can be said of how a game's variables depend on each other, which a mod's files do not show. */
#ifndef TC_STARDEW_STORY_H
#define TC_STARDEW_STORY_H

#include "import/stardew/conditions.h"

typedef enum SdvVariableKind {
  SDV_INDEPENDENT, /* The date, the weather or a setting: any value can come with any state of the rest. */
  SDV_PROGRESS,    /* An event, a letter or a friendship. A new game has none, but one may bring another with it. */
  SDV_NOT_MODELLED /* Another mod, or a token that is not modelled. Even its default may be impossible. */
} SdvVariableKind;

SdvVariableKind tc_sdv_kind_of(const SdvMod *mod, const SdvVariable *variable);
bool tc_sdv_mentions(const SdvMod *mod, const SdvCondition *condition, SdvVariableKind kind);
/* Whether it needs a variable of that kind to be off its default. */
bool tc_sdv_requires(const SdvMod *mod, const SdvCondition *condition, SdvVariableKind kind);

#endif
