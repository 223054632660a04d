/* Comparing words as people type them, and guessing what a slip meant. */
#ifndef TC_BASE_SPELLING_H
#define TC_BASE_SPELLING_H

#include <stdbool.h>

static inline char tc_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c); }
static inline bool tc_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool tc_is_letter(char c) { return tc_lower(c) >= 'a' && tc_lower(c) <= 'z'; }
static inline bool tc_is_separator(char c) { return c == '_' || c == '-' || c == ' '; }

bool tc_equal_ignoring_case(const char *a, const char *b);

/* If `text` starts with `word`, ignoring case, `_`, `-` and spaces: the rest of it. Otherwise NULL. */
const char *tc_after_word(const char *text, const char *word);
/* Equal, ignoring case, `_`, `-` and spaces. */
bool tc_same_word(const char *a, const char *b);

/* Start with only `word` set, offer each known name, and read `best`: the nearest that could be a slip, or NULL. */
typedef struct TcGuess {
  const char *word;
  const char *best;
  int distance; /* Edits, not counting case. */
} TcGuess;

void tc_guess_consider(TcGuess *guess, const char *name);

#endif
