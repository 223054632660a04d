/* Plays both versions of an NPC through the same days, and sorts what differs into changes. */
#include "contract/schedule_records.h"
#include "search/diff/diff.h"

/* Enough to draw, most likely, an outcome that has one chance in a thousand. */
enum { MOST_SEEDS = 5000 };

typedef struct {
  TcQuestion question;
  TcComparing *comparing;
  TcPair *pair;
  bool has_own_luck; /* One version has a chance that the other lacks, so no pin can serve both. */
  TcMap same;        /* The keys of outcomes in which nothing differs. */
} Sweep;

/* A day more than the trial has, to see where its last difference ends. */
static TcRuns play(Sweep *sweep, const TcTrial *trial) {
  TcQuestion *question = &sweep->question;
  TcRuns runs;
  for (int side = 0; side < TC_SIDES; side++) {
    const TcMember *member = &question->cast.items[side];
    runs.contracts[side] = member->side.world->contract;
    runs.timelines[side] =
        tc_play_member(question, member, tc_trial_script(question, trial, member, 1), trial->has_eve + 2);
  }
  return runs;
}

/* Takes the trial as the change's witness if the two differ in it at the change's first minute. */
static bool try_witness(Sweep *sweep, TcChange *change, const TcTrial *trial, TcWindow window) {
  TcQuestion *question = &sweep->question;
  TcSearch *search = question->search;
  int shift = trial->has_eve ? 0 : TC_DAY;
  if (window.start < shift) return false;
  TcArenaMark mark = tc_arena_mark(search->played);
  TcRuns runs = play(sweep, trial);
  TcDifference difference =
      tc_find_difference(&runs, window.start - shift, tc_min(window.end, TC_TOMORROW * TC_DAY) - shift);
  bool shows = difference.depth && difference.start == window.start - shift;
  if (shows) {
    change->start = difference.start;
    change->end = difference.end;
    /* With no seed to bring it about, the scenario has to pin variants that only one of the two has. */
    int first = sweep->has_own_luck && !trial->is_seeded ? TC_OLDER : TC_NEWER;
    change->scenario =
        tc_scenario_text(search->arena, sweep->question.world->contract,
                         tc_trial_script(question, trial, &question->cast.items[first], TC_SIDES - first)->scenario);
  }
  tc_arena_rewind(search->played, mark);
  return shows;
}

static bool try_with_fewest_days(Sweep *sweep, TcChange *change, TcTrial trial, TcWindow window) {
  trial.has_eve = false;
  if (!trial.sky.eve && try_witness(sweep, change, &trial, window)) return true;
  trial.has_eve = true;
  return try_witness(sweep, change, &trial, window);
}

static void find_witness(Sweep *sweep, TcChange *change, TcWindow window) {
  TcSearch *search = sweep->question.search;
  TcTrial trial = sweep->question.trial;
  trial.is_seeded = true;
  if (sweep->has_own_luck) {
    trial.choices = (TcChoices){0};
    TC_EACH (const TcChoice, choice, sweep->question.trial.choices) {
      if (choice->kind != TC_CHOICE_CHANCE) *TC_PUSH(search->played, trial.choices) = *choice;
    }
  }
  for (; trial.seed < (sweep->has_own_luck ? MOST_SEEDS : 1) && search->steps <= search->budget; trial.seed++)
    if (try_with_fewest_days(sweep, change, trial, window)) return;
  try_with_fewest_days(sweep, change, sweep->question.trial, window);
}

static const char *keep_text(TcArena *arena, const char *text) { return tc_copy(arena, text, strlen(text) + 1); }

static void keep_words(TcArena *arena, TcChange *change) {
  change->before = keep_text(arena, change->before);
  change->after = keep_text(arena, change->after);
  change->what = keep_text(arena, change->what);
  change->circumstances = keep_text(arena, change->circumstances);
}

static const TcVariant *namesake_of(const TcContract *contract, const TcNpc *npc, const TcVariant *variant) {
  const TcSymbol *id = variant->id.symbol;
  return id ? tc_find_variant(npc, tc_find_symbol(&contract->symbols, id->text, id->length)) : NULL;
}

/* A variant that is the same but for its chance would otherwise read as new blocks. */
static bool word_chance(TcArena *arena, TcChange *change, const TcRuns *runs, int minute) {
  for (int side = 0; side < TC_SIDES; side++) {
    const TcBlock *block = tc_segment_at(runs, side, minute)->decision.occurrence.block;
    const TcVariant *variants[TC_SIDES];
    if (!block || !(variants[side] = block->variant)) continue;
    variants[!side] = namesake_of(runs->contracts[!side], runs->timelines[!side].actor->npc, block->variant);
    if (!variants[!side] || variants[TC_OLDER]->chance == variants[TC_NEWER]->chance) continue;
    TcVariant as_likely = *variants[TC_OLDER];
    as_likely.chance = variants[TC_NEWER]->chance;
    if (tc_fingerprint(runs->contracts[TC_OLDER], &tc_variant_type, &as_likely) !=
        tc_fingerprint(runs->contracts[TC_NEWER], &tc_variant_type, variants[TC_NEWER]))
      continue;
    change->what =
        tc_arena_format(arena, "variant %s has a chance of %s, was %s", TC_QUOTE_ID(block->variant->id.symbol),
                        TC_NUMBER(as_likely.chance), TC_NUMBER(variants[TC_OLDER]->chance));
    return true;
  }
  return false;
}

static bool word_walk(TcArena *arena, TcChange *change, const TcRuns *runs, int minute) {
  const TcTrip *old = &tc_segment_at(runs, TC_OLDER, minute - 1)->decision.trip,
               *new = &tc_segment_at(runs, TC_NEWER, minute - 1)->decision.trip;
  const TcSymbol *from = tc_place_id(runs->contracts[TC_NEWER], new->origin.place),
                 *old_from = tc_place_id(runs->contracts[TC_OLDER], old->origin.place);
  if (old->departure != new->departure || old->arrival == new->arrival || new->origin.toward != TC_NONE || !from ||
      tc_hash_of(old_from) != from->hash || new->destination == new->origin.place ||
      old->destination == old->origin.place)
    return false;
  change->what = tc_arena_format(arena, "the walk from %s to %s takes %s, was %d", TC_QUOTE_ID(from),
                                 TC_QUOTE_ID(tc_place_id(runs->contracts[TC_NEWER], new->destination)),
                                 TC_MINUTES(new->arrival - new->departure), old->arrival - old->departure);
  return true;
}

static void add_change(Sweep *sweep, TcChange *change, TcDifference difference) {
  TcArena *arena = sweep->question.search->arena;
  TcChange *known = NULL;
  TC_EACH (TcChange, other, sweep->pair->changes) {
    if (!strcmp(other->what, change->what) && !strcmp(other->circumstances, change->circumstances)) known = other;
  }
  sweep->question.search->steps += TC_STEPS_A_DAY + sweep->pair->changes.count;
  if (!known) {
    keep_words(arena, change);
    find_witness(sweep, change, (TcWindow){difference.start, difference.end});
    *(known = TC_PUSH(arena, sweep->pair->changes)) = *change;
  }
  known->is_walk = difference.depth == TC_DEPTH_TRAVEL;
  if (!known->is_walk) *TC_PUSH(arena, known->days) = sweep->question.trial.day;
}

static void sort_out(Sweep *sweep, const TcRuns *runs, TcDifference difference) {
  TcQuestion *question = &sweep->question;
  TcSearch *search = question->search;
  TcPair *pair = sweep->pair;
  const TcTrial *trial = &question->trial;
  const TcChoices *choices = &trial->choices;
  int old_jitter = pair->actors[TC_OLDER]->npc->schedule.jitter, jitter = pair->actors[TC_NEWER]->npc->schedule.jitter;
  bool is_jittered = choices->count && choices->items[choices->count - 1].kind == TC_CHOICE_JITTER;
  bool is_walk = difference.depth == TC_DEPTH_TRAVEL;
  /* What starts on the eve is another trial's to tell. */
  bool is_plain = difference.start >= TC_DAY && question->stage < TC_STAGE_SURVEY &&
                  (!is_jittered || (jitter != old_jitter && !is_walk));
  bool wants_stray = !pair->stray.what && !pair->changes.count;
  bool is_new =
      is_plain && tc_explain_difference(&sweep->comparing->explained, runs, difference, is_walk ? 0 : trial->day);
  if (!is_new && !wants_stray) return;

  TcChange change = {.circumstances = tc_circumstances(search->played, search, trial)};
  tc_word_difference(search->played, &change, runs, difference);
  if (is_new && is_jittered)
    change.what = tc_arena_format(search->played, "each change of block moves by up to %s, was %d", TC_MINUTES(jitter),
                                  old_jitter);
  if (is_new && (is_jittered || word_chance(search->played, &change, runs, difference.core.start)))
    change.circumstances = "";
  if (is_new && (!is_walk || word_walk(search->played, &change, runs, difference.start))) {
    if (!is_walk || !pair->walks++) add_change(sweep, &change, difference);
  } else if (wants_stray) {
    keep_words(search->arena, &change);
    find_witness(sweep, &change, (TcWindow){difference.start, difference.end});
    *TC_PUSH(search->arena, change.days) =
        question->alike[tc_floor_mod(trial->day - 1 - (difference.start < TC_DAY), question->period) + 1];
    pair->stray = change;
  }
}

static void visit(TcQuestion *question) {
  Sweep *sweep = (Sweep *)question;
  const int today = TC_TODAY * TC_DAY, tomorrow = TC_TOMORROW * TC_DAY;
  question->could_show = true;
  /* The minutes can only add a stray. */
  question->is_settled = question->stage >= TC_STAGE_SURVEY && (sweep->pair->changes.count || sweep->pair->stray.what);
  for (TcOutcomes outcomes = tc_outcomes(question, question->cast.items, TC_SIDES); tc_next_outcome(&outcomes);) {
    bool remembers = question->stage < TC_STAGE_SURVEY;
    if (remembers && tc_map_get(&sweep->same, outcomes.key) != TC_NONE) continue;
    TcRuns runs = play(sweep, &question->trial);
    TcDifference difference = tc_find_difference(&runs, 0, tomorrow + TC_DAY);
    question->search->steps += runs.timelines[TC_NEWER].count;
    if (remembers && !difference.depth) tc_map_add(&sweep->same, outcomes.key, 0);
    for (; difference.depth && difference.start < tomorrow;
         difference = tc_find_difference(&runs, difference.end, tomorrow + TC_DAY)) {
      /* One that goes on and on is told a day at a time. */
      if (difference.end - difference.start > TC_DAY || (!difference.start && difference.end > today))
        difference = tc_find_difference(&runs, difference.start, difference.start < today ? today : tomorrow);
      sort_out(sweep, &runs, difference);
    }
  }
}

/* A variant shares its luck with its namesake, or else with one that is the same but for its name. */
static void share_luck(Sweep *sweep) {
  TcMember *old = &sweep->question.cast.items[TC_OLDER], *new = &sweep->question.cast.items[TC_NEWER];
  const TcSchedule *old_schedule = &old->actor->npc->schedule, *new_schedule = &new->actor->npc->schedule;
  const TcContract *contract = new->side.world->contract;
  TcArena *arena = sweep->question.search->asked;
  TcMap by_content = {.arena = arena};
  int unmatched = 0;
  TC_EACH (const TcVariant, variant, new_schedule->variants) {
    if (!tc_is_by_chance(variant)) continue;
    tc_map_add(&by_content, tc_fingerprint(contract, &tc_variant_type, variant),
               (int)(variant - new_schedule->variants.items));
    unmatched++;
  }
  old->luck = TC_NEW(arena, const TcVariant *, old_schedule->variants.count);
  for (int i = 0; i < old_schedule->variants.count; i++) {
    const TcVariant *variant = old->luck[i] = &old_schedule->variants.items[i];
    if (!tc_is_by_chance(variant)) continue;
    const TcVariant *namesake = namesake_of(contract, new->actor->npc, variant);
    int twin = tc_map_get(&by_content, tc_fingerprint(old->side.world->contract, &tc_variant_type, variant));
    bool is_matched = namesake && namesake->chance == variant->chance;
    if (is_matched || twin != TC_NONE) old->luck[i] = is_matched ? namesake : &new_schedule->variants.items[twin];
    sweep->has_own_luck |= !is_matched;
    unmatched -= is_matched;
  }
  sweep->has_own_luck |= unmatched > 0;
  old->has_jitter = new->has_jitter = old->has_jitter || new->has_jitter;
}

static void word_days(const TcQuestion *question, TcChange *change) {
  if (!change->days.count || !question->alike) return;
  bool *is_in = TC_NEW(question->search->asked, bool, question->period + 1);
  TC_EACH (const int, day, change->days) is_in[*day] = true;
  for (int day = 1; day <= question->period; day++) is_in[day] |= is_in[question->alike[day]];
  change->when = tc_word_days(question->search, is_in, question->period);
}

void tc_sweep_pair(TcComparing *comparing, TcPair *pair) {
  TcSearch *search = comparing->search;
  Sweep sweep = {.question = {.search = search, .world = comparing->sides[TC_NEWER].world, .visit = visit},
                 .comparing = comparing,
                 .pair = pair,
                 .same = {.arena = search->asked}};
  uint64_t responses[TC_SIDES], plans[TC_SIDES];
  bool has_routes = false;
  for (int side = 0; side < TC_SIDES; side++) {
    const TcWorld *world = comparing->sides[side].world;
    responses[side] = tc_mix(comparing->terrains[side], tc_response_fingerprint(world, pair->actors[side]));
    plans[side] = tc_plan_fingerprint(world->contract, pair->actors[side]->npc);
    has_routes |= world->router.has_routes;
    tc_add_member(&sweep.question, comparing->sides[side], pair->actors[side]);
  }
  if (responses[TC_OLDER] == responses[TC_NEWER] && plans[TC_OLDER] == plans[TC_NEWER]) return;
  /* Two plans that agree on every other day can part on the road only if the roads or the refuges differ. */
  sweep.question.needs_minutes = has_routes && responses[TC_OLDER] != responses[TC_NEWER];
  share_luck(&sweep);
  tc_sweep(&sweep.question);
  if (!sweep.question.trial.day) return;
  TC_EACH (TcChange, change, pair->changes) word_days(&sweep.question, change);
  word_days(&sweep.question, &pair->stray);
}
