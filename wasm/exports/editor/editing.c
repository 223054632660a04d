/* What only the dashboard calls. */
#include "../boundary.h"

/* Exports a call of the core that takes a contract and a JSON argument. */
#define EXPORT_QUERY_CALL(name)                                                                                        \
  void EXPORT(name)(const void *contract, size_t contract_size, const void *query, size_t query_size) {                \
    set_result(tc_##name(&allocator, (TcInput){contract, contract_size}, (TcInput){query, query_size}));               \
  }

EXPORT_QUERY_CALL(edit)
EXPORT_QUERY_CALL(find_id)
EXPORT_QUERY_CALL(place_choices)
EXPORT_QUERY_CALL(planned_blocks)

void EXPORT(year)(const void *contract, size_t contract_size, const void *scenario, size_t scenario_size, char *npc_id,
                  size_t npc_id_size) {
  set_result(tc_year(&allocator, (TcInput){contract, contract_size}, (TcInput){scenario, scenario_size},
                     as_c_string(npc_id, npc_id_size)));
}
