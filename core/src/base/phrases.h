/* Ids, times and numbers as they appear in messages. Each macro gives a string for %s:
 *
 *   tc_format(text, "Block %s ends at %s.", TC_QUOTE_ID(id), TC_CLOCK(450));     Block "work" ends at 07:30.
 *
 * The string is on the stack, so never return it or keep it past the end of the enclosing block. */
#ifndef TC_BASE_PHRASES_H
#define TC_BASE_PHRASES_H

#include "base/numbers.h"
#include "base/symbols.h"

/* A user's text is cut after this many bytes, and ends in "...". */
enum { TC_LONGEST_QUOTE = 120 };

typedef struct TcPhrase {
  char text[TC_LONGEST_QUOTE + 16];
} TcPhrase;

/* A user's text in double quotes, or (unnamed) for NULL. */
#define TC_QUOTE(text) tc_quote(&(TcPhrase){0}, text)
/* The same for a symbol. */
#define TC_QUOTE_ID(symbol) tc_quote(&(TcPhrase){0}, tc_text_of(symbol))
/* The same with no quotes, as for an NPC's name in a sentence. */
#define TC_ID(symbol) tc_shorten(&(TcPhrase){0}, tc_text_of(symbol))
/* Minutes after any midnight, as 07:30. */
#define TC_CLOCK(minutes) TC_LONG_CLOCK(tc_floor_mod(minutes, TC_DAY))
/* The same with hours from 24 on kept, as in 25:30. */
#define TC_LONG_CLOCK(minutes) tc_clock_phrase(&(TcPhrase){0}, minutes)
/* "1 minute" or "5 minutes". */
#define TC_MINUTES(count) tc_minutes_phrase(&(TcPhrase){0}, count)
/* A finite double, in the fewest digits that read back as it. */
#define TC_NUMBER(value) tc_number_phrase(&(TcPhrase){0}, value)

/* The ending of a counted noun. */
static inline const char *tc_plural(int count) { return count == 1 ? "" : "s"; }

const char *tc_quote(TcPhrase *phrase, const char *text);
const char *tc_shorten(TcPhrase *phrase, const char *text);
const char *tc_clock_phrase(TcPhrase *phrase, int minutes);
const char *tc_minutes_phrase(TcPhrase *phrase, int count);
const char *tc_number_phrase(TcPhrase *phrase, double value);

#endif
