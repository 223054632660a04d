/* The pass over a document that comes before cJSON's. cJSON keeps no positions, names no causes, takes no comments and
 * silently misreads some faults, so this pass checks the text, and hands on plain JSON with the way back to the source.
 * Private to this folder. */
#ifndef TC_JSON_SCANNER_H
#define TC_JSON_SCANNER_H

#include "json/document.h"

enum { TC_MAX_DEPTH = 64, TC_MAX_VALUES = 10000000 };

/* A member of the top-level object. Its offsets are in the plain text. */
typedef struct TcTopMember {
  int key, value;
  int item_count; /* If it is an array. */
} TcTopMember;

/* How a value is reached from its parent: by a key, with these offsets in the source, or else by an index. */
typedef struct TcPathStep {
  int key_start, key_end, index;
} TcPathStep;

typedef struct TcScanner {
  const TcSource *source;
  TcArena *arena;
  TcIssues *issues;
  /* Called at the end of each value, whose way from the top is path[0] to path[depth - 1]. May be NULL. */
  void (*on_value)(struct TcScanner *scanner, int start, int end);

  TcPlainText result;
  int root; /* The offset in it of the top value. */
  TC_LIST(TcTopMember) top_members;

  TcText plain; /* The source up to `copied`, in plain JSON. It stays empty if nothing needs changing. */
  int copied;

  const unsigned char *text, *plain_limit;
  int length, at;
  TcPathStep path[TC_MAX_DEPTH];
  int depth, value_count;
  int plain_from; /* A plain scan gave up here, so another that starts before it would be wasted. */
  bool has_faults;
  unsigned habits_reported;
} TcScanner;

/* Set `source`, `arena` and `issues` first. Returns false after reporting the faults. */
bool tc_scan(TcScanner *scanner);

static inline int tc_peek_at(const TcScanner *scanner, int offset) {
  return offset < scanner->length ? scanner->text[offset] : -1;
}
static inline int tc_peek(const TcScanner *scanner) { return tc_peek_at(scanner, scanner->at); }
bool tc_looking_at(const TcScanner *scanner, const char *text);

/* Gives cJSON `replacement` in place of the source's bytes from `start` to `end`. */
void tc_patch(TcScanner *scanner, int start, int end, const char *replacement);
TC_FORMATS(4, 5) TcIssue *tc_syntax_fault(TcScanner *scanner, int start, int end, const char *format, ...);

/* tokens.c. Each returns false after a fault that the scan cannot go on from. */
bool tc_skip_unusual_space(TcScanner *scanner);
bool tc_at_quote(const TcScanner *scanner);
bool tc_scan_string(TcScanner *scanner);
bool tc_at_word(const TcScanner *scanner);
bool tc_scan_bare_key(TcScanner *scanner);
bool tc_scan_bare_value(TcScanner *scanner);
/* Reports that `expected` is not what comes next, with the likeliest cause. Returns false. */
bool tc_report_unexpected(TcScanner *scanner, const char *expected);

#endif
