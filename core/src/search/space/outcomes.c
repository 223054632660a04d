#include "search/space/outcomes.h"

/* The last two alternate, so that each stretch is seen at its longest and at its shortest. */
enum { ON_TIME, ALL_EARLY, ALL_LATE, EARLY_FIRST, LATE_FIRST, JITTER_PATTERNS };

bool tc_can_choose_flag(const TcSearch *search, int index, bool value) {
  const TcFlag *flag = &search->flags.items[index];
  if (flag->is_decided) return flag->is_set == value;
  TC_EACH (const int, group, flag->groups) {
    if (value && search->group_is_taken.items[*group]) return false;
  }
  return true;
}

static void take_groups(TcSearch *search, TcFlag *flag, bool is_set) {
  flag->is_set = is_set;
  TC_EACH (const int, group, flag->groups) search->group_is_taken.items[*group] = is_set;
}

static void add_choice(TcQuestion *question, TcChoice choice) {
  *TC_PUSH(question->search->asked, question->trial.choices) = choice;
}

bool tc_choose_flag(TcQuestion *question, int index, bool value) {
  TcFlag *flag = &question->search->flags.items[index];
  if (!tc_can_choose_flag(question->search, index, value)) return false;
  if (flag->is_decided) return true;
  flag->is_decided = true;
  if (value) take_groups(question->search, flag, true);
  add_choice(question, (TcChoice){.kind = TC_CHOICE_FLAG, .subject = index, .value = value});
  return true;
}

void tc_unchoose(TcQuestion *question, int count) {
  TcChoices *choices = &question->trial.choices;
  while (choices->count > count) {
    const TcChoice *choice = &choices->items[--choices->count];
    if (choice->kind != TC_CHOICE_FLAG) continue;
    TcFlag *flag = &question->search->flags.items[choice->subject];
    flag->is_decided = false;
    if (choice->value) take_groups(question->search, flag, false);
  }
}

static bool needs_choices(const TcVariant *variant) {
  return variant->when.flags.count || variant->when.not_flags.count || variant->chance < 1;
}

static void gather_candidates(TcOutcomes *outcomes, const TcMember *member, int index, TcLayers layers) {
  TcQuestion *question = outcomes->question;
  if (!layers.count) return;
  TcDay day = tc_day_of(member->side.world->contract, &tc_bare_script(question)->conditions, index);
  /* Chance is tried on the day and its eve. On the days around them it does not come up. */
  bool has_luck = index == TC_EVE || index == TC_TODAY;
  question->search->steps += 1 + layers.count / 8;
  TC_EACH (const TcLayer, layer, layers) {
    const TcVariant *variant = layer->variant;
    if (variant->record.is_invalid || !tc_set_allows(variant->when.weather, day.weather) ||
        !tc_allows_date(&variant->when, day.date) || (variant->chance < 1 && !(has_luck && tc_is_by_chance(variant))))
      continue;
    *TC_PUSH(question->search->played, outcomes->candidates) =
        (TcCandidate){.member = member, .variant = variant, .day = index};
    if (variant->mode == TC_REPLACE && !needs_choices(variant)) return;
  }
}

TcOutcomes tc_outcomes(TcQuestion *question, const TcMember *members, int count) {
  const TcTrial *trial = &question->trial;
  TcOutcomes outcomes = {.question = question,
                         .members = members,
                         .member_count = count,
                         .first_choice = trial->choices.count,
                         .jitter = -1,
                         .jitter_count = 1};
  for (const TcMember *member = members; member < members + count; member++) {
    const TcActor *actor = member->actor;
    for (int day = member->first_day; day <= member->last_day; day++) {
      gather_candidates(&outcomes, member, day, actor->replacements);
      gather_candidates(&outcomes, member, day, actor->overlays);
    }
    uint64_t key =
        tc_mix(tc_address_key(actor),
               member->has_weekdays ? (uint64_t)tc_weekday_of(&member->side.world->contract->calendar, trial->day) : 0);
    if (actor->weather_rules.count)
      key = tc_mix(tc_mix(tc_mix(tc_mix(key, tc_address_key(trial->sky.eve)), tc_address_key(trial->sky.before)),
                          tc_address_key(trial->sky.after)),
                   (uint64_t)trial->sky.change);
    outcomes.key_of_sky ^= key;
    /* With no travel, an NPC's place depends on one boundary at a time. Two versions of one have no boundaries in
     * common. */
    if (member->has_jitter && (count == 1 || question->stage < TC_STAGE_SURVEY))
      outcomes.jitter_count = count == 1 && member->side.world->router.has_routes ? JITTER_PATTERNS : EARLY_FIRST;
  }
  outcomes.played = tc_arena_mark(question->search->played);
  return outcomes;
}

/* Whether none of the flags is known to be other than the variant wants. With `decides`, those that are open are first
 * left unset. */
static bool flags_can_hold(TcQuestion *question, const TcCandidate *candidate, bool decides) {
  const TcWhen *when = &candidate->variant->when;
  bool has_switch = false;
  for (int i = 0; i < when->flags.count + when->not_flags.count; i++) {
    bool wanted = i < when->flags.count;
    TcName name = wanted ? when->flags.items[i] : when->not_flags.items[i - when->flags.count];
    int index = candidate->member->side.flags[name.symbol->flag];
    const TcFlag *flag = &question->search->flags.items[index];
    /* The flags that nothing else looks at are one switch: the first stands for them all. */
    bool is_private = flag->uses == 1 && !flag->groups.count, follows = is_private && has_switch;
    if (decides && (!follows || wanted)) tc_choose_flag(question, index, follows);
    if (flag->is_decided && flag->is_set != wanted) return false;
    has_switch |= is_private;
  }
  return true;
}

static bool applies(TcQuestion *question, const TcCandidate *candidate) {
  const TcMember *member = candidate->member;
  if (!flags_can_hold(question, candidate, false) || !flags_can_hold(question, candidate, true)) return false;
  if (candidate->variant->chance >= 1) return true;
  const TcVariant *luck = tc_luck_of(member, candidate->variant);
  question->search->steps += question->trial.choices.count / 16;
  for (int i = 0; i < question->trial.choices.count; i++) {
    const TcChoice *choice = &question->trial.choices.items[i];
    if (choice->variant == luck && choice->subject == candidate->day) return choice->value;
  }
  add_choice(question, (TcChoice){.kind = TC_CHOICE_CHANCE,
                                  .subject = candidate->day,
                                  .value = false,
                                  .npc = member->actor->npc,
                                  .variant = luck});
  return false;
}

/* Goes through the variants as a plan does, and answers no to each open question on the way. */
static void complete(TcOutcomes *outcomes) {
  const TcCandidate *replacing = NULL;
  outcomes->key_of_variants = outcomes->key_of_sky;
  TC_EACH (const TcCandidate, candidate, outcomes->candidates) {
    bool replaces = candidate->variant->mode == TC_REPLACE;
    if (replaces && replacing && replacing->day == candidate->day && replacing->member == candidate->member) continue;
    if (!applies(outcomes->question, candidate)) continue;
    if (replaces) replacing = candidate;
    outcomes->key_of_variants =
        tc_mix(outcomes->key_of_variants + (uint64_t)candidate->day, tc_address_key(candidate->variant));
  }
  outcomes->first_jitter_choice = outcomes->question->trial.choices.count;
}

/* Turns the last no that can be turned into a yes, and forgets what came after it. */
static bool backtrack(TcOutcomes *outcomes) {
  TcQuestion *question = outcomes->question;
  TcSearch *search = question->search;
  const TcChoices *choices = &question->trial.choices;
  int set = 0;
  for (int i = outcomes->first_choice; i < choices->count; i++) set += choices->items[i].value;
  while (choices->count > outcomes->first_choice) {
    TcChoice choice = choices->items[choices->count - 1];
    tc_unchoose(question, choices->count - 1);
    set -= choice.value;
    if (choice.value || (choice.kind == TC_CHOICE_FLAG && !tc_can_choose_flag(search, choice.subject, true))) continue;
    search->is_partial |= set >= search->most_set;
    if (set >= search->most_set) continue;
    choice.value = true;
    if (choice.kind == TC_CHOICE_FLAG)
      tc_choose_flag(question, choice.subject, true);
    else
      add_choice(question, choice);
    return true;
  }
  return false;
}

static void choose_jitter(TcOutcomes *outcomes) {
  TcQuestion *question = outcomes->question;
  const TcMember *member = outcomes->members;
  if (outcomes->jitter == ON_TIME) return;
  TcChoice choice = {.kind = TC_CHOICE_JITTER,
                     .subject = 0,
                     .value = outcomes->jitter == ALL_LATE || outcomes->jitter == LATE_FIRST,
                     .npc = outcomes->member_count == 1 ? member->actor->npc : NULL};
  add_choice(question, choice);
  if (outcomes->jitter < EARLY_FIRST) return;
  TcPlanCursor plan;
  tc_plan_seek(&plan, member->side.world, member->actor,
               &tc_trial_script(question, &question->trial, member, 1)->conditions, 0);
  for (TcAuthoredSpan piece = tc_authored_span_at(&plan.authored, 0), next; piece.end <= TC_TOMORROW * TC_DAY;
       piece = next) {
    next = tc_authored_span_at(&plan.authored, piece.end);
    if (tc_same_occurrence(piece.occurrence, next.occurrence)) continue;
    choice.subject = next.start;
    choice.value = !choice.value;
    add_choice(question, choice);
  }
  question->search->steps += TC_STEPS_A_DAY;
}

bool tc_next_outcome(TcOutcomes *outcomes) {
  TcQuestion *question = outcomes->question;
  bool is_first = outcomes->jitter++ < 0;
  tc_arena_rewind(question->search->played, outcomes->played);
  if (!is_first) tc_unchoose(question, outcomes->first_jitter_choice);
  outcomes->jitter %= outcomes->jitter_count;
  if (question->is_settled || !tc_spend(question->search, 2 + outcomes->candidates.count / 4) ||
      (!is_first && outcomes->jitter == ON_TIME && !backtrack(outcomes))) {
    tc_unchoose(question, outcomes->first_choice);
    return false;
  }
  if (outcomes->jitter == ON_TIME) complete(outcomes);
  choose_jitter(outcomes);
  outcomes->key = tc_mix(outcomes->key_of_variants, (uint64_t)outcomes->jitter);
  return true;
}
