/* Puts conditions into a designer's words. Each function appends to a text. */
#ifndef TC_RULES_EXPLAIN_CONDITION_H
#define TC_RULES_EXPLAIN_CONDITION_H

#include "base/text.h"
#include "contract/contract.h"

/* A set's members, as in "Mon, Tue or Fri". */
void tc_describe_set(TcText *text, uint64_t members, const char *const *names, int count, const char *conjunction);
/* Quoted ids, as in `"a", "b" or "c"`. A long list is cut short. */
void tc_describe_names(TcText *text, TcNames names, const char *conjunction);
/* As in ` on Sat in Winter with flag "wed"`, with a space before; nothing for a `when` that always holds. */
void tc_describe_condition(TcText *text, const TcContract *contract, const TcWhen *when);
/* The same with a time of day before it, as in ` from 20:00 to 06:00 in Storm`; nothing for all of every day. */
void tc_describe_window(TcText *text, const TcContract *contract, TcWindow window, const TcWhen *when);

#endif
