#include "sim/explain_expectation.h"

#include "base/phrases.h"
#include "rules/explain.h"

static void describe_activities(TcText *text, const TcContract *contract, TcActivityChoices activities) {
  enum { MOST_LISTED = 8 };
  if (activities.count) tc_append(text, " doing ");
  for (int i = 0; i < tc_min(activities.count, MOST_LISTED); i++) {
    tc_append_separator(text, i, activities.count, "or");
    tc_append(text, contract->activities.items[activities.items[i].index].name);
  }
  if (activities.count > MOST_LISTED) tc_append(text, " or another");
}

/* What follows "is", as in ` at "gate" doing Patrol`, with a space before. Returns false if any NPC in town matches. */
static bool describe_conditions(TcText *text, const TcContract *contract, const TcExpectation *expectation) {
  size_t start = text->size;
  TcNames locations = tc_expected_locations(expectation);
  if (expectation->moving != TC_UNSET) tc_append(text, expectation->moving ? " walking" : " standing still");
  if (expectation->indoor != TC_UNSET) tc_append(text, expectation->indoor ? " indoors" : " outdoors");
  if (locations.count) tc_append(text, " at ");
  tc_describe_names(text, locations, "or");
  if (expectation->area.symbol) tc_format(text, " in the area %s", TC_QUOTE_ID(expectation->area.symbol));
  describe_activities(text, contract, expectation->activities);
  return text->size > start;
}

static void describe_match(TcText *text, const TcContract *contract, const TcExpectation *expectation) {
  if (!describe_conditions(text, contract, expectation)) tc_append(text, " in town");
}

/* As in ` tagged "guard"`; nothing if it is about everyone. */
static void describe_group(TcText *text, const TcExpectation *expectation) {
  if (expectation->npc_tag.symbol) tc_format(text, " tagged %s", TC_QUOTE_ID(expectation->npc_tag.symbol));
  if (expectation->npc_ids.count) tc_append(text, " among ");
  tc_describe_names(text, expectation->npc_ids, "and");
}

/* As in "at least 2", "at most 90" or "2 to 4". */
static void describe_bounds(TcText *text, const TcExpectation *expectation) {
  if (expectation->most == INT32_MAX)
    tc_format(text, "at least %d", expectation->least);
  else if (!expectation->least)
    tc_format(text, "at most %d", expectation->most);
  else if (expectation->least == expectation->most)
    tc_format(text, "exactly %d", expectation->most);
  else
    tc_format(text, "%d to %d", expectation->least, expectation->most);
}

/* The subject and the verb of a count. */
static void describe_count(TcText *text, const TcExpectation *expectation) {
  int last = expectation->most == INT32_MAX ? expectation->least : expectation->most;
  if (!expectation->most) {
    tc_append(text, "nobody");
  } else {
    describe_bounds(text, expectation);
    tc_format(text, " NPC%s", tc_plural(last));
  }
  describe_group(text, expectation);
  tc_append(text, last > 1 ? " are" : " is");
}

static void describe_company(TcText *text, const TcContract *contract, const TcExpectation *expectation) {
  tc_append(text, expectation->apart ? "no two NPCs" : "all NPCs");
  describe_group(text, expectation);
  tc_append(text, expectation->apart ? " meet" : " are together");
  describe_conditions(text, contract, expectation);
}

void tc_describe_expectation(TcText *text, const TcContract *contract, const TcExpectation *expectation) {
  if (expectation->apart || expectation->together) {
    describe_company(text, contract, expectation);
  } else {
    if (expectation->npc.symbol) {
      tc_format(text, "%s is%s", TC_QUOTE_ID(expectation->npc.symbol),
                expectation->test == TC_TEST_COUNT && !expectation->most ? " never" : "");
    } else if (expectation->test == TC_TEST_COUNT) {
      describe_count(text, expectation);
    } else {
      tc_append(text, "everyone");
      describe_group(text, expectation);
      tc_append(text, " is");
    }
    describe_match(text, contract, expectation);
  }
  if (expectation->test == TC_TEST_MINUTES) {
    tc_append(text, " for ");
    describe_bounds(text, expectation);
    tc_append(text, " minutes a day");
  }
  tc_describe_window(text, contract, expectation->window, &expectation->when);
}

/* From the culprit at `first` on, as in "bo and cy are". */
static void name_culprits(TcText *text, const TcBreach *breach, int first, const char *one, const char *several) {
  int named = tc_min(breach->culprit_count, TC_MOST_CULPRITS);
  for (int i = first; i < named; i++) {
    tc_append_separator(text, i - first, breach->culprit_count - first, "and");
    tc_append(text, TC_ID(tc_actor_id(breach->culprits[i]->actor)));
  }
  if (named < breach->culprit_count) tc_format(text, " and %d more", breach->culprit_count - named);
  tc_format(text, " %s", breach->culprit_count - first == 1 ? one : several);
}

static void describe_too_few(TcText *text, const TcContract *contract, const TcExpectation *expectation,
                             const TcBreach *breach) {
  if (breach->amount)
    tc_format(text, "only %d NPC%s", breach->amount, tc_plural(breach->amount));
  else
    tc_append(text, "nobody");
  describe_group(text, expectation);
  tc_append(text, breach->amount > 1 ? " are" : " is");
  describe_match(text, contract, expectation);
  if (expectation->least == 1) return;
  tc_format(text, ", where %d must be,", expectation->least);
}

static void describe_minutes(TcText *text, const TcContract *contract, const TcExpectation *expectation,
                             const TcBreach *breach) {
  tc_format(text, "%s is", TC_ID(tc_actor_id(breach->culprits[0]->actor)));
  describe_match(text, contract, expectation);
  if (breach->is_too_much)
    tc_format(text, " for %s, %d more than allowed,", TC_MINUTES(breach->amount), breach->amount - expectation->most);
  else
    tc_format(text, " for %s, %d fewer than needed,", TC_MINUTES(breach->amount), expectation->least - breach->amount);
}

static void describe_meeting(TcText *text, const TcContract *contract, const TcExpectation *expectation,
                             const TcBreach *breach) {
  if (expectation->apart) {
    name_culprits(text, breach, 0, "meets", "meet");
    bool is_one_group = breach->amount == breach->culprit_count;
    tc_format(text, "%s %s %s%s", is_one_group ? "" : " in groups, the largest",
              breach->zone_is_area ? "in the area" : "at", TC_QUOTE_ID(breach->zone), is_one_group ? "" : ",");
    return;
  }
  name_culprits(text, breach, 0, "is not", "are not");
  if (breach->zone) {
    tc_format(text, " with the rest at %s", TC_QUOTE_ID(breach->zone));
    describe_activities(text, contract, expectation->activities);
  } else {
    tc_append(text, " together");
    describe_conditions(text, contract, expectation);
  }
}

/* Too few match, and the expectation does not name the one NPC who is missing. */
static bool starts_with_count(const TcExpectationSpan *span) {
  bool names_missing_npc = span->expectation->npc.symbol && span->breach->culprit_count;
  return span->expectation->test == TC_TEST_COUNT && !span->breach->is_too_much && !names_missing_npc;
}

void tc_describe_breach(TcText *text, const TcContract *contract, const TcExpectationSpan *span) {
  const TcExpectation *expectation = span->expectation;
  const TcBreach *breach = span->breach;
  if (starts_with_count(span)) {
    describe_too_few(text, contract, expectation, breach);
  } else if (expectation->test == TC_TEST_MINUTES) {
    describe_minutes(text, contract, expectation, breach);
  } else if (expectation->apart || expectation->together) {
    describe_meeting(text, contract, expectation, breach);
  } else if (breach->is_too_much) {
    name_culprits(text, breach, 0, "is", "are");
    describe_match(text, contract, expectation);
    if (expectation->most) tc_format(text, ", where only %d may be,", expectation->most);
  } else {
    name_culprits(text, breach, 0, "is not", "are not");
    describe_match(text, contract, expectation);
  }
}

static void describe_doing(TcText *text, const TcContract *contract, const TcSegment *segment) {
  const TcDecision *decision = &segment->decision;
  const TcSymbol *place = tc_place_id(contract, tc_segment_place(segment));
  if (decision->state == TC_STATE_ABSENT)
    tc_append(text, "away");
  else if (tc_is_moving(decision, segment->start))
    tc_format(text, "on the way to %s", TC_QUOTE_ID(tc_place_id(contract, decision->target)));
  else if (place)
    tc_format(text, "%sat %s", tc_is_cut_off(decision) ? "cut off " : "", TC_QUOTE_ID(place));
  else
    tc_append(text, decision->trip.origin.toward == TC_NONE ? "nowhere" : "stopped on the road");

  if (decision->cause) {
    tc_format(text, ", %s %s", decision->state == TC_STATE_HELD ? "held after" : "interrupted by",
              TC_QUOTE_ID(decision->cause));
  } else if (decision->occurrence.block) {
    tc_append(text, ", for ");
    tc_describe_block(text, decision->occurrence.block);
  } else if (decision->state == TC_STATE_IDLE) {
    tc_append(text, ", with nothing planned");
  }
}

void tc_explain_breach(TcText *text, const TcContract *contract, const TcExpectationSpan *span) {
  const TcBreach *breach = span->breach;
  if (span->expectation->test == TC_TEST_MINUTES) {
    if (breach->culprit_count < 2) return;
    tc_append(text, " Beside that one, ");
    name_culprits(text, breach, 1, "breaks it.", "break it.");
  } else if (breach->culprit_count && !(span->expectation->apart && !breach->zone_is_area)) {
    const TcTimeline *timeline = breach->culprits[0];
    tc_format(text, " At %s %s is ", TC_TIME_AT(&contract->calendar, span->start), TC_ID(tc_actor_id(timeline->actor)));
    describe_doing(text, contract, &timeline->items[TC_UPPER_BOUND(*timeline, end, span->start)]);
    tc_append_char(text, '.');
  }
}

const char *tc_breach_reason(TcArena *arena, const TcContract *contract, const TcExpectationSpan *span) {
  TcText text = {.arena = arena};
  tc_describe_breach(&text, contract, span);
  /* An id keeps its case. */
  if (starts_with_count(span)) text.bytes[0] -= 'a' - 'A';
  if (text.bytes[text.size - 1] == ',') text.size--;
  tc_append_char(&text, '.');
  tc_explain_breach(&text, contract, span);
  return tc_text_string(&text);
}
