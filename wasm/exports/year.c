#include "boundary.h"

void EXPORT(year)(const void *contract, size_t contract_size, const void *scenario, size_t scenario_size, char *npc_id,
                  size_t npc_id_size) {
  set_result(tc_year(&allocator, (TcInput){contract, contract_size}, (TcInput){scenario, scenario_size},
                     as_c_string(npc_id, npc_id_size)));
}
