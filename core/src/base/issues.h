/* The list of errors and warnings that a call finds.
 *
 * An issue is reported with only a byte offset, which costs nothing to carry. json/locate.h works out lines, columns
 * and JSON Pointers for the whole list at the end, so a document with no issues never pays for them. */
#ifndef TC_BASE_ISSUES_H
#define TC_BASE_ISSUES_H

#include "base/codes.h"
#include "base/map.h"
#include "base/phrases.h"
#include "base/source.h"
#include "base/spelling.h"
#include "base/symbols.h"
#include "base/text.h"

enum { TC_MAX_LISTED_ISSUES = 10000, TC_MAX_SUGGESTIONS = 100, TC_NO_MINUTE = INT32_MIN };

/* The text that an issue points at. */
typedef struct TcSpan {
  TcSourceOffset at;
  int length; /* In bytes. 0: the whole value, or key, at `at`. */

  /* Filled in by tc_locate_issues. */
  const TcSource *source;
  const char *pointer;
  TcLineColumn start, end;
} TcSpan;

/* Another place that has a part in an issue. */
typedef struct TcRelated {
  TcSpan span;
  const char *message;
  bool is_imported; /* It is in a file that the contract was imported from, and not in one of the call's. */
  struct TcRelated *next;
} TcRelated;

/* What a suggestion takes the place of. */
typedef struct TcTypo {
  TcSpan span; /* The value, key or cell that has it, which may hold more, such as the rest of a list. */
  const char *text;
} TcTypo;

/* A tile of an area's floor plan, or one off its edge. */
typedef struct TcIssueTile {
  const char *area;
  int x, y;
} TcIssueTile;

/* Identifies a fault that can be met many times, such as on every day of a run, so that it is reported once. */
typedef uint64_t TcIssueKey;

/* What it points to must live as long as the list's arena. */
typedef struct TcIssue {
  TcCode code;
  TcSeverity severity;
  TcSpan span;
  const TcSymbol *npc;
  TC_LIST(const TcSymbol *) involved; /* Everyone with a part in it. Empty if that is only `npc`. */
  const TcSymbol *location;           /* Where a run shows it, or NULL. */
  const char *message;
  const char *suggestion;
  TcTypo *typo;      /* NULL if there is no suggestion, or if it is for something that no document has. */
  TcIssueTile *tile; /* NULL if it names none. */
  TcRelated *related;
  int minute;           /* When a run shows it, or TC_NO_MINUTE. */
  int duration;         /* For how many minutes it then shows, or 0 if that is not known. */
  const char *scenario; /* A scenario that shows it, as JSON; or NULL. */
  TcIssueKey key;       /* 0 if it has none. */
} TcIssue;

/* Zeroed but for the arena, it is empty. The arena is never rewound while the list is in use. */
typedef struct TcIssues {
  TcArena *arena;
  TcSources sources; /* The documents that issues can point into. */
  TC_LIST(TcIssue *) list;
  int counts[2]; /* By severity, of all that were reported, listed or not. */
  int dropped;   /* Past the limit, and so only counted. */
  /* Set when `ignore` may yet remove some warnings, so that it is not known which are past the limit. */
  bool keeps_all_warnings;
  bool keeps_all_errors; /* The same, for when errors may yet be merged. */
  TcMap seen_keys;
  const struct TcIssues *inherited; /* Its keys count as seen too. */
  TcIssue overflow;                 /* Stands in for each dropped issue, so that reporting never gives NULL. */
} TcIssues;

/* Adds a document. Unless it has offsets already, it gets those after the last document's. */
void tc_add_source(TcIssues *issues, TcSource *source);

/* Starts an empty list with the sources and issues of another, which has been located and will outlive it. */
void tc_inherit_issues(TcIssues *issues, const TcIssues *earlier);

/* Adds an issue. The result is never NULL, and the caller may set its other fields. */
TC_FORMATS(5, 6)
TcIssue *tc_report(TcIssues *issues, TcCode code, TcSourceOffset at, const TcSymbol *npc, const char *format, ...);
TC_FORMATS(5, 0)
TcIssue *tc_report_list(TcIssues *issues, TcCode code, TcSourceOffset at, const TcSymbol *npc, const char *format,
                        va_list arguments);
/* Adds a related place to an issue, unless `at` is 0. */
TC_FORMATS(4, 5) void tc_relate(TcIssues *issues, TcIssue *issue, TcSourceOffset at, const char *format, ...);
/* Adds an NPC to those involved, unless it was the last to be added. */
void tc_involve(TcIssues *issues, TcIssue *issue, const TcSymbol *npc);
/* Names the tile that an issue is about. `area` is copied. */
void tc_mark_tile(TcIssues *issues, TcIssue *issue, const char *area, int x, int y);
void tc_set_severity(TcIssues *issues, TcIssue *issue, TcSeverity severity);

/* `subject` is whatever tells two such faults apart, often a record's offset. `npc` is NULL if they are everyone's. */
TcIssueKey tc_issue_key(TcCode code, const TcSymbol *npc, uint64_t subject);
bool tc_was_seen(const TcIssues *issues, TcIssueKey key);
/* Adds the key to those seen. Returns false if it was there already. */
bool tc_mark_seen(TcIssues *issues, TcIssueKey key);
/* As tc_report, with a key that it marks as seen. Returns NULL, and reports nothing, if that had been seen. */
TC_FORMATS(6, 7)
TcIssue *tc_report_once(TcIssues *issues, TcIssueKey key, TcCode code, TcSourceOffset at, const TcSymbol *npc,
                        const char *format, ...);

/* A guess costs a pass over all known names, so only the first issues get one. */
static inline bool tc_should_suggest(const TcIssues *issues) { return issues->list.count <= TC_MAX_SUGGESTIONS; }
/* Adds the guess, if it found a name, to the issue and its message. Its word is written where the issue points. */
void tc_suggest(TcIssues *issues, TcIssue *issue, const TcGuess *guess);
/* The same for a word that is written at `at`, or nowhere if that is 0. */
void tc_suggest_at(TcIssues *issues, TcIssue *issue, const TcGuess *guess, TcSourceOffset at);

static inline bool tc_has_errors(const TcIssues *issues) { return issues->counts[TC_ERROR] > 0; }

#endif
