/* From a byte in a document to its line, column and JSON Pointer. */
#ifndef TC_JSON_LOCATE_H
#define TC_JSON_LOCATE_H

#include "base/issues.h"

/* Fills in the spans that have not been yet, with one pass over each document that has any. */
void tc_locate_issues(TcIssues *issues);

#endif
