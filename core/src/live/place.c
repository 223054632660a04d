#include "live/place.h"

#include "base/phrases.h"
#include "contract/references.h"

typedef struct {
  TcRecord record;
  TcName npc, location;
} Placement;

#define RECORD Placement
static const TcField placement_fields[] = {
    TC_FIELD("npcId", npc, ID, .flags = TC_REQUIRED),
    TC_FIELD("locationId", location, ID, .flags = TC_REQUIRED),
};
static const TcRecordType placement_type = TC_RECORD_TYPE("the call", placement_fields, NULL);

/* A location or a waypoint, by its id or by a name such as @home. TC_NONE after reporting that there is none. */
static int resolve_place(TcReader *reader, int npc, TcName name) {
  const TcName *own = tc_find_own_place(reader->contract, &reader->contract->npcs.items[npc], name.symbol);
  if (own) name.symbol = own->symbol;
  if (tc_resolve_place(reader, name, true)) return name.symbol->place;
  /* That stays silent when the contract has a place that could not be read, but this call must still be refused. */
  if (!tc_has_errors(reader->issues))
    tc_report(reader->issues, TC_UNKNOWN_REFERENCE, name.at, NULL, "There is no location or waypoint %s.",
              TC_QUOTE_ID(name.symbol));
  return TC_NONE;
}

/* False if it is away, or if its plan has given it no place yet. */
static bool is_in_town(const TcDecision *decision) { return tc_end_of_trip(&decision->trip).place != TC_NONE; }

void tc_place_npc(TcCall *call, TcLiveRun *run, TcInput input) {
  TcExtraDocument argument;
  Placement given = {0};
  if (!tc_open_argument(&argument, call, run, input) || !tc_read_argument(&argument, &placement_type, &given)) return;
  int npc = tc_resolve_argument_npc(call, run, given.npc);
  if (npc == TC_NONE) return;
  int place = resolve_place(&argument.reader, npc, given.location);
  if (!is_in_town(&run->sims[npc].decision))
    tc_report(&call->issues, TC_INVALID_VALUE, given.npc.at, given.npc.symbol,
              "%s is not in town at this minute, so cannot be placed.", TC_ID(given.npc.symbol));
  if (tc_accept_change(call)) tc_move_npc(run, npc, place);
}
