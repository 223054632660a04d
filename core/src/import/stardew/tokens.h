/* Evaluates Content Patcher's {{tokens}} and When conditions in one case of the game's state. expansions.h runs this
 * for every case. What cannot be worked out is never an error: a token stays as it is written, and a condition becomes
 * a flag. */
#ifndef TC_STARDEW_TOKENS_H
#define TC_STARDEW_TOKENS_H

#include "import/stardew/cases.h"
#include "import/stardew/mapped_text.h"
#include "import/stardew/pack.h"

/* Start with both scopes set to the patch's. */
typedef struct SdvEvaluator {
  SdvCases cases;
  SdvScope *patch_scope;  /* Where a condition that cannot be worked out is noted. */
  const SdvScope *scope;  /* The patch's, or that of the token whose definition is being read. */
  TcSourceOffset text_at; /* Of the string that is being read, or 0 if only its patch is known. */
  int depth;
  bool has_unready_token; /* A dynamic token has no value in this case, which turns the patch off. */
} SdvEvaluator;

SdvMappedText tc_sdv_substitute_tokens(SdvEvaluator *evaluator, SdvMappedText text);
/* Returns whether every condition of a When object holds. */
bool tc_sdv_evaluate_when(SdvEvaluator *evaluator, const TcJson *when);

#endif
