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

TcSighting tc_sighting_of(const TcDecision *decision, int minute) {
  TcSighting sighting = {.is_away = decision->state == TC_STATE_ABSENT,
                         .is_moving = tc_is_moving(decision, minute),
                         .activity = TC_NONE,
                         .place = tc_standing_place(decision, minute),
                         .toward = TC_NONE};
  if (decision->state == TC_STATE_IDLE || decision->state == TC_STATE_HELD) sighting.activity = TC_IDLE;
  if (decision->state == TC_STATE_SCHEDULED && sighting.place == decision->target)
    sighting.activity = tc_planned_activity(decision->occurrence.block);
  if (sighting.place == TC_NONE && decision->trip.origin.toward != TC_NONE) {
    sighting.place = decision->trip.origin.place;
    sighting.toward = decision->trip.origin.toward;
  }
  return sighting;
}

static bool is_expected_place(const TcContract *contract, const TcExpectation *expectation, const TcNpc *npc,
                              int place) {
  TcNames locations = tc_expected_locations(expectation);
  TC_EACH (const TcName, id, locations) {
    const TcLocation *own = tc_is_own_place_name(id->symbol) ? tc_find_location(contract, npc, id->symbol) : NULL;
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

TcMatch tc_match_sighting(const TcContract *contract, const TcExpectation *expectation, const TcNpc *npc,
                          const TcSighting *sighting) {
  Whereabouts where = sighting->toward == TC_NONE ? at_place(contract, sighting->place)
                                                  : on_route(contract, sighting->place, sighting->toward);
  TcMatch match = {.is_away = sighting->is_away};
  match.matches = !match.is_away && is_expected_place(contract, expectation, npc, where.place) &&
                  (!expectation->area.symbol || expectation->area.symbol == where.area) &&
                  (expectation->indoor == TC_UNSET || expectation->indoor == where.indoor) &&
                  (expectation->moving == TC_UNSET || expectation->moving == sighting->is_moving) &&
                  is_expected_activity(expectation, sighting->activity);
  if (match.matches && (expectation->test == TC_TEST_APART || expectation->test == TC_TEST_TOGETHER)) {
    match.zone_is_area = expectation->test == TC_TEST_APART && where.area;
    match.zone = match.zone_is_area ? where.area : tc_place_id(contract, where.place);
  }
  return match;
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

static bool is_same_match(const TcMatch *a, const TcMatch *b) {
  return a->member == b->member && a->is_away == b->is_away && a->matches == b->matches && a->zone == b->zone &&
         a->zone_is_area == b->zone_is_area;
}

static void add_match(const Matcher *matcher, int minute, const TcSighting *sighting) {
  TcMatch match = tc_match_sighting(matcher->world->contract, matcher->expectation, matcher->npc, sighting);
  match.minute = minute;
  match.member = matcher->member;
  TcMatches *matches = matcher->matches;
  if (!matches->count || !is_same_match(&matches->items[matches->count - 1], &match))
    *TC_PUSH(matcher->arena, *matches) = match;
}

static void add_legs(const Matcher *matcher, const TcSegment *segment, TcSighting sighting) {
  const TcTrip *trip = &segment->decision.trip;
  TcPosition origin = trip->origin;
  if (origin.toward != TC_NONE) add_match(matcher, segment->start, &sighting);
  TcTraveller traveller = tc_traveller_on(matcher->world, matcher->npc, matcher->compiled, trip);
  TcPath path = tc_onward_path(&traveller, trip);
  int minute = segment->start + origin.minutes - origin.travelled;
  sighting.toward = tc_next_place(origin);
  for (int i = 0; i < path.count && minute < segment->end; i++) {
    sighting.place = sighting.toward;
    sighting.toward = path.items[i].place;
    add_match(matcher, minute, &sighting);
    minute += path.items[i].minutes;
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
    TcSighting sighting = tc_sighting_of(&segment->decision, segment->start);
    if (heeds_legs && sighting.is_moving)
      add_legs(&matcher, segment, sighting);
    else
      add_match(&matcher, segment->start, &sighting);
  }
}
