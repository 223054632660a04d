#include "contract/suspects.h"

#include "base/phrases.h"
#include "base/sort.h"

/* Names past these are not offered as what was meant, which keeps the index of a huge table small. */
enum { MOST_RIVALS = 20000, LONGEST_NAME = 64 };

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

/* Two names that are one edit apart become the same if at most one letter is dropped from each. So each name is filed
 * under all those spellings, and is compared only with the others that are filed there. */
typedef struct {
  uint64_t items[LONGEST_NAME + 1];
  int count;
} Spellings;

/* Their hashes are polynomials, so each comes from the parts before and after the dropped letter. */
static Spellings spellings_of(const char *name) {
  const uint64_t base = 0x100000001b3U;
  int length = (int)strlen(name);
  if (length > LONGEST_NAME) return (Spellings){.count = 0};
  Spellings spellings = {.count = length + 1};
  for (int i = 0; i < length; i++)
    spellings.items[i + 1] = spellings.items[i] * base + (unsigned char)tc_lower(name[i]);
  uint64_t after = 0, scale = 1;
  for (int i = length - 1; i >= 0; i--) {
    spellings.items[i] = spellings.items[i] * scale + after;
    after += (unsigned char)tc_lower(name[i]) * scale;
    scale *= base;
  }
  return spellings;
}

typedef struct {
  const TcCountedName *name;
  int next; /* The next entry under the same spelling, or TC_NONE. */
} Entry;

typedef struct {
  TcMap first_by_spelling;
  TC_LIST(Entry) entries;
} Index;

static void file_name(Index *index, const TcCountedName *name, const Spellings *spellings) {
  TC_EACH (const uint64_t, spelling, *spellings) {
    int added = index->entries.count, first = tc_map_add(&index->first_by_spelling, *spelling, added);
    int next = first == TC_NONE ? TC_NONE : index->entries.items[first].next;
    *TC_PUSH(index->first_by_spelling.arena, index->entries) = (Entry){.name = name, .next = next};
    if (first != TC_NONE) index->entries.items[first].next = added;
  }
}

/* The most used of those filed so far that the name could be a slip for, or NULL. */
static const TcCountedName *find_rival(const Index *index, const TcCountedName *name, const Spellings *spellings,
                                       bool takes_ties) {
  const TcCountedName *best = NULL;
  if (!index->entries.count) return NULL;
  TC_EACH (const uint64_t, spelling, *spellings) {
    for (int i = tc_map_get(&index->first_by_spelling, *spelling); i != TC_NONE; i = index->entries.items[i].next) {
      const TcCountedName *rival = index->entries.items[i].name;
      if ((!best || rival < best) && (takes_ties || rival->uses > name->uses) &&
          tc_is_one_slip_apart(name->text, rival->text))
        best = rival;
    }
  }
  return best;
}

void tc_report_suspects(TcReader *reader, TcNameTally *tally, const char *noun) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  TC_SORT(reader->scratch, tally->names, compare_uses);
  Index index = {.first_by_spelling = {.arena = reader->scratch}};
  TC_EACH (const TcCountedName, name, tally->names) {
    Spellings spellings = spellings_of(name->text);
    const TcCountedName *rival =
        name->uses == TC_DECLARED ? NULL : find_rival(&index, name, &spellings, tally->suspects_ties);
    if (name - tally->names.items < MOST_RIVALS) file_name(&index, name, &spellings);
    if (!rival) continue;
    TcIssue *issue =
        tc_report(reader->issues, TC_NAME_SUSPECT, name->first_use.at, NULL,
                  "Nothing declares the %s %s, so it is taken to be a new one.", noun, TC_QUOTE(name->text));
    TcGuess guess = {.word = name->text};
    tc_guess_consider(&guess, rival->text);
    tc_suggest(reader->issues, issue, &guess);
  }
  tc_arena_rewind(reader->scratch, mark);
}
