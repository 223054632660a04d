#include "analysis/validate.h"

static void validate(TcCall *call, void *input) {
  tc_load_validated(&call->arena, call->scratch, &call->issues, *(TcInput *)input);
}

TcResult tc_validate(const TcAllocator *allocator, TcInput contract) {
  static const TcOperation operation = TC_OPERATION(validate, "");
  return tc_perform(allocator, &operation, &contract);
}
