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

/* A segment at a place with slots, or the one that leaves such a place. */
typedef struct {
  TcSegment *segment;
  int npc;
} Move;

static int compare_moves(const void *a, const void *b) {
  return tc_compare(((const Move *)a)->segment->start, ((const Move *)b)->segment->start);
}

void tc_seat_timelines(TcArena *scratch, const TcContract *contract, const TcTimeline *timelines) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TcSeating *seating = tc_new_seating(scratch, scratch, contract);
  TC_LIST(Move) moves = {0};
  for (int npc = 0; npc < contract->npcs.count; npc++) {
    bool was_at_slots = false;
    TC_EACH (TcSegment, segment, timelines[npc]) {
      bool is_at_slots = seated_place(seating, tc_segment_place(segment)) != TC_NONE;
      if (is_at_slots || was_at_slots) *TC_PUSH(scratch, moves) = (Move){.segment = segment, .npc = npc};
      was_at_slots = is_at_slots;
    }
  }
  TC_SORT(scratch, moves, compare_moves);
  for (int first = 0, end = 0; first < moves.count; first = end) {
    for (; end < moves.count && !compare_moves(&moves.items[first], &moves.items[end]); end++)
      tc_note_place(seating, moves.items[end].npc, tc_segment_place(moves.items[end].segment));
    tc_seat_arrivals(seating);
    for (int i = first; i < end; i++) moves.items[i].segment->slot = tc_slot_of(seating, moves.items[i].npc);
  }
  tc_arena_rewind(scratch, mark);
}
