/* The tokens whose value depends on the state of the game or on the player's settings, such as Season, HasFlag and a
 * pack's ConfigSchema. Each is turned into branches on variables. */
#ifndef TC_STARDEW_STATE_TOKENS_H
#define TC_STARDEW_STATE_TOKENS_H

#include "import/stardew/cases.h"
#include "import/stardew/pack.h"

/* {{name: input |contains=... |key=...}}. An input that is left out is "", and an argument NULL. */
typedef struct SdvToken {
  const char *name, *input, *contains, *key, *input_separator, *value_at;
} SdvToken;

typedef enum SdvAnswer { SDV_FALSE, SDV_TRUE, SDV_UNKNOWN } SdvAnswer;

/* Whether the token is one of Content Patcher's own for the state of the game, or a setting of the pack. */
bool tc_sdv_is_state_token(const SdvPack *pack, const SdvToken *token);
/* The token's text in this case, or NULL if it may be anything. */
const char *tc_sdv_branch_on_token_value(SdvCases *cases, const SdvPack *pack, const SdvToken *token);
/* Whether the token has any of the `wanted` values in this case. It takes any name, even another mod's token. */
SdvAnswer tc_sdv_branch_on_token(SdvCases *cases, const SdvPack *pack, const SdvToken *token, SdvStrings wanted);

#endif
