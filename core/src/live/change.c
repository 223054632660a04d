#include "live/change.h"

#include "contract/record.h"

bool tc_open_argument(TcExtraDocument *argument, TcCall *call, const TcLiveRun *run, TcInput input) {
  return tc_open_extra_document(argument, tc_arena_child(&call->arena), &call->issues, run->world->contract, input,
                                "argument");
}

bool tc_read_argument(TcExtraDocument *argument, const TcRecordType *type, void *record) {
  tc_read_record(&argument->reader, type, &argument->root, record);
  return !tc_has_errors(argument->reader.issues);
}

bool tc_accept_change(TcCall *call) {
  if (tc_has_errors(&call->issues)) return false;
  tc_finish_result(call);
  return true;
}
