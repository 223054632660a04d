/* Gives issues their lines, columns and JSON Pointers, from the byte offsets with which they were reported.
 *
 * The offsets are sorted, and each document that has any is scanned once more. As each value ends, it claims the
 * offsets inside it that no inner value has claimed. */
#ifndef TC_JSON_LOCATE_H
#define TC_JSON_LOCATE_H

#include "base/issues.h"

/* Fills in the spans that have not been yet. */
void tc_locate_issues(TcIssues *issues);

#endif
