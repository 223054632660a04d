/* String helpers that work as the game and Content Patcher do: letter case is ignored, lists have separators between
 * their items, and a {{token}} counts as one character. */
#ifndef TC_STARDEW_STRINGS_H
#define TC_STARDEW_STRINGS_H

#include "base/arena.h"

typedef TC_LIST(const char *) SdvStrings;

/* The length of the "{{" before a token, and of the "}}" after it. */
enum { SDV_BRACES_LENGTH = 2 };

static inline bool tc_sdv_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
const char *tc_sdv_skip_space(const char *text);

/* What follows `prefix`, or NULL if `text` does not start with it. */
const char *tc_sdv_after_prefix(const char *text, const char *prefix);
/* What follows the first `part` in `text`, or NULL if there is none. */
const char *tc_sdv_after_match(const char *text, const char *part);
static inline bool tc_sdv_starts_with(const char *text, const char *prefix) {
  return tc_sdv_after_prefix(text, prefix) != NULL;
}
static inline bool tc_sdv_contains(const char *text, const char *part) {
  return tc_sdv_after_match(text, part) != NULL;
}

/* The index of `name` in a list such as "Mon,Tue,Wed", or -1. The list has no spaces after its commas. */
int tc_sdv_name_index(const char *names, const char *name);
static inline bool tc_sdv_is_listed(const char *names, const char *name) { return tc_sdv_name_index(names, name) >= 0; }
bool tc_sdv_strings_contain(SdvStrings strings, const char *string);

/* A copy of the bytes from `start` up to `end`, without white space at either end. */
const char *tc_sdv_trim(TcArena *arena, const char *start, const char *end);
/* The same for all that comes before the first of the `delimiters`. */
const char *tc_sdv_trim_before(TcArena *arena, const char *text, const char *delimiters);
/* The trimmed items that are not empty. A separator inside a token does not count. */
SdvStrings tc_sdv_split(TcArena *arena, const char *text, char separator);
/* False, with `value` unchanged, unless all of the text is a whole number of up to eight digits. */
bool tc_sdv_parse_int(const char *text, int *value);

/* Where the first token starts, or NULL. */
const char *tc_sdv_find_token(const char *text);
static inline bool tc_sdv_has_token(const char *text) { return tc_sdv_find_token(text) != NULL; }
/* Past the token that starts here, with all that is nested in it, or else past this one byte. */
const char *tc_sdv_skip_token_or_byte(const char *text);

#endif
