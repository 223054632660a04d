/* Any bytes as a town in many files. One that has no errors must bundle to a contract that has none. */
#include "../core/harness.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 4 << 20 };

/* The text of the result's last field, which the writer escapes in these few ways. */
static char *contract_in(const TcResult *result) {
  const char *at = strstr(result->json, "\"contract\":\"{");
  char *text = calloc(result->size, 1), *end = text;
  CHECK(at && text);
  for (at += strlen("\"contract\":\""); *at != '"'; at++) {
    bool is_escaped = *at == '\\';
    at += is_escaped;
    *end++ = (char)(is_escaped && *at == 'n' ? '\n' : *at);
  }
  return text;
}

static void check_bundle(const TcResult *bundled) {
  char *contract = contract_in(bundled);
  TcResult again = tc_validate(NULL, text_input(contract));
  CHECK(again.valid);
  tc_result_free(&again);
  free(contract);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const names[] = {"bundle",  "bundle",   "bundle",     "list_parts",
                                      "role_of", "describe", "request_at", "simulate"};
  const Call *call = call_named(names[size % COUNT(names)]);
  Town town = town_of((TcInput){data, size});
  Ledger ledger = {.most_bytes = MOST_BYTES};
  TcAllocator allocator = allocator_of(&ledger);
  TcResult result = call->perform(&allocator, tc_parts(town.parts, town.count), (TcInput){0});
  check_result(&result);
  if (result.valid && call == call_named("bundle")) check_bundle(&result);
  tc_result_free(&result);
  CHECK(ledger.bytes == 0);
  free_town(&town);
  return 0;
}
