/* The scanner's position in a document, and what all kinds of token share: looking ahead, skipping space and comments,
 * reporting syntax errors, and rewriting the text as strict JSON.
 *
 * Whatever a dialect accepts beyond strict JSON is replaced on the way, in a copy of the text. A document that is
 * strict already is never copied. Private to this folder. */
#ifndef TC_JSON_LEXER_H
#define TC_JSON_LEXER_H

#include "base/issues.h"

/* A mistake that tends to run through a whole file, and so is reported only where it first shows. */
typedef enum TcRepeatedError {
  TC_SINGLE_QUOTES = 1,
  TC_CURLY_QUOTES = 2,
  TC_BARE_KEYS = 4,
  TC_UNUSUAL_SPACES = 8
} TcRepeatedError;

typedef struct TcLexer {
  const TcSource *source;
  TcIssues *issues;
  const unsigned char *text;
  int length, at;
  int depth; /* How many lists and objects are open. */

  TcText strict; /* The text up to `copied`, with its replacements. It has no bytes until the first. */
  int copied;

  bool has_errors;
  bool is_muted; /* After some errors, any more would be noise. */
  unsigned reported_errors;
} TcLexer;

/* At the start of the source. The strict text is made in `arena`. */
TcLexer tc_lexer(const TcSource *source, TcArena *arena, TcIssues *issues);

static inline bool tc_is_lenient(const TcLexer *lexer) { return lexer->source->dialect == TC_DIALECT_NEWTONSOFT; }
static inline TcSourceOffset tc_source_offset(const TcLexer *lexer, int at) {
  return lexer->source->base + (TcSourceOffset)at;
}

/* These three give -1 past the end. */
static inline int tc_peek_at(const TcLexer *lexer, int at) { return at < lexer->length ? lexer->text[at] : -1; }
static inline int tc_peek(const TcLexer *lexer) { return tc_peek_at(lexer, lexer->at); }
int tc_code_point_at(const TcLexer *lexer, int at);
bool tc_looking_at(const TcLexer *lexer, const char *text);

static inline bool tc_is_line_end(int c) { return c == '\n' || c == '\r'; }
/* A space that Unicode has and JSON does not, such as the no-break space. */
bool tc_is_unusual_space(int code_point);

/* Puts `replacement` in the strict text in place of the bytes from `start` to `end`. Replacements come in order. */
void tc_replace(TcLexer *lexer, int start, int end, const char *replacement);
/* Where a byte that comes after the last replacement is in the strict text. */
static inline int tc_strict_offset(const TcLexer *lexer, int at) {
  return (int)lexer->strict.size + at - lexer->copied;
}

/* Reports the bytes from `start` to `end`. Returns NULL if the error is not worth listing. */
TC_FORMATS(4, 5) TcIssue *tc_syntax_error(TcLexer *lexer, int start, int end, const char *format, ...);
/* Reports such an error the first time, unless the dialect accepts it. */
void tc_report_first_only(TcLexer *lexer, TcRepeatedError error, int start, int end, const char *message);
/* Reports that `expected` is not what comes next, with the likeliest cause. */
void tc_report_unexpected(TcLexer *lexer, const char *expected);

/* Moves past space and comments. Returns false after reporting a comment that is never closed. */
bool tc_skip_space(TcLexer *lexer);

#endif
