/* The issues that a call finds. json/result.h gives them lines and pointers, and writes them. */
#ifndef TC_BASE_ISSUES_H
#define TC_BASE_ISSUES_H

#include "base/codes.h"
#include "base/map.h"
#include "base/source.h"
#include "base/spelling.h"
#include "base/symbols.h"
#include "base/text.h"

enum { TC_MAX_LISTED_ISSUES = 10000, TC_MAX_SUGGESTIONS = 100, TC_NO_MINUTE = INT32_MIN };

typedef struct TcSpan {
  TcAt at;
  int length; /* In bytes. 0: the whole value, or key, at `at`. */

  const TcSource *source; /* From here on, filled in by tc_locate_issues. */
  const char *pointer;
  TcLineColumn start, end;
} TcSpan;

typedef struct TcRelated {
  TcSpan span;
  const char *message;
  struct TcRelated *next;
} TcRelated;

/* What it points to must live as long as the list's arena. */
typedef struct TcIssue {
  TcCode code;
  TcSeverity severity;
  TcSpan span;
  const TcSymbol *npc;
  const char *message;
  const char *suggestion;
  TcRelated *related;
  int minute;           /* When a run shows it, or TC_NO_MINUTE. */
  const char *scenario; /* As JSON: a scenario that shows it, or NULL. */
  uint64_t fault;       /* Its key in `seen`, if tc_is_new_fault was asked just before it was reported; or 0. */
} TcIssue;

/* Zeroed but for the arena, it is empty. The arena is never rewound while the list is in use. */
typedef struct TcIssues {
  TcArena *arena;
  TC_LIST(const TcSource *) sources;
  TC_LIST(TcIssue *) list;
  int counts[2]; /* By severity, of all that were reported, kept or not. */
  int dropped;   /* Past the limit, and so only counted. */
  /* Set when some warnings may be silenced later, so that which are past the limit is not yet known. */
  bool keeps_all_warnings;
  TcMap seen;
  uint64_t new_fault; /* For the next issue. */
  const struct TcIssues *inherited;
  TcIssue overflow;
} TcIssues;

/* Numbers a document's bytes after those of the documents before it, unless it has been numbered already. */
void tc_add_source(TcIssues *issues, TcSource *source);

/* Starts an empty list off with the sources and issues of another, which has been located and will outlive it. */
void tc_inherit_issues(TcIssues *issues, const TcIssues *earlier);

/* Adds an issue whose message is formatted by tc_format. The result is never NULL, and its fields may be set. */
TcIssue *tc_report(TcIssues *issues, TcCode code, TcAt at, const TcSymbol *npc, const char *format, ...);
TcIssue *tc_report_list(TcIssues *issues, TcCode code, TcAt at, const TcSymbol *npc, const char *format,
                        va_list arguments);
/* Points to another place that takes part. */
void tc_relate(TcIssues *issues, TcIssue *issue, TcAt at, const char *format, ...);
void tc_set_severity(TcIssues *issues, TcIssue *issue, TcSeverity severity);

/* True the first time that it is asked about a code, an NPC and a subject: a fault met twice is reported once. */
bool tc_is_new_fault(TcIssues *issues, TcCode code, const TcSymbol *npc, uint64_t subject);

/* Guessing costs a pass over the known names, so only the first issues get a guess. */
static inline bool tc_wants_guess(const TcIssues *issues) { return issues->list.count <= TC_MAX_SUGGESTIONS; }
/* Adds the guess, if there is one, to the issue and its message. */
void tc_suggest(TcIssues *issues, TcIssue *issue, const TcGuess *guess);

static inline bool tc_has_errors(const TcIssues *issues) { return issues->counts[TC_ERROR] > 0; }

#endif
