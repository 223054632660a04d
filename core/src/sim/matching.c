#include "sim/matching.h"

#include "sim/closures.h"

/* What an expectation can ask about a position. */
typedef struct {
  int place; /* TC_NONE on the road. */
  const TcSymbol *area;
  int indoor; /* TC_UNSET if it is nowhere. */
} Whereabouts;

static Whereabouts at_place(const TcContract *contract, int place) {
  if (place == TC_NONE) return (Whereabouts){.place = TC_NONE, .indoor = TC_UNSET};
  const TcLocation *location = contract->places.items[place].location;
  return (Whereabouts){
      .place = place, .area = location ? location->area.symbol : NULL, .indoor = location && location->indoor};
}

static Whereabouts on_route(const TcContract *contract, int from, int to) {
  Whereabouts a = at_place(contract, from), b = at_place(contract, to);
  const TcSymbol *area = a.area == b.area ? a.area : NULL;
  return (Whereabouts){.place = TC_NONE, .area = area, .indoor = area && a.indoor && b.indoor};
}

/* TC_NONE while it is interrupted, or not yet at its block's place. */
static int activity_in(const TcSegment *segment) {
  const TcDecision *decision = &segment->decision;
  if (decision->state == TC_STATE_IDLE || decision->state == TC_STATE_HELD) return TC_IDLE;
  bool is_at_it = decision->state == TC_STATE_SCHEDULED && tc_segment_place(segment) == decision->target;
  return is_at_it ? tc_planned_activity(decision->occurrence.block) : TC_NONE;
}

typedef struct {
  TcArena *arena;
  TcMatches *matches;
  TcWorld *world;
  const TcCompiledScenario *compiled;
  const TcExpectation *expectation;
  const TcNpc *npc;
  int member;
} Matcher;

static bool is_expected_place(const Matcher *matcher, int place) {
  TcNames locations = tc_expected_locations(matcher->expectation);
  TC_EACH (const TcName, id, locations) {
    const TcLocation *own =
        tc_is_own_place_name(id->symbol) ? tc_find_location(matcher->world->contract, matcher->npc, id->symbol) : NULL;
    if (place != TC_NONE && place == (own ? own->id.symbol : id->symbol)->place) return true;
  }
  return !locations.count;
}

static bool is_expected_activity(const TcExpectation *expectation, int activity) {
  TC_EACH (const TcActivityChoice, choice, expectation->activities) {
    if (choice->index == activity) return true;
  }
  return !expectation->activities.count;
}

static bool is_match(const Matcher *matcher, const TcSegment *segment, Whereabouts where) {
  const TcExpectation *expectation = matcher->expectation;
  return is_expected_place(matcher, where.place) &&
         (!expectation->area.symbol || expectation->area.symbol == where.area) &&
         (expectation->indoor == TC_UNSET || expectation->indoor == where.indoor) &&
         (expectation->moving == TC_UNSET || expectation->moving == tc_is_moving(&segment->decision, segment->start)) &&
         is_expected_activity(expectation, activity_in(segment));
}

static bool is_same_match(const TcMatch *a, const TcMatch *b) {
  return a->member == b->member && a->is_away == b->is_away && a->matches == b->matches && a->zone == b->zone &&
         a->zone_is_area == b->zone_is_area;
}

static void add_match(const Matcher *matcher, const TcSegment *segment, int minute, Whereabouts where) {
  TcTest test = matcher->expectation->test;
  TcMatch match = {.minute = minute, .member = matcher->member, .is_away = segment->decision.state == TC_STATE_ABSENT};
  match.matches = !match.is_away && is_match(matcher, segment, where);
  if (match.matches && (test == TC_TEST_APART || test == TC_TEST_TOGETHER)) {
    match.zone_is_area = test == TC_TEST_APART && where.area;
    match.zone = match.zone_is_area ? where.area : tc_place_id(matcher->world->contract, where.place);
  }
  TcMatches *matches = matcher->matches;
  if (!matches->count || !is_same_match(&matches->items[matches->count - 1], &match))
    *TC_PUSH(matcher->arena, *matches) = match;
}

static void add_legs(const Matcher *matcher, const TcSegment *segment) {
  const TcContract *contract = matcher->world->contract;
  const TcTrip *trip = &segment->decision.trip;
  TcPosition origin = trip->origin;
  if (origin.toward != TC_NONE)
    add_match(matcher, segment, segment->start, on_route(contract, origin.place, origin.toward));
  TcTraveller traveller = tc_traveller_on(matcher->world, matcher->npc, matcher->compiled, trip);
  TcPath path = tc_onward_path(&traveller, trip);
  int minute = segment->start + origin.minutes - origin.travelled, place = tc_next_place(origin);
  for (int i = 0; i < path.count && minute < segment->end; i++) {
    add_match(matcher, segment, minute, on_route(contract, place, path.items[i].place));
    minute += path.items[i].minutes;
    place = path.items[i].place;
  }
}

void tc_add_matches(TcArena *arena, TcMatches *matches, TcWorld *world, const TcCompiledScenario *compiled,
                    const TcExpectation *expectation, const TcTimeline *timeline, int member) {
  const Matcher matcher = {.arena = arena,
                           .matches = matches,
                           .world = world,
                           .compiled = compiled,
                           .expectation = expectation,
                           .npc = timeline->actor->npc,
                           .member = member};
  /* Finding a walk's legs takes a search, and only these can tell one route from another. */
  bool heeds_legs = expectation->area.symbol || expectation->indoor != TC_UNSET || expectation->test == TC_TEST_APART;
  TC_EACH (const TcSegment, segment, *timeline) {
    TcPosition origin = segment->decision.trip.origin;
    int place = tc_segment_place(segment);
    if (heeds_legs && tc_is_moving(&segment->decision, segment->start))
      add_legs(&matcher, segment);
    else if (place == TC_NONE && origin.toward != TC_NONE)
      add_match(&matcher, segment, segment->start, on_route(world->contract, origin.place, origin.toward));
    else
      add_match(&matcher, segment, segment->start, at_place(world->contract, place));
  }
}
