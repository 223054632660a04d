/* Reads JSON values as Content Patcher does: keys ignore case, the last duplicate wins, and a number or a boolean will
 * do for a string. A value of the wrong type reads as empty, so callers need not check first. */
#ifndef TC_STARDEW_JSON_VALUES_H
#define TC_STARDEW_JSON_VALUES_H

#include "import/stardew/mapped_text.h"
#include "import/stardew/mod.h"
#include "json/document.h"

/* An absent value if there is no such member. */
TcJson tc_sdv_json_member(const TcJson *object, const char *name);
static inline bool tc_sdv_has_member(const TcJson *object, const char *name) {
  return tc_sdv_json_member(object, name).type != TC_JSON_ABSENT;
}

/* False if it is absent, null, or an empty list or object. */
bool tc_sdv_is_given(const TcJson *value);

/* A string, number or boolean as text, and "" for anything else. */
const char *tc_sdv_json_text(SdvMod *mod, const TcJson *value);
/* The same for an object's member. */
const char *tc_sdv_member_text(SdvMod *mod, const TcJson *object, const char *name);
/* The same with a source map. */
SdvMappedText tc_sdv_json_mapped_text(SdvMod *mod, const TcJson *value);

bool tc_sdv_member_is_true(SdvMod *mod, const TcJson *object, const char *name);

#endif
