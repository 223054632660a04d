/* Checks tokens as they are written, as Content Patcher does before it gives any a value. Each function returns false
 * if the scope's patch, or definition of a dynamic token, is refused. The cause has then been reported. */
#ifndef TC_STARDEW_TOKEN_CHECKS_H
#define TC_STARDEW_TOKEN_CHECKS_H

#include "import/stardew/pack.h"

/* Whether Content Patcher itself has a token of this name. */
bool tc_sdv_is_global_token(const char *name);
/* Checks every key and string in a value. `unavailable` lists the tokens that have no value in this field. */
bool tc_sdv_check_tokens(const SdvScope *scope, const TcJson *value, const char *unavailable);
/* Checks the scope's When. */
bool tc_sdv_check_when(const SdvScope *scope, const char *unavailable);

#endif
