#include "sim/seating.h"

static TcNames slots_at(const TcContract *contract, int place) {
  const TcLocation *location = place == TC_NONE ? NULL : contract->places.items[place].location;
  return location ? location->slots : (TcNames){0};
}

static int compare_ids(const void *a, const void *b) {
  const TcSymbol *x = (*(const TcNpc *const *)a)->id.symbol, *y = (*(const TcNpc *const *)b)->id.symbol;
  return strcmp(x ? x->text : "", y ? y->text : "");
}

static int *rank_npcs(TcArena *arena, TcArena *scratch, const TcContract *contract) {
  int count = contract->npcs.count, *ranks = TC_NEW(arena, int, count);
  const TcNpc **npcs = TC_NEW(scratch, const TcNpc *, count);
  for (int i = 0; i < count; i++) npcs[i] = &contract->npcs.items[i];
  tc_sort(scratch, (void *)npcs, count, sizeof *npcs, compare_ids);
  for (int i = 0; i < count; i++) ranks[npcs[i]->index] = i;
  return ranks;
}

TcSeating *tc_new_seating(TcArena *arena, TcArena *scratch, const TcContract *contract) {
  TcSeating seating = {.contract = contract,
                       .seats = TC_NEW(arena, TcSeat, contract->npcs.count),
                       .ranks = rank_npcs(arena, scratch, contract),
                       .is_taken = TC_NEW(arena, bool *, contract->places.count),
                       .arrivals = tc_new_queue(arena, contract->npcs.count)};
  for (int npc = 0; npc < contract->npcs.count; npc++) seating.seats[npc] = (TcSeat){.place = TC_NONE, .slot = TC_NONE};
  for (int place = 0; place < contract->places.count; place++)
    if (slots_at(contract, place).count) seating.is_taken[place] = TC_NEW(arena, bool, slots_at(contract, place).count);
  return tc_copy(arena, &seating, sizeof seating);
}

static int seated_place(const TcSeating *seating, int place) {
  return place != TC_NONE && seating->is_taken[place] ? place : TC_NONE;
}

void tc_note_place(TcSeating *seating, int npc, int place) {
  TcSeat *seat = &seating->seats[npc];
  place = seated_place(seating, place);
  if (seat->place == place) return;
  if (seat->slot != TC_NONE) seating->is_taken[seat->place][seat->slot] = false;
  *seat = (TcSeat){.place = place, .slot = TC_NONE};
  if (place != TC_NONE) tc_queue_push(&seating->arrivals, seating->ranks[npc], npc);
}

static void take(TcSeating *seating, int npc, int place, int slot) {
  seating->is_taken[place][slot] = true;
  seating->seats[npc] = (TcSeat){.place = place, .slot = slot};
}

void tc_seat_arrivals(TcSeating *seating) {
  while (seating->arrivals.count) {
    int npc = tc_queue_pop(&seating->arrivals), place = seating->seats[npc].place;
    const bool *is_taken = seating->is_taken[place];
    const bool *first_free = memchr(is_taken, false, (size_t)slots_at(seating->contract, place).count);
    if (first_free) take(seating, npc, place, (int)(first_free - is_taken));
  }
}

void tc_restore_seat(TcSeating *seating, int npc, int place, const TcSymbol *slot) {
  TcNames slots = slots_at(seating->contract, place);
  if (seating->seats[npc].place != TC_NONE) return;
  if (!slot) seating->seats[npc].place = seated_place(seating, place);
  for (int i = 0; i < slots.count; i++) {
    if (slots.items[i].symbol != slot || seating->is_taken[place][i]) continue;
    take(seating, npc, place, i);
    return;
  }
}

const TcSymbol *tc_slot_of(const TcSeating *seating, int npc) {
  if (!seating || seating->seats[npc].slot == TC_NONE) return NULL;
  return seating->contract->places.items[seating->seats[npc].place]
      .location->slots.items[seating->seats[npc].slot]
      .symbol;
}

/* The start or the end of a visit. */
typedef struct {
  int minute;
  const TcVisit *visit;
} Move;

static int compare_moves(const void *a, const void *b) {
  return tc_compare(((const Move *)a)->minute, ((const Move *)b)->minute);
}

static void give_slot(const TcVisit *visit, const TcSymbol *slot) {
  for (TcSegment *segment = visit->first; segment; segment = segment->end < visit->end ? segment + 1 : NULL)
    segment->slot = slot;
}

/* Every visit ends, so this leaves everyone unseated for the next place. */
static void seat_place(TcArena *scratch, TcSeating *seating, const TcPlaceOccupancy *place) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TC_LIST(Move) moves = {0};
  TC_EACH (const TcVisit, visit, place->visits) {
    *TC_PUSH(scratch, moves) = (Move){.minute = visit->start, .visit = visit};
    *TC_PUSH(scratch, moves) = (Move){.minute = visit->end, .visit = visit};
  }
  TC_SORT(scratch, moves, compare_moves);
  for (int first = 0, end = 0; first < moves.count; first = end) {
    int minute = moves.items[first].minute;
    for (; end < moves.count && moves.items[end].minute == minute; end++) {
      const TcVisit *visit = moves.items[end].visit;
      tc_note_place(seating, visit->actor->npc->index, visit->start == minute ? place->place : TC_NONE);
    }
    tc_seat_arrivals(seating);
    for (int i = first; i < end; i++) {
      const TcVisit *visit = moves.items[i].visit;
      if (visit->start == minute) give_slot(visit, tc_slot_of(seating, visit->actor->npc->index));
    }
  }
  tc_arena_rewind(scratch, mark);
}

static bool has_kept_visit(const TcPlaceOccupancy *place) {
  TC_EACH (const TcVisit, visit, place->visits) {
    if (visit->first) return true;
  }
  return false;
}

void tc_seat_visits(TcArena *scratch, const TcOccupancy *occupancy) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TcSeating *seating = tc_new_seating(scratch, scratch, occupancy->contract);
  TC_EACH (const TcPlaceOccupancy, place, occupancy->places) {
    if (seated_place(seating, place->place) != TC_NONE && has_kept_visit(place)) seat_place(scratch, seating, place);
  }
  tc_arena_rewind(scratch, mark);
}
