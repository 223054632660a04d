/* Any edits to any town. The first file of the listing has the edits, and the rest are the town. */
#include "../core/harness.h"

#include <string.h>

enum { MOST_BYTES = 16 << 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Town listing = town_of((TcInput){data, size});
  if (listing.count >= 2) {
    Ledger ledger = {.most_bytes = MOST_BYTES};
    TcAllocator allocator = allocator_of(&ledger);
    const Call *call = call_named(strstr(listing.parts[0].path, "query") ? "find_id" : "edit");
    TcResult result =
        call->perform(&allocator, tc_parts(listing.parts + 1, listing.count - 1), listing.parts[0].content);
    check_result(&result);
    /* The core reads what it wrote, and would say this if that were not JSON. A file that says it has its quotes
     * escaped. */
    CHECK(!strstr(result.json, "\"message\":\"After this edit the town could not be read"));
    tc_result_free(&result);
    CHECK(ledger.bytes == 0);
  }
  free_town(&listing);
  return 0;
}
