/* Any bytes as a log of one town, as JSON Lines or as cells. A log with nothing to check must not pass. */
#include "../core/harness.h"

#include <string.h>

enum { MOST_BYTES = 8 << 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static TcInput town;
  if (!town.bytes) town = read_file("tests/fixtures/log/town.json");
  Ledger ledger = {.most_bytes = MOST_BYTES};
  TcAllocator allocator = allocator_of(&ledger);
  TcResult result = call_named("check_log")->perform(&allocator, town, (TcInput){data, size});
  check_result(&result);
  CHECK(!result.valid || !strstr(result.json, ",\"checked\":0,"));
  CHECK(has_code(&result, "log-mismatch") == !strstr(result.json, ",\"mismatches\":0,"));
  tc_result_free(&result);
  CHECK(ledger.bytes == 0);
  return 0;
}
