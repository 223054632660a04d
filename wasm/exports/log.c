#include "boundary.h"

void EXPORT(check_log)(const void *contract, size_t contract_size, const void *log, size_t log_size,
                       const void *scenario, size_t scenario_size, int tolerance, unsigned flags) {
  set_result(tc_check_log(&allocator, (TcInput){contract, contract_size}, (TcInput){log, log_size},
                          (TcInput){scenario, scenario_size}, tolerance, flags));
}
