/* Compares words as people type them, and finds the name that a typo was meant to be, by edit distance. */
#ifndef TC_BASE_SPELLING_H
#define TC_BASE_SPELLING_H

#include <stdbool.h>
#include <stdint.h>

/* For ASCII only. The C library's follow the locale. */
static inline char tc_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c); }
static inline bool tc_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool tc_is_letter(char c) { return tc_lower(c) >= 'a' && tc_lower(c) <= 'z'; }
static inline bool tc_is_separator(char c) { return c == '_' || c == '-' || c == ' '; }

bool tc_equal_ignoring_case(const char *a, const char *b);

/* If `text` starts with `word`, ignoring case, `_`, `-` and spaces: the rest of it. Otherwise NULL. */
const char *tc_after_word(const char *text, const char *word);
/* Equal, ignoring case, `_`, `-` and spaces. */
bool tc_same_word(const char *a, const char *b);
/* A value without Unreal's `EType::` before it. */
const char *tc_without_enum_prefix(const char *text);
/* A hash that is the same for any two spellings of a word, with or without that prefix. */
uint64_t tc_word_key(const char *word);

/* A hash of the exact text; and one that is the same in any ASCII letter case. */
uint64_t tc_text_key(const char *text);
uint64_t tc_caseless_key(const char *text);

/* A search for what `word` was meant to be. Set that, consider each known name, and read `best`. */
typedef struct TcGuess {
  const char *word;
  bool takes_one_slip; /* Only a name one edit away will do, however long it is. */
  const char *best;    /* The nearest name that is near enough for a typo, or NULL. */
  int distance;        /* Edits, not counting case. */
} TcGuess;

void tc_guess_consider(TcGuess *guess, const char *name);

#endif
