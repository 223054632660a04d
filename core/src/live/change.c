#include "live/change.h"

#include "base/phrases.h"
#include "contract/record.h"
#include "contract/references.h"

bool tc_open_argument(TcExtraDocument *argument, TcCall *call, const TcLiveRun *run, TcInput input) {
  return tc_open_extra_document(argument, tc_arena_child(&call->arena), &call->issues, run->world->contract, input,
                                "argument");
}

bool tc_read_argument(TcExtraDocument *argument, const TcRecordType *type, void *record) {
  tc_read_record(&argument->reader, type, &argument->root, record);
  return !tc_has_errors(argument->reader.issues);
}

int tc_resolve_argument_npc(TcCall *call, const TcLiveRun *run, TcName name) {
  const TcNpc *npc = tc_resolve_npc(&call->issues, run->world->contract, name);
  /* That stays silent when the contract has an NPC whose id could not be read, but this call must still be refused. */
  if (name.symbol && !npc && !tc_has_errors(&call->issues))
    tc_report(&call->issues, TC_UNKNOWN_REFERENCE, name.at, NULL, "There is no NPC %s.", TC_QUOTE_ID(name.symbol));
  return npc ? npc->index : TC_NONE;
}

bool tc_accept_change(TcCall *call) {
  if (tc_has_errors(&call->issues)) return false;
  tc_finish_result(call);
  return true;
}
