/* Who has which of a location's slots. Seats never change where an NPC goes, so they are given out after everyone has
 * decided a minute: note each NPC's place, and then seat the arrivals. Neither step allocates. */
#ifndef TC_SIM_SEATING_H
#define TC_SIM_SEATING_H

#include "base/queue.h"
#include "sim/occupancy.h"

typedef struct TcSeat {
  int place; /* Where the NPC stands, if that has slots; otherwise TC_NONE. */
  int slot;  /* An index in those, or TC_NONE. */
} TcSeat;

/* For a contract that has slots. */
typedef struct TcSeating {
  const TcContract *contract;
  TcSeat *seats;    /* By NPC. */
  int *ranks;       /* By NPC, its position in byte order of id. */
  bool **is_taken;  /* By place, and then by slot. NULL for a place with none. */
  TcQueue arrivals; /* NPCs by rank. */
} TcSeating;

/* Nobody has a seat yet. */
TcSeating *tc_new_seating(TcArena *arena, TcArena *scratch, const TcContract *contract);
/* At most once for each NPC between two calls of the next. If it has moved, it gives up its seat. */
void tc_note_place(TcSeating *seating, int npc, int place);
void tc_seat_arrivals(TcSeating *seating);
/* Gives an NPC the seat that a snapshot says it had, or for NULL none. Does nothing if that is gone or taken. */
void tc_restore_seat(TcSeating *seating, int npc, int place, const TcSymbol *slot);
/* NULL if it has none. `seating` may be NULL. */
const TcSymbol *tc_slot_of(const TcSeating *seating, int npc);

/* Sets the `slot` of each segment that was kept. The occupancy must have everyone who stood where those are. */
void tc_seat_visits(TcArena *scratch, const TcOccupancy *occupancy);

#endif
