/* answer CALL FIRST SECOND [CALL FIRST SECOND]...
 * Prints each call's result on those two files, and a NUL after it, for comparing with the WebAssembly module's. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  for (int i = 1; i + 2 < argc; i += 3) {
    TcInput first = read_file(argv[i + 1]), second = read_file(argv[i + 2]);
    TcResult result = call_named(argv[i])->perform(NULL, first, second);
    CHECK(fwrite(result.json, 1, result.size + 1, stdout) == result.size + 1);
    tc_result_free(&result);
    free((void *)first.bytes);
    free((void *)second.bytes);
  }
  return 0;
}
