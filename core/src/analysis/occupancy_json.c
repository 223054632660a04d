#include "analysis/occupancy_json.h"

/* Naming everyone at every change would grow with the square of a crowd. */
enum { MOST_NAMED = 8 };

/* The visits that have gone on longest, as time moves forward. */
typedef struct {
  const TcVisit *items[MOST_NAMED];
  int count;
  const TcVisit *next; /* In order of arrival, the first that has not been looked at. */
} Earliest;

static void move_to(Earliest *earliest, const TcHeadcount *headcount) {
  int kept = 0;
  for (int i = 0; i < earliest->count; i++)
    if (earliest->items[i]->end > headcount->minute) earliest->items[kept++] = earliest->items[i];
  for (; kept < tc_min(headcount->count, MOST_NAMED); earliest->next++) {
    TC_ASSERT(earliest->next->start <= headcount->minute);
    if (earliest->next->end > headcount->minute) earliest->items[kept++] = earliest->next;
  }
  earliest->count = kept;
}

static int compare_arrivals(const void *a, const void *b) {
  return tc_compare(((const TcVisit *)a)->start, ((const TcVisit *)b)->start);
}

static void put_place(TcText *out, TcArena *scratch, const TcContract *contract, TcPlaceOccupancy *place) {
  TC_SORT(scratch, place->visits, compare_arrivals);
  Earliest earliest = {.next = place->visits.items};
  tc_start_line(out);
  tc_open_object(out, NULL);
  tc_put_symbol(out, "locationId", tc_place_id(contract, place->place));
  tc_put_optional_int(out, "capacity", place->capacity != TC_UNSET, place->capacity);
  tc_open_array(out, "spans");
  TC_EACH (const TcHeadcount, headcount, place->headcounts) {
    if (!headcount->count) continue;
    move_to(&earliest, headcount);
    tc_open_object(out, NULL);
    tc_put_int(out, "start", headcount->minute);
    tc_put_int(out, "end", headcount[1].minute);
    tc_put_int(out, "count", headcount->count);
    tc_put_bool(out, "overCapacity", tc_is_over_capacity(place, headcount));
    tc_open_array(out, "npcIds");
    for (int i = 0; i < earliest.count; i++) tc_put_symbol(out, NULL, tc_actor_id(earliest.items[i]->actor));
    tc_close_array(out);
    tc_close_object(out);
  }
  tc_close_array(out);
  tc_close_object(out);
}

void tc_put_occupancy(TcCall *call, const TcPlaythrough *run) {
  const TcContract *contract = run->world->contract;
  TcOccupancy occupancy =
      tc_count_occupancy(&call->arena, contract, run->timelines, contract->npcs.count, TC_ALL_PLACES);
  tc_open_array(&call->out, "places");
  TC_EACH (TcPlaceOccupancy, place, occupancy.places) put_place(&call->out, call->scratch, contract, place);
  tc_close_lines(&call->out);
}
