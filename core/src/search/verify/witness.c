/* From a trial that shows a fault to an issue with the simplest scenario that does. */
#include "search/verify/verify.h"

TcIssues tc_draft_issues(TcVerification *verification, TcArena *arena) {
  return (TcIssues){.arena = arena, .inherited = &verification->witnessed};
}

bool tc_is_unwitnessed(TcVerification *verification, TcCode code, uint64_t subject) {
  return !tc_was_seen(&verification->witnessed, tc_issue_key(code, NULL, subject));
}

void tc_say_days(TcIssues *issues, int first, const TcCalendar *calendar, const TcCompiledScenario *script) {
  for (int i = first; i < issues->list.count; i++) {
    TcIssue *issue = issues->list.items[i];
    TcDate date = tc_date_of(calendar, script->conditions.start_day + issue->minute / TC_DAY);
    issue->message = tc_arena_format(issues->arena, "%s It happens on %s, %s %d%s.", issue->message,
                                     calendar->weekdays[date.weekday], calendar->seasons[date.season], date.date,
                                     script->circumstances ? script->circumstances : "");
  }
}

void tc_keep_finding(TcVerification *verification, const TcIssue *found, const TcScenario *scenario) {
  TcIssues *issues = verification->issues;
  tc_map_add(&verification->witnessed.seen_keys, found->key, 0);
  int validated = found->key ? tc_map_get(&verification->validated, found->key) : TC_NONE;
  /* Validation has counted it, but has no room to list it. */
  if (validated == TC_NONE && tc_map_get(&issues->seen_keys, found->key) != TC_NONE) return;
  TcIssue *issue =
      validated == TC_NONE ? tc_report(issues, found->code, 0, NULL, "%s", "") : issues->list.items[validated];
  if (validated == TC_NONE) {
    *issue = *found;
    if (issue->code == TC_EXPECTATION_FAILED) tc_set_severity(issues, issue, TC_ERROR);
    tc_note_gap(verification, issue);
  }
  issue->minute = found->minute;
  issue->duration = found->duration;
  issue->scenario = tc_scenario_text(issues->arena, verification->side.world->contract, scenario);
}

typedef struct {
  TcInquiry *inquiry;
  TcTrial trial;
  uint64_t fault; /* 0: any. */
  int minute;
} Witness;

/* Plays a trial, and gives the issue if it shows the fault. With `is_final` the issue lasts, and is kept. */
static const TcIssue *replay(const Witness *witness, const TcTrial *trial, bool is_final) {
  TcInquiry *inquiry = witness->inquiry;
  TcQuestion *question = &inquiry->question;
  TcSearch *search = question->search;
  TcCompiledScenario *script = tc_trial_script(question, trial, question->cast.items, question->cast.count);
  if (is_final) script->circumstances = tc_circumstances(search->played, search, trial);
  TcTimeline *timelines = TC_NEW(search->played, TcTimeline, question->cast.count);
  for (int i = 0; i < question->cast.count; i++)
    timelines[i] = tc_play_member(question, &question->cast.items[i], script, script->scenario->days);
  TcIssues issues = tc_draft_issues(inquiry->verification, is_final ? search->arena : search->played);
  inquiry->judge(inquiry, &issues, script, timelines);
  for (int i = 0; i < issues.list.count; i++) {
    const TcIssue *issue = issues.list.items[i];
    if (witness->fault && issue->key != witness->fault) continue;
    if (is_final) tc_keep_finding(inquiry->verification, issue, script->scenario);
    return issue;
  }
  return NULL;
}

/* Takes the simpler trial if it still shows the fault. */
static bool try_simpler(Witness *witness, TcTrial trial) {
  TcSearch *search = witness->inquiry->question.search;
  if (search->steps > search->budget) return false;
  TcArenaMark mark = tc_arena_mark(search->played);
  const TcIssue *issue = replay(witness, &trial, false);
  bool shows = issue && (!trial.is_seeded || issue->minute == witness->minute);
  if (shows) {
    witness->trial = trial;
    witness->minute = issue->minute;
  }
  tc_arena_rewind(search->played, mark);
  return shows;
}

static void try_sky(Witness *witness, TcSky sky) {
  TcTrial trial = witness->trial;
  trial.sky = sky;
  try_simpler(witness, trial);
}

static void drop_choices(Witness *witness) {
  TcChoices *choices = &witness->trial.choices;
  for (int i = choices->count - 1; i >= 0; i--) {
    TcChoice *slot = &choices->items[i], choice = *slot;
    size_t tail = (size_t)(--choices->count - i) * sizeof choice;
    memmove(slot, slot + 1, tail);
    if ((!choice.value && choice.kind != TC_CHOICE_JITTER) || try_simpler(witness, witness->trial)) continue;
    memmove(slot + 1, slot, tail);
    *slot = choice;
    choices->count++;
  }
}

static TcChoices copy_choices(TcSearch *search, TcChoices choices) {
  choices.items = tc_copy(search->played, choices.items, (size_t)choices.count * sizeof(TcChoice));
  return choices;
}

/* Tries the day alone, and then its eve alone. */
static void drop_a_day(Witness *witness) {
  const TcQuestion *question = &witness->inquiry->question;
  TcTrial trial = witness->trial;
  const TcWeatherState *eve = trial.sky.eve;
  trial.has_eve = false;
  trial.sky.eve = NULL;
  trial.sky.change = tc_max(trial.sky.change, 0);
  if (try_simpler(witness, trial)) return;
  trial.day = trial.day > 1 ? trial.day - 1 : question->period;
  trial.sky = (TcSky){.after = eve};
  trial.choices = copy_choices(question->search, trial.choices);
  TC_EACH (TcChoice, choice, trial.choices)
    choice->subject += choice->kind == TC_CHOICE_CHANCE ? 1 : choice->kind == TC_CHOICE_JITTER ? TC_DAY : 0;
  try_simpler(witness, trial);
}

static void simplify(Witness *witness) {
  TcSky sky = witness->trial.sky;
  if (sky.eve) try_sky(witness, (TcSky){.eve = NULL, .before = sky.before, .after = sky.after, .change = sky.change});
  if (sky.change > 0 && sky.before)
    try_sky(witness, (TcSky){.eve = witness->trial.sky.eve, .before = NULL, .after = sky.after, .change = sky.change});
  drop_choices(witness);
  drop_a_day(witness);
  drop_choices(witness);
  TcTrial unpinned = witness->trial;
  unpinned.is_seeded = true;
  try_simpler(witness, unpinned);
}

bool tc_examine(TcInquiry *inquiry, const TcTrial *trial) {
  TcQuestion *question = &inquiry->question;
  for (bool has_found = false;; has_found = true) {
    Witness witness = {.inquiry = inquiry, .trial = *trial};
    const TcIssue *issue = replay(&witness, trial, false);
    if (!issue) return has_found;
    /* The sweep is to learn nothing from trials that are not its own. */
    TcStage stage = question->stage;
    question->stage = TC_STAGE_DRY;
    witness.fault = issue->key;
    witness.minute = issue->minute;
    witness.trial.choices = copy_choices(question->search, trial->choices);
    simplify(&witness);
    replay(&witness, &witness.trial, true);
    question->stage = stage;
  }
}
