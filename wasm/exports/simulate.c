/* `simulate`, with its timelines as records. wasm/api/timelines.ts reads them where they lie. */
#include "live.h"

#include <string.h>

#ifdef __wasm__
_Static_assert(sizeof(TcSegmentRecord) == 80 && offsetof(TcTimelines, npc_count) == 24,
               "wasm/api/timelines.ts reads these word by word");
#endif

static TcTimelines held;

/* `ids` has room for `count` pointers, and then the ids, each with a terminator. A count below 0 is everyone. */
static TcSimulateOptions options_for(const char **ids, int count) {
  if (!ids || count < 0) return (TcSimulateOptions){0};
  const char *id = (const char *)(ids + count);
  for (int i = 0; i < count; id += strlen(id) + 1) ids[i++] = id;
  return (TcSimulateOptions){.npc_ids = ids, .npc_id_count = (size_t)count};
}

void EXPORT(simulate_records)(const void *contract, size_t contract_size, const void *scenario, size_t scenario_size,
                              const char **ids, size_t ids_size, int id_count) {
  (void)ids_size;
  TcSimulateOptions options = options_for(ids, id_count);
  set_result(tc_simulate_with(&allocator, (TcInput){contract, contract_size}, (TcInput){scenario, scenario_size},
                              &options, sizeof options, &held, sizeof *held.segments));
}

void EXPORT(town_simulate_records)(int town, const void *scenario, size_t scenario_size, const char **ids,
                                   size_t ids_size, int id_count) {
  (void)ids_size;
  TcSimulateOptions options = options_for(ids, id_count);
  set_result(tc_town_simulate_with(town_of(town), (TcInput){scenario, scenario_size}, &options, sizeof options, &held,
                                   sizeof *held.segments));
}

const TcTimelines *EXPORT(timelines)(void) { return &held; }
void EXPORT(timelines_free)(void) { tc_timelines_free(&held); }
