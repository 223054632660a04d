/* Expands text with tokens, or a When, for every state of the game at once. The result is a short list of texts, each
 * with the condition under which the patch has it. So nothing after this needs to know about tokens. */
#ifndef TC_STARDEW_EXPANSIONS_H
#define TC_STARDEW_EXPANSIONS_H

#include "import/stardew/conditions.h"
#include "import/stardew/mapped_text.h"
#include "import/stardew/pack.h"

typedef struct SdvExpansion {
  const SdvCondition *when;
  SdvMappedText text;
} SdvExpansion;

/* No two hold together. */
typedef TC_LIST(SdvExpansion) SdvExpansions;

/* Each thing that `text` can become while `given` holds. A token with no known value stays as it is written. */
SdvExpansions tc_sdv_expand_text(SdvScope *scope, const SdvCondition *given, SdvMappedText text);
/* The same for text that no issue will point into. */
SdvExpansions tc_sdv_expand_string(SdvScope *scope, const SdvCondition *given, const char *text);
/* The one thing that it becomes. If there are several, it stays as it is written. */
const char *tc_sdv_expand_constant(SdvScope *scope, const SdvCondition *given, const char *text);
/* The same for an object's member, with no condition given. */
const char *tc_sdv_expand_member(SdvScope *scope, const TcJson *object, const char *name);
/* The ways in which a When object can hold while `given` does. Their texts are empty. */
SdvExpansions tc_sdv_expand_when(SdvScope *scope, const SdvCondition *given, const TcJson *when);

#endif
