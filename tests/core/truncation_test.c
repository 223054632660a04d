/* A file cut short at any byte is refused as such, and nothing past its end is read. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t check_every_prefix(TcInput whole, size_t complete_size) {
  for (size_t size = 0; size <= whole.size; size++) {
    char *prefix = malloc(size + !size);
    CHECK(prefix);
    TcResult result = tc_validate(NULL, (TcInput){memcpy(prefix, whole.bytes, size), size});
    check_result(&result);
    if (size < complete_size) CHECK(has_code(&result, "json-syntax"));
    if (size == whole.size) CHECK(result.valid);
    tc_result_free(&result);
    free(prefix);
  }
  return whole.size;
}

static size_t without_last_newline(TcInput input) { return input.size - 1; }

/* For a file in ASCII. */
static TcInput as_utf16(TcInput ascii) {
  char *bytes = calloc(ascii.size, 2);
  CHECK(bytes);
  for (size_t i = 0; i < ascii.size; i++) bytes[2 * i] = ((const char *)ascii.bytes)[i];
  return (TcInput){bytes, 2 * ascii.size};
}

int main(void) {
  TcInput town = read_file("examples/millbrook.json"), ferry = read_file("tests/fixtures/core/ferry.jsonc");
  TcInput starter = read_file("examples/starter.json"), wide = as_utf16(starter);
  size_t count = check_every_prefix(town, without_last_newline(town));
  count += check_every_prefix(ferry, without_last_newline(ferry));
  count += check_every_prefix(wide, 2 * without_last_newline(starter));
  printf("truncation: %zu prefixes\n", count);
  free((void *)town.bytes);
  free((void *)ferry.bytes);
  free((void *)starter.bytes);
  free((void *)wide.bytes);
  return 0;
}
