#include "boundary.h"

int IMPORT(report_progress)(int done, int total);

static bool on_progress(void *user, int done, int total) {
  (void)user;
  return report_progress(done, total);
}

void EXPORT(verify)(const void *bytes, size_t size, double budget, int shard_index, int shard_count) {
  set_result(tc_verify(
      &allocator, (TcInput){bytes, size},
      (TcSearchOptions){
          .budget = budget, .shard_index = shard_index, .shard_count = shard_count, .on_progress = on_progress}));
}

void EXPORT(diff)(const void *old_bytes, size_t old_size, const void *new_bytes, size_t new_size, double budget) {
  set_result(tc_diff(&allocator, (TcInput){old_bytes, old_size}, (TcInput){new_bytes, new_size},
                     (TcSearchOptions){.budget = budget, .on_progress = on_progress}));
}
