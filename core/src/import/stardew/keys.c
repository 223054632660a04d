#include "import/stardew/keys.h"

#include "base/numbers.h"
#include "base/sort.h"
#include "import/stardew/game.h"

/* $s is a season, $d a day of the month, $w a weekday, $h a number of hearts, $f a passive festival and $n a day of it.
 * $t is $s_$d, or SDV_TODAY. */
static const char *const patterns[SDV_KEY_FORM_COUNT] = {
    [SDV_GREEN_RAIN] = "GreenRain",
    [SDV_MARRIED_FESTIVAL_DAY] = "marriage_$f_$n",
    [SDV_MARRIED_FESTIVAL] = "marriage_$f",
    [SDV_MARRIED_DATE] = "marriage_$t",
    [SDV_MARRIED_JOB] = "marriageJob",
    [SDV_MARRIED_WEEKDAY] = "marriage_$w",
    [SDV_FESTIVAL_DAY] = "$f_$n",
    [SDV_FESTIVAL] = "$f",
    [SDV_DATE] = "$t",
    [SDV_DAY_HEARTS] = "$d_$h",
    [SDV_DAY] = "$d",
    [SDV_BUS] = "bus",
    [SDV_RAIN_2] = "rain2",
    [SDV_RAIN] = "rain",
    [SDV_SEASON_WEEKDAY_HEARTS] = "$s_$w_$h",
    [SDV_SEASON_WEEKDAY] = "$s_$w",
    [SDV_WEEKDAY_HEARTS] = "$w_$h",
    [SDV_WEEKDAY] = "$w",
    [SDV_SEASON] = "$s",
    [SDV_SPRING_WEEKDAY] = "spring_$w",
    [SDV_LAST_RESORT] = "spring",
};

/* The game looks for these only from within a script. */
static const char fallback_keys[] = "default,JojaMart_Replacement,Railroad_Replacement";

/* Sets of the date variable's values. */
enum {
  TUESDAYS = SDV_MONDAYS << 1,
  WEDNESDAYS = SDV_MONDAYS << 2,
  THURSDAYS = SDV_MONDAYS << 3,
  FRIDAYS = SDV_MONDAYS << 4
};
enum { EVERY_OTHER_HEART = 0x5555 /* Bits 0, 2, 4 ... 14. */ };

/* Each function that takes one returns false if the key does not fit the pattern, or can never be picked. */
typedef struct {
  SdvMod *mod;
  const char *rest; /* Of the key. */
  SdvCandidate candidate;
  int festival_start; /* The index of its first date. */
} Matcher;

static bool require(Matcher *matcher, SdvVariable *variable, SdvValueSet values) {
  return tc_sdv_restrict(matcher->mod, &matcher->candidate.when, variable, values);
}

/* Requires the season, weekday or date that has this index, or fails for -1. `first` is the set for index 0. */
static bool require_nth(Matcher *matcher, SdvVariable *variable, SdvValueSet first, int index) {
  if (index < 0) return false;
  TC_ASSERT(index < SDV_DAYS_IN_SEASON);
  matcher->candidate.calendar_order = matcher->candidate.calendar_order * SDV_DAYS_IN_SEASON + index;
  return require(matcher, variable, first << index);
}

static bool take_text(Matcher *matcher, const char *text) {
  const char *rest = tc_sdv_after_prefix(matcher->rest, text);
  if (rest) matcher->rest = rest;
  return rest != NULL;
}

/* The index of the next part of the key among `names`, or -1. */
static int take_name(Matcher *matcher, const char *names) {
  size_t length = strcspn(matcher->rest, "_");
  const char *name = tc_sdv_trim(matcher->mod->arena, matcher->rest, matcher->rest + length);
  matcher->rest += length;
  bool had_spaces = strlen(name) != length;
  return had_spaces ? -1 : tc_sdv_name_index(names, name);
}

/* A number from 1 to `most` with no leading zero, or else 0. */
static int take_number(Matcher *matcher, int most) {
  if (*matcher->rest == '0') return 0;
  int number = 0;
  for (; tc_is_digit(*matcher->rest); matcher->rest++) {
    number = number * 10 + (*matcher->rest - '0');
    if (number > most) return 0;
  }
  return number;
}

static bool take_season(Matcher *matcher) {
  return require_nth(matcher, matcher->mod->season, tc_sdv_only_value(0), take_name(matcher, SDV_SEASONS));
}

static bool take_weekday(Matcher *matcher) {
  return require_nth(matcher, matcher->mod->date, SDV_MONDAYS, take_name(matcher, SDV_WEEKDAYS));
}

/* Day 1 is the date with the index `start`. */
static bool take_day(Matcher *matcher, int start) {
  int day = take_number(matcher, SDV_DAYS_IN_SEASON);
  return require_nth(matcher, matcher->mod->date, tc_sdv_only_value(start), day - 1);
}

static bool take_date(Matcher *matcher) {
  return take_text(matcher, SDV_TODAY) || (take_season(matcher) && take_text(matcher, "_") && take_day(matcher, 0));
}

/* Takes the longest name that fits, and of equal ones the last to be defined. */
static bool take_festival(Matcher *matcher) {
  SdvMod *mod = matcher->mod;
  const SdvFestival *best = NULL;
  TC_EACH (const SdvFestival, festival, mod->festivals)
    if (tc_sdv_starts_with(matcher->rest, festival->name) && (!best || strlen(festival->name) >= strlen(best->name)))
      best = festival;
  if (!best) return false;
  matcher->rest += strlen(best->name);
  matcher->festival_start = best->first_date - 1;
  SdvValueSet dates = tc_sdv_values_below(best->last_date) & ~tc_sdv_values_below(matcher->festival_start);
  if (best->season >= 0 && !require(matcher, mod->season, tc_sdv_only_value(best->season))) return false;
  if (!require(matcher, mod->date, dates)) return false;
  return !best->flag || require(matcher, tc_sdv_flag_variable(mod, "", best->flag), SDV_YES);
}

/* The game counts down from the player's hearts until a key fits: in ones after a day, but in twos after a weekday. */
static bool take_hearts(Matcher *matcher) {
  int hearts = take_number(matcher, SDV_MAX_HEARTS);
  if (!hearts) return false;
  matcher->candidate.hearts = hearts;
  SdvValueSet levels = matcher->candidate.form == SDV_DAY_HEARTS ? SDV_ANY_VALUE : EVERY_OTHER_HEART;
  SdvVariable *variable = tc_sdv_hearts_variable(matcher->mod, matcher->mod->current_npc->name->text);
  return require(matcher, variable, levels << hearts);
}

static bool take_placeholder(Matcher *matcher, char letter) {
  switch (letter) {
  case 's': return take_season(matcher);
  case 'd': return take_day(matcher, 0);
  case 'w': return take_weekday(matcher);
  case 'h': return take_hearts(matcher);
  case 'f': return take_festival(matcher);
  case 'n': return take_day(matcher, matcher->festival_start);
  default: TC_ASSERT(letter == 't'); return take_date(matcher);
  }
}

static bool take_whole_key(Matcher *matcher, const char *pattern) {
  for (; *pattern; pattern++) {
    if (*pattern == '$') {
      pattern++;
      if (!take_placeholder(matcher, *pattern)) return false;
    } else {
      if (tc_lower(*matcher->rest) != tc_lower(*pattern)) return false;
      matcher->rest++;
    }
  }
  return !*matcher->rest;
}

/* The dates on which a spouse plays marriageJob. */
static SdvValueSet job_dates(const char *npc) {
  if (tc_equal_ignoring_case(npc, "Penny")) return TUESDAYS | WEDNESDAYS | FRIDAYS;
  return tc_sdv_is_listed("Maru,Harvey", npc) ? TUESDAYS | THURSDAYS : 0;
}

/* Requires what the form needs beyond its placeholders. */
static bool require_form_condition(Matcher *matcher) {
  SdvMod *mod = matcher->mod;
  const char *npc = mod->current_npc->name->text;
  SdvKeyForm form = matcher->candidate.form;
  if (form == SDV_GREEN_RAIN) {
    matcher->candidate.when = tc_sdv_green_rain_condition(mod);
    SdvValueSet first_year = tc_sdv_only_value(0);
    return require(matcher, tc_sdv_year_variable(mod), first_year);
  }
  if (form == SDV_BUS)
    return tc_equal_ignoring_case(npc, "Pam") &&
           require(matcher, tc_sdv_flag_variable(mod, "HasFlag:", "ccVault"), SDV_YES);
  if (form == SDV_MARRIED_JOB && !require(matcher, mod->date, job_dates(npc))) return false;
  return !tc_sdv_is_marriage_form(form) || require(matcher, tc_sdv_married_variable(mod, npc), SDV_YES);
}

/* Adds a candidate for each form that the entry's key has: `spring` is both a season and the last resort. */
static void add_candidates(SdvMod *mod, SdvCandidates *candidates, const SdvEntry *entry) {
  for (int form = 0; form < SDV_KEY_FORM_COUNT; form++) {
    Matcher matcher = {.mod = mod, .rest = entry->key, .candidate = {.entry = entry, .form = (SdvKeyForm)form}};
    if (take_whole_key(&matcher, patterns[form]) && require_form_condition(&matcher) &&
        tc_sdv_intersect(mod, &matcher.candidate.when, entry->when))
      *TC_PUSH(mod->arena, *candidates) = matcher.candidate;
  }
}

static bool has_today_key(SdvCandidates candidates) {
  TC_EACH (const SdvCandidate, candidate, candidates)
    if (tc_sdv_has_token(candidate->entry->key)) return true;
  return false;
}

static int compare_candidates(const void *left, const void *right) {
  const SdvCandidate *a = left, *b = right;
  if (a->form != b->form) return tc_compare((int)a->form, (int)b->form);
  if (a->hearts != b->hearts) return tc_compare(b->hearts, a->hearts); /* The most first. */
  return tc_compare(a->calendar_order, b->calendar_order);
}

SdvCandidates tc_sdv_list_candidates(SdvMod *mod) {
  SdvCandidates candidates = {0};
  TC_EACH (const SdvEntry, entry, mod->current_npc->entries)
    if (entry->operation != SDV_DELETE && tc_sdv_spend(mod, sizeof(SdvCandidate)))
      add_candidates(mod, &candidates, entry);
  /* Between SDV_TODAY and a date the later patch wins, so then the dates must stay in the order of their entries. */
  if (has_today_key(candidates))
    TC_EACH (SdvCandidate, candidate, candidates)
      if (candidate->form == SDV_DATE || candidate->form == SDV_MARRIED_DATE) candidate->calendar_order = 0;
  TC_SORT(mod->scratch, candidates, compare_candidates);
  return candidates;
}

bool tc_sdv_has_games_spelling(SdvMod *mod, const char *key) {
  SdvStrings parts = tc_sdv_split(mod->arena, key, '_');
  SdvStrings words = tc_sdv_split(mod->arena, SDV_KEY_WORDS ",rain2,bus,marriageJob", ',');
  TC_EACH (const SdvFestival, festival, mod->festivals) *TC_PUSH(mod->arena, words) = festival->name;
  TC_EACH (const char *, part, parts)
    TC_EACH (const char *, word, words)
      if (tc_equal_ignoring_case(*part, *word) && strcmp(*part, *word) != 0) return false;
  return true;
}

bool tc_sdv_match_key(SdvMod *mod, const char *key) {
  SdvCandidates candidates = {0};
  add_candidates(mod, &candidates, &(SdvEntry){.key = key, .when = &(SdvCondition){0}});
  return candidates.count > 0 || tc_sdv_is_listed(fallback_keys, key);
}
