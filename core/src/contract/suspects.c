#include "contract/suspects.h"

#include "base/phrases.h"
#include "base/sort.h"

/* Each name is compared with the most used ones only, to keep a huge table quick. */
enum { MOST_COMPARISONS = 2000000, FEWEST_RIVALS = 50 };

static TcCountedName *find_or_add(TcNameTally *tally, TcName name) {
  int index = tc_map_add(&tally->index_by_symbol, tc_address_key(name.symbol), tally->names.count);
  if (index != TC_NONE) return &tally->names.items[index];
  TcCountedName *added = TC_PUSH(tally->index_by_symbol.arena, tally->names);
  *added = (TcCountedName){.text = name.symbol->text, .first_use = name};
  return added;
}

void tc_count_name(TcNameTally *tally, TcName name) {
  TcCountedName *counted = find_or_add(tally, name);
  if (counted->uses != TC_DECLARED) counted->uses++;
}

void tc_declare_name(TcNameTally *tally, TcName name) {
  if (name.symbol) find_or_add(tally, name)->uses = TC_DECLARED;
}

/* As house1 and house2 do, which are seldom a slip for each other. */
static bool differ_only_in_digits(const char *a, const char *b) {
  for (;; a++, b++) {
    while (tc_is_digit(*a)) a++;
    while (tc_is_digit(*b)) b++;
    if (*a != *b || !*a) return *a == *b;
  }
}

bool tc_is_one_slip_apart(const char *a, const char *b) {
  TcGuess guess = {.word = a, .takes_one_slip = true};
  if (!differ_only_in_digits(a, b)) tc_guess_consider(&guess, b);
  return guess.best != NULL;
}

static int compare_uses(const void *a, const void *b) {
  return tc_compare(((const TcCountedName *)b)->uses, ((const TcCountedName *)a)->uses);
}

void tc_report_suspects(TcReader *reader, TcNameTally *tally, const char *noun) {
  TC_SORT(reader->scratch, tally->names, compare_uses);
  const TcCountedName *first = tally->names.items;
  int most_rivals = tc_max(FEWEST_RIVALS, MOST_COMPARISONS / tc_max(tally->names.count, 1));
  TC_EACH (const TcCountedName, name, tally->names) {
    if (name->uses == TC_DECLARED) continue;
    TcGuess guess = {.word = name->text, .takes_one_slip = true};
    for (const TcCountedName *rival = first; rival < name && rival - first < most_rivals; rival++) {
      if (rival->uses == name->uses && !tally->suspects_ties) break;
      if (!differ_only_in_digits(name->text, rival->text)) tc_guess_consider(&guess, rival->text);
    }
    if (!guess.best) continue;
    TcIssue *issue =
        tc_report(reader->issues, TC_NAME_SUSPECT, name->first_use.at, NULL,
                  "Nothing declares the %s %s, so it is taken to be a new one.", noun, TC_QUOTE(name->text));
    tc_suggest(reader->issues, issue, &guess);
  }
}
