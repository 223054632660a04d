/* Any bytes as a contract. What follows a form feed, if there is one, is a scenario to play it with. */
#include "../core/harness.h"

#include <string.h>

/* Keeps runs short, and tries running out of memory at all sorts of points. */
enum { MOST_BYTES = 2 << 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const uint8_t *feed = size ? memchr(data, '\f', size) : NULL;
  TcInput first = {data, feed ? (size_t)(feed - data) : size};
  TcInput second = feed ? (TcInput){feed + 1, size - first.size - 1} : text_input("\"crossing\"");
  /* The size picks the call, so that a seed can be a plain contract. */
  const Call *call = feed ? call_named("simulate") : &calls[size % call_count];
  static TcInput ferry;
  if (!ferry.bytes) ferry = read_file("tests/fixtures/core/ferry.jsonc");
  if (call == call_named("diff")) second = ferry;

  Ledger ledger = {.most_bytes = MOST_BYTES};
  TcAllocator allocator = allocator_of(&ledger);
  TcResult result = call->perform(&allocator, first, second);
  check_result(&result);
  tc_result_free(&result);
  CHECK(ledger.bytes == 0);
  return 0;
}
