/* Which days the game picks each key on. The game builds keys from the date and tries them in a fixed order. This goes
 * the other way: it matches each key that the mod has against the forms of key, to get the condition for it. */
#ifndef TC_STARDEW_KEYS_H
#define TC_STARDEW_KEYS_H

#include "import/stardew/npc.h"

/* What the game builds its keys from, as it spells them, apart from numbers and festivals. */
#define SDV_KEY_WORDS SDV_SEASONS "," SDV_WEEKDAYS ",marriage,rain,GreenRain,default,JojaMart,Railroad,Replacement"

/* In the order that the game tries them. */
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
  SDV_KEY_FORM_COUNT
} SdvKeyForm;

static inline bool tc_sdv_is_marriage_form(SdvKeyForm form) {
  return form >= SDV_MARRIED_FESTIVAL_DAY && form <= SDV_MARRIED_WEEKDAY;
}

/* One way for the game to pick an entry. */
typedef struct SdvCandidate {
  const SdvEntry *entry;
  SdvKeyForm form;
  int hearts;         /* The number in the key, or 0. */
  int calendar_order; /* Only to list the keys of one form tidily. */
  SdvCondition when;  /* The key's condition and the entry's. Rain is left out, as one condition cannot say it. */
} SdvCandidate;

typedef TC_LIST(SdvCandidate) SdvCandidates;

/* Those of the current NPC, in the order that the game tries them. */
SdvCandidates tc_sdv_list_candidates(SdvMod *mod);
/* False if a word of the key is one of the game's in another letter case, as in "mon" or "Spring_4". */
bool tc_sdv_has_games_spelling(SdvMod *mod, const char *key);
/* Returns whether the game ever looks for this key by itself, for the current NPC. It may add variables. */
bool tc_sdv_match_key(SdvMod *mod, const char *key);

#endif
