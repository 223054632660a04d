#include "boundary.h"

EXPORT_DOCUMENT_CALL(decode)
EXPORT_DOCUMENT_CALL(decode_lossy)
EXPORT_DOCUMENT_CALL(validate)
EXPORT_DOCUMENT_CALL(bundle)
EXPORT_DOCUMENT_CALL(list_parts)
EXPORT_DOCUMENT_CALL(role_of)
EXPORT_DOCUMENT_CALL(evaluate_location_binding)
EXPORT_DOCUMENT_CALL(evaluate_schedule)
EXPORT_DOCUMENT_CALL(evaluate_path)
EXPORT_DOCUMENT_CALL(evaluate_weather_response)
EXPORT_DOCUMENT_CALL(evaluate_interruption)
EXPORT_DOCUMENT_CALL(evaluate_entity)

void EXPORT(occupancy)(const void *contract, size_t contract_size, const void *scenario, size_t scenario_size) {
  set_result(tc_occupancy(&allocator, (TcInput){contract, contract_size}, (TcInput){scenario, scenario_size}));
}

void EXPORT(request_at)(const void *contract, size_t contract_size, const void *scenario, size_t scenario_size,
                        char *npc_id, size_t npc_id_size, int minute) {
  set_result(tc_request_at(&allocator, (TcInput){contract, contract_size}, (TcInput){scenario, scenario_size},
                           as_c_string(npc_id, npc_id_size), minute));
}
