/* The state of a game, as variables: the season, the weather, a setting, whether a letter has come. Each has at most 32
 * values, so a set of its values is one word of bits. */
#ifndef TC_STARDEW_VARIABLES_H
#define TC_STARDEW_VARIABLES_H

#include "import/stardew/mod.h"

/* Bit i stands for a variable's value number i. */
typedef uint32_t SdvValueSet;

#define SDV_ANY_VALUE UINT32_MAX
enum { SDV_MAX_VALUES = 32 };
/* The two values of a flag variable, as sets. */
enum { SDV_NO = 1 << 0, SDV_YES = 1 << 1 };

static inline SdvValueSet tc_sdv_only_value(int index) {
  TC_ASSERT(index >= 0 && index < SDV_MAX_VALUES);
  return 1U << index;
}
static inline SdvValueSet tc_sdv_values_below(int index) { return tc_sdv_only_value(index) - 1; }
static inline bool tc_sdv_has_value(SdvValueSet values, int index) { return (values & tc_sdv_only_value(index)) != 0; }
static inline bool tc_sdv_has_default(SdvValueSet values) { return tc_sdv_has_value(values, 0); }

struct SdvVariable {
  const char *name;
  SdvStrings values; /* The first is the default, which holds when no flag of the contract is set. */
  SdvValueSet all;   /* SDV_ANY_VALUE if the variable is open. */
  bool is_number;
  bool is_marriage; /* At most one such variable is yes. */

  /* For flags.c. */
  SdvValueSet same_flag[SDV_MAX_VALUES]; /* For each value, those that no variant tells apart from it. */
  SdvValueSet used;                      /* The values whose flags the contract names. */
};

/* Each of these four returns the variable of that name, in any letter case, and adds it if there is none. */
SdvVariable *tc_sdv_enum_variable(SdvMod *mod, const char *name, SdvStrings values);
/* An open variable's values are not known in advance: it gains each as the mod mentions it. */
SdvVariable *tc_sdv_open_variable(SdvMod *mod, const char *name, const char *default_value);
SdvVariable *tc_sdv_number_variable(SdvMod *mod, const char *name, int first, int last);
SdvVariable *tc_sdv_flag_variable(SdvMod *mod, const char *prefix, const char *name);

bool tc_sdv_has_variable(SdvMod *mod, const char *name);

static inline bool tc_sdv_is_open(const SdvVariable *variable) { return variable->all == SDV_ANY_VALUE; }
/* The set of just this value. It is empty if the variable lacks the value and cannot gain it. */
SdvValueSet tc_sdv_find_or_add_value(SdvMod *mod, SdvVariable *variable, const char *value);
/* A contract has its own conditions for the calendar and the weather. Every other variable becomes flags. */
bool tc_sdv_becomes_flags(const SdvMod *mod, const SdvVariable *variable);

#endif
