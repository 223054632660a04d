/* Which issues an edit brings, and which it fixes. */
#ifndef TC_SEARCH_DIFF_ISSUES_H
#define TC_SEARCH_DIFF_ISSUES_H

#include "base/issues.h"

/* Writes `issuesGained` and `issuesCured`. */
void tc_put_issue_changes(TcText *out, TcIssues *old_issues, TcIssues *new_issues);

#endif
