#include "search/verify/attendance.h"

#include "sim/expectations.h"

typedef struct TcAttendances {
  TcAttendance **by_place, **by_expectation;
} Attendances;

/* One NPC's attendance, until all of it is known. */
typedef struct {
  int place, expectation; /* One is TC_NONE. */
  TcMatch zone;
  TcMayCount may;
  const TcMayCount *may_not;
} Draft;

typedef struct {
  const TcContract *contract;
  const TcStateGraph *graph;
  TC_LIST(Draft) drafts;
  TcMap draft_by_key;
  int expectation; /* The one being noted. */
  TcMayCount *may_not;
} Noting;

typedef struct {
  const TcVerification *verification;
  const TcStateGraph *graph;
  TcIndexes found;
  TcMap seen;
} Listing;

static void add_expectations(Listing *listing, TcIndexes indexes, bool is_named) {
  TcSpace *space = listing->graph->space;
  tc_spend(space->budget, indexes.count);
  TC_EACH (const int, index, indexes) {
    const TcExpectation *expectation = &listing->verification->world->contract->expectations.items[*index];
    if ((is_named || tc_is_in_group(expectation, listing->graph->actor)) &&
        tc_map_add(&listing->seen, tc_pair_key(0, *index), 0) == TC_NONE)
      *TC_PUSH(space->arena, listing->found) = *index;
  }
}

static void add_expectations_of_place(void *context, const TcPossibleMove *possible) {
  Listing *listing = context;
  int place = possible->move->action->sighting.place;
  if (place == TC_NONE || !tc_stands_at(possible->move->action, place)) return;
  TcIndexes indexes = listing->verification->expectations_by_place[place];
  if (indexes.count && tc_map_add(&listing->seen, tc_pair_key(1, place), 0) == TC_NONE)
    add_expectations(listing, indexes, false);
}

TcIndexes tc_expectations_of(const TcVerification *verification, const TcStateGraph *graph) {
  Listing listing = {.verification = verification, .graph = graph, .seen = {.arena = graph->space->arena}};
  add_expectations(&listing, verification->expectations_by_npc[graph->actor->npc->index], true);
  add_expectations(&listing, verification->general_expectations, false);
  if (verification->world->contract->expectations.count) tc_visit_moves(graph, add_expectations_of_place, &listing);
  return listing.found;
}

static void add_to_draft(Noting *noting, uint64_t key, int place, TcMatch zone, const TcPossibleMove *possible) {
  TcSpace *space = noting->graph->space;
  int index = tc_map_add(&noting->draft_by_key, key, noting->drafts.count);
  if (index == TC_NONE) {
    index = noting->drafts.count;
    tc_hold(space->budget, 2048);
    *TC_PUSH(space->arena, noting->drafts) =
        (Draft){.place = place, .expectation = noting->expectation, .zone = zone, .may_not = noting->may_not};
  }
  tc_note_move(space, &noting->drafts.items[index].may, possible);
}

static void note_place(void *context, const TcPossibleMove *possible) {
  Noting *noting = context;
  int place = possible->move->action->sighting.place;
  if (place == TC_NONE || !tc_stands_at(possible->move->action, place)) return;
  const TcLocation *location = noting->contract->places.items[place].location;
  if (location && location->capacity != TC_UNSET) add_to_draft(noting, (uint64_t)place, place, (TcMatch){0}, possible);
}

static void note_match(void *context, const TcPossibleMove *possible) {
  Noting *noting = context;
  const TcExpectation *expectation = &noting->contract->expectations.items[noting->expectation];
  TcMatch match =
      tc_match_sighting(noting->contract, expectation, noting->graph->actor->npc, &possible->move->action->sighting);
  if (match.matches && (match.zone || expectation->test != TC_TEST_APART)) {
    uint64_t key = tc_mix(tc_pair_key(noting->expectation, match.zone_is_area), tc_address_key(match.zone));
    add_to_draft(noting, key, TC_NONE, match, possible);
  } else if (noting->may_not) {
    tc_note_move(noting->graph->space, noting->may_not, possible);
  }
}

static void keep(TcVerification *verification, const TcActor *actor, const Draft *draft) {
  TcArena *arena = verification->search->arena;
  TcAttendance **attendance = draft->place == TC_NONE ? &verification->attendances->by_expectation[draft->expectation]
                                                      : &verification->attendances->by_place[draft->place];
  while (*attendance && !tc_same_zone(&(*attendance)->zone, &draft->zone)) attendance = &(*attendance)->next;
  if (!*attendance) {
    *attendance = TC_NEW(arena, TcAttendance, 1);
    (*attendance)->zone = draft->zone;
  }
  TcAttendee attendee = {.actor = actor, .may = draft->may};
  if (draft->may_not) attendee.may_not = tc_copy(arena, draft->may_not, sizeof *draft->may_not);
  *TC_PUSH(arena, (*attendance)->attendees) = tc_copy(arena, &attendee, sizeof attendee);
}

void tc_note_attendance(TcVerification *verification, const TcStateGraph *graph, TcIndexes expectations) {
  const TcContract *contract = verification->world->contract;
  TcArena *arena = graph->space->arena;
  Noting noting = {.contract = contract, .graph = graph, .draft_by_key = {.arena = arena}, .expectation = TC_NONE};
  tc_visit_moves(graph, note_place, &noting);
  TC_EACH (const int, index, expectations) {
    const TcExpectation *expectation = &contract->expectations.items[*index];
    if (tc_is_asked_of_each(expectation) || expectation->test == TC_TEST_TOGETHER) continue;
    noting.expectation = *index;
    noting.may_not = expectation->test == TC_TEST_COUNT && expectation->least ? TC_NEW(arena, TcMayCount, 1) : NULL;
    tc_visit_moves(graph, note_match, &noting);
  }
  if (!verification->attendances) {
    TcArena *lasting = verification->search->arena;
    verification->attendances = TC_NEW(lasting, Attendances, 1);
    verification->attendances->by_place = TC_NEW(lasting, TcAttendance *, contract->places.count);
    verification->attendances->by_expectation = TC_NEW(lasting, TcAttendance *, contract->expectations.count);
  }
  TC_EACH (const Draft, draft, noting.drafts) keep(verification, graph->actor, draft);
}

const TcAttendance *tc_attendance_at(const TcVerification *verification, int place) {
  return verification->attendances ? verification->attendances->by_place[place] : NULL;
}

const TcAttendance *tc_attendance_for(const TcVerification *verification, int expectation) {
  return verification->attendances ? verification->attendances->by_expectation[expectation] : NULL;
}

TcSpace *tc_open_space_for(TcVerification *verification, const TcAttendance *attendance) {
  TcActors actors = {0};
  for (int i = 0; attendance && i < attendance->attendees.count; i++)
    *TC_PUSH(verification->search->part_arena, actors) = attendance->attendees.items[i]->actor;
  return tc_open_space(verification->search, verification->side, 1, &actors);
}
