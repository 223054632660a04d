/* Which days the game picks each key on. */
#ifndef TC_STARDEW_KEYS_H
#define TC_STARDEW_KEYS_H

#include "import/stardew/npc.h"

/* The forms of key, in the order that the game tries them. */
typedef enum SdvKeyForm {
  SDV_GREEN_RAIN,
  SDV_MARRIED_FESTIVAL_DAY,
  SDV_MARRIED_FESTIVAL,
  SDV_MARRIED_DATE,
  SDV_MARRIED_JOB,
  SDV_MARRIED_WEEKDAY,
  SDV_FESTIVAL_DAY,
  SDV_FESTIVAL,
  SDV_DATE,
  SDV_DAY_HEARTS,
  SDV_DAY,
  SDV_BUS,
  SDV_RAIN_2,
  SDV_RAIN,
  SDV_SEASON_WEEKDAY_HEARTS,
  SDV_SEASON_WEEKDAY,
  SDV_WEEKDAY_HEARTS,
  SDV_WEEKDAY,
  SDV_SEASON,
  SDV_SPRING_WEEKDAY,
  SDV_LAST_RESORT,
  SDV_RANK_COUNT
} SdvKeyForm;

/* One way for the game to pick an entry. */
typedef struct SdvCandidate {
  const SdvEntry *entry;
  SdvKeyForm rank;
  int hearts;
  int calendar_order; /* Only to list the keys of one form tidily. */
  SdvCondition when;  /* The key's own, but for rain, and the entry's. */
} SdvCandidate;

typedef TC_LIST(SdvCandidate) SdvCandidates;

/* Those of the NPC that the mod is turned to, in the order that the game tries them. */
SdvCandidates tc_sdv_list_candidates(SdvMod *mod);
/* Whether the game ever looks for this key by date, for the NPC that the mod is turned to. */
bool tc_sdv_match_key(SdvMod *mod, const char *key);
/* The key that the game looks for and that `key` was likely meant to be, or NULL. */
const char *tc_sdv_guess_key(SdvMod *mod, const char *key);

#endif
