#include "base/spelling.h"

#include "base/numbers.h"

#include <string.h>

enum { LONGEST_DIFFERENCE = 24, TOO_FAR = 99 };

bool tc_equal_ignoring_case(const char *a, const char *b) {
  while (*a && tc_lower(*a) == tc_lower(*b)) a++, b++;
  return !*a && !*b;
}

const char *tc_after_word(const char *text, const char *word) {
  for (;; text++, word++) {
    while (tc_is_separator(*text)) text++;
    while (tc_is_separator(*word)) word++;
    if (!*word) return text;
    if (tc_lower(*text) != tc_lower(*word)) return NULL;
  }
}

bool tc_same_word(const char *a, const char *b) {
  const char *rest = tc_after_word(a, b);
  return rest && !*rest;
}

const char *tc_without_enum_prefix(const char *text) {
  for (const char *at = text; *at; at++)
    if (at[0] == ':' && at[1] == ':') text = at + 2;
  return text;
}

/* The keys are FNV-1a hashes. */
static const uint64_t EMPTY_KEY = 14695981039346656037U;
static uint64_t add_to_key(uint64_t key, char c) { return (key ^ (unsigned char)c) * 1099511628211U; }

uint64_t tc_word_key(const char *word) {
  uint64_t key = EMPTY_KEY;
  for (word = tc_without_enum_prefix(word); *word; word++)
    if (!tc_is_separator(*word)) key = add_to_key(key, tc_lower(*word));
  return key;
}

uint64_t tc_text_key(const char *text) {
  uint64_t key = EMPTY_KEY;
  for (; *text; text++) key = add_to_key(key, *text);
  return key;
}

uint64_t tc_caseless_key(const char *text) {
  uint64_t key = EMPTY_KEY;
  for (; *text; text++) key = add_to_key(key, tc_lower(*text));
  return key;
}

/* Counts insertions, deletions, changes and swaps of neighbours (optimal string alignment), between what is left once
 * the words' common start and end are dropped. TOO_FAR if more than `longest_difference` is left of either. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length, int longest_difference) {
  while (a_length && b_length && tc_lower(*a) == tc_lower(*b)) a++, b++, a_length--, b_length--;
  while (a_length && b_length && tc_lower(a[a_length - 1]) == tc_lower(b[b_length - 1])) a_length--, b_length--;
  if (a_length > longest_difference || b_length > longest_difference) return TOO_FAR;

  int rows[3][LONGEST_DIFFERENCE + 1] = {{0}};
  for (int i = 0; i <= a_length; i++) {
    int *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
    for (int j = 0; j <= b_length; j++) {
      row[j] = i + j;
      if (!i || !j) continue;
      row[j] = tc_min(tc_min(above[j], row[j - 1]) + 1, above[j - 1] + (tc_lower(a[i - 1]) != tc_lower(b[j - 1])));
      if (i > 1 && j > 1 && tc_lower(a[i - 1]) == tc_lower(b[j - 2]) && tc_lower(a[i - 2]) == tc_lower(b[j - 1]))
        row[j] = tc_min(row[j], two_above[j - 2] + 1);
    }
  }
  return rows[a_length % 3][b_length];
}

static int most_edits_in_typo(int length) {
  if (length >= 12) return 3;
  if (length >= 6) return 2;
  return length >= 3 ? 1 : 0;
}

void tc_guess_consider(TcGuess *guess, const char *name) {
  if (!name || !strcmp(guess->word, name)) return;
  int length = (int)strlen(guess->word), name_length = (int)strlen(name);
  int longer = tc_max(length, name_length);
  int allowed = guess->best ? guess->distance - 1 : most_edits_in_typo(longer);
  if (guess->takes_one_slip) allowed = tc_min(allowed, 1);
  if (longer - tc_min(length, name_length) > allowed) return;
  int distance = edit_distance(guess->word, length, name, name_length, allowed <= 1 ? 2 : LONGEST_DIFFERENCE);
  if (distance <= allowed) {
    guess->best = name;
    guess->distance = distance;
  }
}
