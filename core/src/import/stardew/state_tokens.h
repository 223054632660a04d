/* The tokens that stand for the state of the game or the player's settings, as questions about variables. */
#ifndef TC_STARDEW_STATE_TOKENS_H
#define TC_STARDEW_STATE_TOKENS_H

#include "import/stardew/cases.h"
#include "import/stardew/tokens.h"

/* {{name: input |contains=... |key=...}}. The input is "" if there is none, and the other two are NULL. */
typedef struct SdvToken {
  const char *name, *input, *contains, *key;
} SdvToken;

typedef enum SdvAnswer { SDV_FALSE, SDV_TRUE, SDV_UNKNOWN } SdvAnswer;

/* The token's text, or NULL if it may be anything. */
const char *tc_sdv_state_value(SdvCases *cases, const SdvPack *pack, const SdvToken *token);
/* Whether the token has any of the `wanted` values. */
SdvAnswer tc_sdv_state_has(SdvCases *cases, const SdvPack *pack, const SdvToken *token, SdvStrings wanted);
/* Reports each condition of a patch that Content Patcher refuses. Returns whether there is none. */
bool tc_sdv_check_when(SdvMod *mod, const TcJson *patch);
/* Whether the token is Content Patcher's own, or a setting of the pack. */
bool tc_sdv_is_state(const SdvPack *pack, const SdvToken *token);

#endif
