/* The exports that the embed's smaller module has too. */
#include "boundary.h"

EXPORT_DOCUMENT_CALL(describe)

void EXPORT(simulate)(const void *contract, size_t contract_size, const void *scenario, size_t scenario_size) {
  set_result(tc_simulate(&allocator, (TcInput){contract, contract_size}, (TcInput){scenario, scenario_size}));
}

void EXPORT(parse_time)(char *text, size_t size, int day_start) {
  set_result(tc_parse_time(&allocator, as_c_string(text, size), day_start));
}
