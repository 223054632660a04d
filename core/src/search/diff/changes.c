#include "search/diff/changes.h"

#include "search/cases/circumstances.h"
#include "search/diff/wording.h"

static const char *keep_text(TcArena *arena, const char *text) { return tc_substring(arena, text, strlen(text)); }

static TcNpcChange describe(const TcCase *run, const TcRuns *runs, TcDifference difference) {
  TcNpcChange change = {.circumstances = tc_circumstances(run->arena, &runs->contracts[TC_NEWER]->calendar, run,
                                                          difference.start / TC_DAY),
                        .start = difference.start};
  tc_word_difference(run->arena, &change, runs, difference);
  /* Every time of day is then another minute of the run, so one line says it all. */
  int was = runs->contracts[TC_OLDER]->calendar.day_start.clock,
      is = runs->contracts[TC_NEWER]->calendar.day_start.clock;
  if (was == is) return change;
  change.what = tc_arena_format(run->arena, "the day starts at %s, was %s", TC_CLOCK(is), TC_CLOCK(was));
  change.circumstances = "";
  return change;
}

/* Moves a change's words to where they last, and finds its witness. That frees the timelines. */
static TcNpcChange keep(const TcPairReplay *replay, const TcCase *run, TcNpcChange change) {
  TcArena *arena = replay->comparison->search->arena;
  change.before = keep_text(arena, change.before);
  change.after = keep_text(arena, change.after);
  change.what = keep_text(arena, change.what);
  change.circumstances = keep_text(arena, change.circumstances);
  tc_give_witness(replay, &change, run, change.start);
  return change;
}

/* One that goes on and on is told a day at a time. */
static TcDifference next_difference(const TcRuns *runs, int from) {
  TcDifference difference = tc_find_difference(runs, from, TC_RUN_MINUTES + TC_DAY);
  bool is_endless = difference.end - difference.start > TC_DAY || (!difference.start && difference.end > TC_DAY);
  if (difference.start >= TC_RUN_MINUTES) return (TcDifference){0};
  return is_endless ? tc_find_difference(runs, difference.start, (difference.start / TC_DAY + 1) * TC_DAY) : difference;
}

static bool has_day(const TcNpcChange *change, int day) {
  TC_EACH (const int, known, change->days) {
    if (*known == day) return true;
  }
  return false;
}

static void add_change(TcPair *pair, const TcPairReplay *replay, const TcCase *run, TcNpcChange change, int day) {
  TcSearch *search = replay->comparison->search;
  TcNpcChange *known = NULL;
  tc_charge(&search->budget, TC_STEPS_A_DAY + pair->changes.count);
  for (int i = 0; i < pair->changes.count; i++) {
    TcNpcChange *other = &pair->changes.items[i];
    if (strcmp(other->what, change.what) != 0) continue;
    /* That day has it whatever the circumstances. */
    if (!*other->circumstances && has_day(other, day)) return;
    if (!strcmp(other->circumstances, change.circumstances)) known = other;
  }
  if (!known) {
    change = keep(replay, run, change);
    *(known = TC_PUSH(search->arena, pair->changes)) = change;
  }
  if (day) *TC_PUSH(search->arena, known->days) = day;
}

void tc_tell_changes(TcDiffing *comparison, TcPair *pair, const TcPairReplay *replay, const TcCase *run, int day) {
  TcRuns runs = tc_play_pair(replay, run, TC_ONE_CONTRACT);
  TC_LIST(TcNpcChange) changes = {0};
  TcIndexes days = {0};
  for (TcDifference difference = {0}; (difference = next_difference(&runs, difference.end)).depth;) {
    bool is_walk = difference.depth == TC_DEPTH_TRAVEL;
    /* What starts on the first day is another case's to tell. */
    if (difference.start < TC_DAY ||
        (!is_walk && !tc_explain_difference(&comparison->explained, &runs, difference, day)))
      continue;
    if (is_walk && pair->has_told_walk) continue;
    TcNpcChange change = describe(run, &runs, difference);
    if (is_walk && !tc_word_walk(run->arena, &change, &runs, change.start)) continue;
    pair->has_told_walk |= change.is_walk = is_walk;
    if (!is_walk && tc_word_chance(run->arena, &change, comparison->sides, &runs, difference.core.start))
      change.circumstances = "";
    *TC_PUSH(run->arena, changes) = change;
    *TC_PUSH(run->arena, days) = is_walk ? 0 : day;
  }
  tc_arena_free(comparison->search->replay_arena);
  for (int i = 0; i < changes.count; i++) add_change(pair, replay, run, changes.items[i], days.items[i]);
}

static TcNpcChange first_change(const TcPairReplay *replay, const TcCase *run) {
  TcRuns runs = tc_play_pair(replay, run, TC_ONE_CONTRACT);
  TcNpcChange change = describe(run, &runs, next_difference(&runs, 0));
  tc_arena_free(replay->comparison->search->replay_arena);
  return change;
}

void tc_keep_side_effect(TcPair *pair, const TcPairReplay *replay, const TcCase *run) {
  TcNpcChange change = first_change(replay, run);
  const TcCalendar *calendar = &replay->comparison->sides[TC_NEWER].world->contract->calendar;
  TcDate date = tc_date_of(calendar, run->start_day + change.start / TC_DAY);
  change.circumstances = tc_arena_format(run->arena, ", as on %s, %s %d%s", calendar->weekdays[date.weekday],
                                         calendar->seasons[date.season], date.date, change.circumstances);
  pair->side_effect = keep(replay, run, change);
}

void tc_tell_jitter(TcPair *pair, const TcPairReplay *replay, const TcCase *run) {
  TcNpcChange change = first_change(replay, run);
  change.circumstances = "";
  change.what = tc_arena_format(run->arena, "each change of block moves by up to %s, was %d",
                                TC_MINUTES(pair->actors[TC_NEWER]->npc->schedule.jitter),
                                pair->actors[TC_OLDER]->npc->schedule.jitter);
  add_change(pair, replay, run, change, 0);
}
