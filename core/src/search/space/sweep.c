/* Goes through the days and skies of a question, the plainest first. */
#include "search/space/question.h"

/* A change at NOON - 1 and one at NOON give the day different types, and so different variants. */
enum { NOON = TC_DAY / 2 };
enum {
  EDGE = 1,      /* Something starts or ends. */
  DISPLACED = 2, /* The weather takes someone from the plan, or just has. */
};

TcTimeline tc_play(TcSearch *search, TcWorld *world, const TcActor *actor, const TcCompiledScenario *script, int days) {
  int64_t left = INT32_MAX / 2;
  TcTimeline timeline = tc_record_timeline(search->played, search->scratch, world, actor, script, days * TC_DAY, &left);
  int64_t decisions = INT32_MAX / 2 - left;
  /* Each decision looks through the overlays, and each day through all the variants. */
  search->steps +=
      decisions + (decisions * actor->overlays.count + (int64_t)days * actor->npc->schedule.variants.count) / 8;
  tc_spend(search, days * TC_STEPS_A_DAY / 2);
  return timeline;
}

static void mark(TcQuestion *question, int first, int last, int note) {
  for (int minute = tc_max(first, 0); minute <= tc_min(last, TC_DAY); minute++)
    question->marks[minute] |= (uint8_t)note;
}

TcTimeline tc_play_member(TcQuestion *question, const TcMember *member, const TcCompiledScenario *script, int days) {
  TcTimeline timeline = tc_play(question->search, member->side.world, member->actor, script, days);
  int origin = question->origin, change = TC_DAY + question->trial.sky.change - origin;
  TC_EACH (const TcChoice, choice, question->trial.choices) {
    if (choice->kind == TC_CHOICE_FLAG) tc_note_survey(question, tc_pair_key(choice->subject, choice->value));
  }
  for (int i = 0; question->stage >= TC_STAGE_SURVEY && i < timeline.count; i++) {
    const TcSegment *segment = &timeline.items[i];
    int start = segment->start - origin, end = segment->end - origin;
    if (question->stage == TC_STAGE_SURVEY) {
      const TcDecision *decision = &segment->decision;
      if (end > 0) {
        tc_note_survey(question,
                       tc_address_key(decision->occurrence.block) + tc_pair_key(tc_max(start, 0), decision->state));
        tc_note_survey(question, tc_address_key(decision->place_block) +
                                     tc_pair_key(tc_max(decision->trip.arrival, origin), decision->target));
      }
      question->unrest = tc_max(question->unrest, decision->trip.arrival - segment->start);
      mark(question, start, start, EDGE);
      if (segment->decision.state == TC_STATE_INTERRUPTED) mark(question, start, end, DISPLACED);
    } else if (start <= change && change <= end && tc_is_moving(&segment->decision, segment->start)) {
      int unrest = start == change ? segment->decision.trip.arrival - segment->start : TC_DAY;
      question->unrest = tc_max(question->unrest, unrest);
    }
  }
  return timeline;
}

static bool goes_on(TcQuestion *question) { return !question->is_settled && tc_spend(question->search, 0); }

static void try_sky(TcQuestion *question, TcSky sky, int change) {
  if (!goes_on(question)) return;
  TcArenaMark played = tc_arena_mark(question->search->played);
  question->trial.sky = sky;
  question->trial.sky.change = change;
  question->script = NULL;
  question->search->steps++;
  question->visit(question);
  tc_arena_rewind(question->search->played, played);
}

/* Where the eve's last long spell with nobody displaced starts. In one that has room for a walk out, back and on,
 * everyone is on the plan again, whenever the weather changed. */
static int last_lull(const TcQuestion *question) {
  int minute = TC_DAY;
  for (int quiet = 0; minute > NOON && quiet <= 3 * question->unrest; minute--)
    quiet = question->marks[minute] & DISPLACED ? 0 : quiet + 1;
  return minute;
}

/* A change while nobody is displaced does what one at the nearest minute of displacement does. And while everyone
 * stands still, with time to finish the trips that it sets off before anything else happens, the first and the last
 * such minute show all that those between would. That leaves the minutes in and just before a trip. */
static void try_minutes(TcQuestion *question, TcSky sky, int day) {
  static const int16_t surveyed[] = {0, NOON - 1, NOON, TC_DAY};
  /* Of the eve only the later half is tried, for the trips that run past midnight. */
  int first = day == TC_EVE ? NOON : 0, shift = (day - TC_TODAY) * TC_DAY;
  question->origin = day * TC_DAY;
  memset(question->marks, 0, sizeof question->marks);
  question->could_show = false;
  question->unrest = 0;
  question->surveyed = tc_mix(tc_address_key(sky.before) + (uint64_t)day, tc_address_key(sky.after));
  question->stage = TC_STAGE_SURVEY;
  for (int i = 0; i < TC_COUNT(surveyed); i++) {
    mark(question, surveyed[i], surveyed[i], EDGE);
    if (surveyed[i] >= first) try_sky(question, sky, surveyed[i] + shift);
  }
  int end = TC_DAY;
  if (question->expectation) {
    TcWindow window = question->expectation->window;
    /* A later change reaches back only as the day's type, which the minutes about noon decide. */
    if (day == TC_TODAY) end = tc_min(window.end, TC_DAY);
    mark(question, window.start % TC_DAY, window.start % TC_DAY, EDGE);
    mark(question, window.end % TC_DAY, window.end % TC_DAY, EDGE);
  }
  question->stage = TC_STAGE_MINUTES;
  /* Days that start differently often go on alike. */
  if (!question->could_show || tc_map_add(&question->surveys, question->surveyed, 0) != TC_NONE) return;

  for (int minute = day == TC_EVE ? last_lull(question) : 0; minute < end; minute++) {
    if (!(question->marks[minute] & DISPLACED)) continue;
    question->unrest = 0;
    try_sky(question, sky, minute + shift);
    int edge = minute + 1;
    while (!(question->marks[edge] & EDGE)) edge++;
    minute = tc_max(minute, edge - question->unrest - 2);
  }
}

static void try_change(TcQuestion *question, TcSky sky) {
  if (sky.before == sky.after || !question->has_hours) return;
  if (question->stage != TC_STAGE_WEATHER) {
    try_minutes(question, sky, TC_TODAY);
    if (!sky.eve && question->heeds_seams)
      try_minutes(question, (TcSky){.eve = sky.before, .before = sky.before, .after = sky.after}, TC_EVE);
  } else if (question->eves.count > 1) {
    try_sky(question, sky, NOON - 1);
    try_sky(question, sky, NOON);
  }
}

static void try_weather(TcQuestion *question) {
  bool is_all_day = question->stage == TC_STAGE_WEATHER;
  for (int i = 0; i < question->eves.count; i++) {
    const TcWeatherState *eve = question->eves.items[i], *dry = eve ? question->calm : NULL;
    if (is_all_day && eve) try_sky(question, (TcSky){.eve = eve, .before = NULL, .after = dry}, 0);
    for (int k = 0; is_all_day && k < question->weathers.count; k++)
      try_sky(question, (TcSky){.eve = eve, .before = NULL, .after = question->weathers.items[k]}, 0);
    for (int k = 0; k < question->weathers.count; k++) {
      const TcWeatherState *weather = question->weathers.items[k];
      try_change(question, (TcSky){.eve = eve, .before = dry, .after = weather});
      try_change(question, (TcSky){.eve = eve, .before = weather, .after = question->calm});
      if (is_all_day && !eve && question->has_hours)
        try_sky(question, (TcSky){.eve = weather, .before = NULL, .after = weather}, 0);
    }
  }
}

static void count_uses(const TcQuestion *question, int step) {
  TcFlag *flags = question->search->flags.items;
  /* Those that are chosen before the sweep are an expectation's. */
  TC_EACH (const TcChoice, choice, question->trial.choices) flags[choice->subject].uses += step;
  TC_EACH (const TcMember, member, question->cast) {
    TC_EACH (const TcVariant, variant, member->actor->npc->schedule.variants) {
      TC_EACH (const TcName, name, variant->when.flags) flags[member->side.flags[name->symbol->flag]].uses += step;
      TC_EACH (const TcName, name, variant->when.not_flags) flags[member->side.flags[name->symbol->flag]].uses += step;
    }
  }
}

void tc_sweep(TcQuestion *question) {
  static const TcStage stages[] = {TC_STAGE_DRY, TC_STAGE_WEATHER, TC_STAGE_MINUTES};
  if (!goes_on(question)) return;
  tc_fold_days(question);
  count_uses(question, 1);
  question->trial.has_eve = true;
  question->surveys.arena = question->search->asked;
  for (int i = 0; i < TC_COUNT(stages); i++) {
    question->stage = stages[i];
    if (question->stage == TC_STAGE_WEATHER && goes_on(question)) tc_fold_weather(question);
    if (question->stage == TC_STAGE_MINUTES && !question->needs_minutes) break;
    for (int day = 1; day <= question->period && goes_on(question); day++) {
      if (question->alike[day] != day) continue;
      question->trial.day = day;
      if (question->stage == TC_STAGE_DRY)
        try_sky(question, (TcSky){0}, 0);
      else
        try_weather(question);
    }
  }
  count_uses(question, -1);
}
