/* Applies a contract's `ignore` list: removes the warnings that it silences, and reports the entries that silence none.
 *
 * An entry is a hash of its code, NPC and JSON Pointer. Each warning looks itself up under every prefix of its own
 * pointer. */
#ifndef TC_CHECKS_IGNORE_H
#define TC_CHECKS_IGNORE_H

#include "base/issues.h"
#include "contract/contract.h"

/* An entry can be called unused only if its warning was looked for. This says which were. */
typedef enum TcIgnoreScope {
  TC_IGNORES_ONLY, /* No entry is reported. */
  TC_IGNORES_AFTER_VALIDATE,
  TC_IGNORES_AFTER_VERIFY,
} TcIgnoreScope;

void tc_apply_ignores(TcIssues *issues, TcArena *scratch, const TcContract *contract, TcIgnoreScope scope);

#endif
