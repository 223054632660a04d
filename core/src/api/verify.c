#include "search/verify/verify.h"
#include "analysis/validate.h"
#include "base/sized.h"
#include "checks/checks.h"
#include "search/space/coverage.h"

typedef struct {
  TcInput contract;
  TcSearchOptions options;
} Arguments;

static void verify(TcCall *call, void *untyped) {
  const Arguments *arguments = untyped;
  TcSearchOptions options = arguments->options;
  TcWorld *world = tc_load_world(&call->arena, call->scratch, &call->issues, arguments->contract, "contract");
  if (!world) return;
  if ((options.shard_index || options.shard_count) &&
      (options.shard_index < 1 || options.shard_index > options.shard_count)) {
    tc_report(&call->issues, TC_INVALID_VALUE, world->contract->record.at, NULL,
              "There is no shard %d of %d. Shards are counted from 1.", options.shard_index, options.shard_count);
    return;
  }
  tc_check_contract(&call->issues, call->scratch, world);
  TcSearch search = tc_begin_search(call, options, world->contract->block_count);
  TcSide side = tc_index_side(&call->arena, world);
  TcVerification *verification = tc_new_verification(&search, &side, &call->issues);
  tc_add_shard(&verification->scope, world->contract, tc_max(options.shard_index, 1), tc_max(options.shard_count, 1));
  tc_verify_plain_dates(verification, true);
  tc_verify_scope(verification, 1);
  tc_finish_verification(verification, tc_is_exhaustive(&search, &side, 1) && options.shard_count <= 1);
  tc_begin_result(call);
  tc_put_coverage(&call->out, &search, &side, 1);
}

TcResult tc_verify(const TcAllocator *allocator, TcInput contract, TcSearchOptions options) {
  static const TcOperation operation = TC_OPERATION(verify, TC_BLANK_SEARCH);
  return tc_perform(allocator, &operation, &(Arguments){.contract = contract, .options = options});
}

TcResult tc_verify_sized(const TcAllocator *allocator, TcInput contract, const TcSearchOptions *options,
                         size_t options_size) {
  static const TcOperation refusal = TC_OPERATION(tc_refuse_struct, TC_BLANK_SEARCH);
  TcSearchOptions own = {0};
  if (!tc_read_sized(&own, sizeof own, (TcSized){.items = options, .count = 1, .size = options_size}))
    return tc_perform(allocator, &refusal, NULL);
  return tc_verify(allocator, contract, own);
}
