#include "import/stardew/keys.h"

#include "base/numbers.h"
#include "base/sort.h"
#include "import/stardew/game.h"

/* In SdvKeyForm's order. %s is a season, %d a date, %w a weekday, %h a number of hearts, %f a passive festival and %n
 * its day. %t is SDV_TODAY, which may stand for a season and a date. */
static const char forms[] =
    "GreenRain,marriage_%f_%n,marriage_%f,marriage_%t,marriageJob,marriage_%w,%f_%n,%f,%t,%d_%h,%d,"
    "bus,rain2,rain,%s_%w_%h,%s_%w,%w_%h,%w,%s,spring_%w,spring";
static const char other_keys[] = "default,JojaMart_Replacement,Railroad_Replacement";

enum { TUESDAY = 2, WEDNESDAY = 4, THURSDAY = 8, FRIDAY = 16, EVEN_HEARTS = 0x5555 };

typedef struct {
  SdvMod *mod;
  const char *at;
  SdvCandidate choice;
  int festival_start; /* The index of its first date. */
} Matcher;

static bool require(Matcher *matcher, SdvVariable *variable, SdvValueSet values) {
  SdvCondition *when = &matcher->choice.when;
  return tc_sdv_set_term(matcher->mod, when, variable, values & tc_sdv_allowed_values(when, variable));
}

static bool take(Matcher *matcher, const char *text) {
  const char *rest = tc_sdv_after_prefix(matcher->at, text);
  if (rest) matcher->at = rest;
  return rest;
}

/* The index of the next part of the key in a list, or -1. */
static int take_name(Matcher *matcher, const char *list) {
  const char *start = matcher->at;
  matcher->at += strcspn(start, "_");
  const char *name = tc_sdv_trim(matcher->mod->arena, start, matcher->at);
  return strlen(name) == (size_t)(matcher->at - start) ? tc_sdv_name_index(list, name) : -1;
}

/* A number from 1 to `most` with no leading zero, or 0. */
static int take_number(Matcher *matcher, int most) {
  int number = 0;
  while (tc_is_digit(*matcher->at) && number <= most && (number || *matcher->at != '0'))
    number = number * 10 + (*matcher->at++ - '0');
  return number <= most ? number : 0;
}

static bool take_festival(Matcher *matcher) {
  SdvMod *mod = matcher->mod;
  const SdvFestival *best = NULL;
  TC_EACH (const SdvFestival, festival, mod->festivals)
    if (tc_sdv_after_prefix(matcher->at, festival->name) && (!best || strlen(festival->name) >= strlen(best->name)))
      best = festival;
  if (!best) return false;
  matcher->festival_start = best->first_date - 1;
  return take(matcher, best->name) && (best->season < 0 || require(matcher, mod->season, 1U << best->season)) &&
         require(matcher, mod->date, (1U << best->last_date) - (1U << matcher->festival_start)) &&
         (!best->flag || require(matcher, tc_sdv_flag_variable(mod, "", best->flag), SDV_YES));
}

/* After a weekday the game counts hearts down in twos, so it skips every other level. */
static bool take_hearts(Matcher *matcher) {
  int hearts = matcher->choice.hearts = take_number(matcher, SDV_MAX_HEARTS);
  SdvValueSet levels = matcher->choice.rank == SDV_DAY_HEARTS ? UINT32_MAX : EVEN_HEARTS;
  return hearts && require(matcher, tc_sdv_hearts_variable(matcher->mod, matcher->mod->current_npc->name->text),
                           levels << hearts);
}

/* Requires the season, weekday or date that has this index, if there is one. */
static bool require_index(Matcher *matcher, SdvVariable *variable, SdvValueSet first, int index) {
  matcher->choice.calendar_order = matcher->choice.calendar_order * SDV_DAYS_IN_SEASON + index;
  return index >= 0 && index < SDV_DAYS_IN_SEASON && require(matcher, variable, first << index);
}

static bool take_part(Matcher *matcher, char part) {
  SdvMod *mod = matcher->mod;
  switch (part) {
  case 's': return require_index(matcher, mod->season, 1, take_name(matcher, SDV_SEASONS));
  case 'w': return require_index(matcher, mod->date, SDV_MONDAYS, take_name(matcher, SDV_WEEKDAYS));
  case 't':
    return take(matcher, SDV_TODAY) || (take_part(matcher, 's') && take(matcher, "_") && take_part(matcher, 'd'));
  case 'f': return take_festival(matcher);
  case 'h': return take_hearts(matcher);
  default:
    return require_index(matcher, mod->date, 1U << (part == 'n' ? matcher->festival_start : 0),
                         take_number(matcher, SDV_DAYS_IN_SEASON) - 1);
  }
}

/* What a key needs that its name does not say. */
static bool require_the_rest(Matcher *matcher) {
  SdvMod *mod = matcher->mod;
  const char *npc = mod->current_npc->name->text;
  SdvKeyForm rank = matcher->choice.rank;
  if (rank == SDV_GREEN_RAIN) {
    matcher->choice.when = tc_sdv_green_rain_condition(mod);
    return require(matcher, tc_sdv_year_variable(mod), 1);
  }
  if (rank == SDV_BUS)
    return tc_equal_ignoring_case(npc, "Pam") &&
           require(matcher, tc_sdv_flag_variable(mod, "HasFlag:", "ccVault"), SDV_YES);
  if (rank == SDV_MARRIED_JOB) {
    int worker = tc_sdv_name_index("Penny,Maru,Harvey", npc);
    if (worker < 0 ||
        !require(matcher, mod->date, SDV_MONDAYS * (worker ? TUESDAY | THURSDAY : TUESDAY | WEDNESDAY | FRIDAY)))
      return false;
  }
  return rank > SDV_MARRIED_WEEKDAY || require(matcher, tc_sdv_married_variable(mod, npc), SDV_YES);
}

/* Adds a choice for each form that the entry's key has: `spring` is both a season and the last resort. */
static void add_choices(SdvMod *mod, SdvCandidates *choices, const SdvEntry *entry) {
  const char *form = forms;
  for (int rank = 0; rank < SDV_RANK_COUNT; rank++, form++) {
    Matcher matcher = {.mod = mod, .at = entry->key, .choice = {.entry = entry, .rank = (SdvKeyForm)rank}};
    bool fits = true;
    for (; *form && *form != ','; form++) {
      if (*form == '%')
        form++, fits = fits && take_part(&matcher, *form);
      else
        fits = fits && take(&matcher, (char[]){*form, '\0'});
    }
    if (fits && !*matcher.at && require_the_rest(&matcher) && tc_sdv_intersect(mod, &matcher.choice.when, entry->when))
      *TC_PUSH(mod->arena, *choices) = matcher.choice;
  }
}

static int compare_choices(const void *left, const void *right) {
  const SdvCandidate *a = left, *b = right;
  if (a->rank != b->rank) return tc_compare((int)a->rank, (int)b->rank);
  return a->hearts != b->hearts ? tc_compare(b->hearts, a->hearts) : tc_compare(a->calendar_order, b->calendar_order);
}

SdvCandidates tc_sdv_list_candidates(SdvMod *mod) {
  SdvCandidates choices = {0};
  TC_EACH (const SdvEntry, entry, mod->current_npc->entries)
    if (entry->operation != SDV_DELETE && tc_sdv_spend(mod, sizeof(SdvCandidate))) add_choices(mod, &choices, entry);
  /* Between SDV_TODAY and a date, the later patch wins, so then the order of the entries must stand. */
  bool has_today = false;
  TC_EACH (const SdvCandidate, choice, choices) has_today |= tc_sdv_has_token(choice->entry->key);
  TC_EACH (SdvCandidate, choice, choices)
    if (has_today && (choice->rank == SDV_DATE || choice->rank == SDV_MARRIED_DATE)) choice->calendar_order = 0;
  TC_SORT(mod->scratch, choices, compare_choices);
  return choices;
}

bool tc_sdv_match_key(SdvMod *mod, const char *key) {
  SdvCandidates choices = {0};
  add_choices(mod, &choices, &(SdvEntry){.key = key, .when = &(SdvCondition){0}});
  return choices.count || tc_sdv_name_index(other_keys, key) >= 0;
}

/* Mends each part of the key by itself: Monday, autumn, sumer, 05. */
const char *tc_sdv_guess_key(SdvMod *mod, const char *key) {
  SdvStrings parts = tc_sdv_split(mod->arena, key, strchr(key, '_') ? '_' : ' ');
  SdvStrings words = tc_sdv_split(
      mod->arena, SDV_SEASONS "," SDV_WEEKDAYS ",marriage,rain,GreenRain,default,JojaMart,Railroad,Replacement", ',');
  TC_EACH (const SdvFestival, festival, mod->festivals) *TC_PUSH(mod->arena, words) = festival->name;
  TcText mended = {.arena = mod->arena};
  TC_EACH (const char *, part, parts) {
    TcGuess guess = {.word = *part};
    while (*guess.word == '0') guess.word++;
    const char *best = tc_equal_ignoring_case(*part, "autumn") ? "fall" : NULL;
    TC_EACH (const char *, word, words) {
      tc_guess_consider(&guess, *word);
      const char *rest = tc_sdv_after_prefix(*part, *word);
      if (rest && tc_sdv_name_index(",day,s,sday,nesday,r,rs,rsday,urday,y", rest) >= 0) best = *word;
    }
    tc_format(&mended, "%s%s", mended.size ? "_" : "", best ? best : guess.best ? guess.best : guess.word);
  }
  return tc_sdv_match_key(mod, tc_text_string(&mended)) ? mended.bytes : NULL;
}
