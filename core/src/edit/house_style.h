/* Spells a word, a time or a list as an example from the author's own file is spelt. With "" for the example, each
 * gives the standard spelling. */
#ifndef TC_EDIT_HOUSE_STYLE_H
#define TC_EDIT_HOUSE_STYLE_H

#include "contract/contract.h"

/* A word in the letter case of "yes", "Yes" or "YES". */
const char *tc_word_like(TcArena *arena, const char *word, const char *example);
/* A key in camel case, such as "arriveBy", like "start_time", "StartTime" or "Start time". */
const char *tc_key_like(TcArena *arena, const char *key, const char *example);
/* One of a list of names, such as "TavernVisit", like "work", "WORK" or "EActivity::Work". */
const char *tc_choice_like(TcArena *arena, const char *name, const char *example);

/* Whether an example of a time has "am" or "pm". */
bool tc_has_half_of_day(const char *example);
/* Whether it shows how an hour under 10 is written. */
bool tc_shows_short_hour(const char *example);
/* Minutes after midnight, like "07:30", "7am", "7:30:00 PM" or "+07:30:00.000". `short_hour` may be "". */
const char *tc_time_like(TcArena *arena, int clock, const char *example, const char *short_hour);

/* The first separator in an example of a list, with the space after it; or else `fallback`. */
const char *tc_separator_like(const char *example, const char *fallback, TcArena *arena);
/* The example of a position, in any notation, with other numbers. NULL unless it has two. */
const char *tc_point_like(TcArena *arena, TcPoint point, const char *example);

#endif
