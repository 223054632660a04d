/* answer CALL ARGUMENT... [-- CALL ARGUMENT...]...
 *
 * Prints each call's result, and a NUL after it, for comparing with the WebAssembly module's. The calls are:
 *
 *   verify FILE BUDGET SHARD_INDEX SHARD_COUNT
 *   diff OLD_FILE NEW_FILE BUDGET
 *   check_log FILE LOG_FILE SCENARIO_FILE TOLERANCE FLAGS
 *   request_at FILE SCENARIO_FILE NPC_ID MINUTE
 *   parse_time TEXT DAY_START
 *   import_stardew [PATH_IN_MOD FILE]...
 *   any other call of the harness, with its one or two files */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 32 };

/* The files that the current call has read. */
static TcInput inputs[MAX_FILES];
static int input_count;

static TcInput input_from(const char *path) {
  CHECK(input_count < MAX_FILES);
  return inputs[input_count++] = read_file(path);
}

static int int_from(const char *text) { return (int)strtol(text, NULL, 10); }

static TcResult import_stardew(char **arguments, int count) {
  TcFile files[MAX_FILES];
  size_t file_count = 0;
  for (int i = 0; i + 1 < count; i += 2) {
    TcInput content = input_from(arguments[i + 1]);
    files[file_count++] = (TcFile){.path = arguments[i], .content = content};
  }
  return tc_import_stardew(NULL, files, file_count);
}

static TcResult perform(const char *name, char **arguments, int count) {
  if (!strcmp(name, "import_stardew")) return import_stardew(arguments, count);
  if (!strcmp(name, "parse_time")) {
    CHECK(count == 2);
    return tc_parse_time(NULL, arguments[0], int_from(arguments[1]));
  }
  if (!strcmp(name, "verify")) {
    CHECK(count == 4);
    TcSearchOptions options = {
        .budget = int_from(arguments[1]), .shard_index = int_from(arguments[2]), .shard_count = int_from(arguments[3])};
    return tc_verify(NULL, input_from(arguments[0]), options);
  }
  CHECK(count >= 1);
  TcInput first = input_from(arguments[0]);
  TcInput second = count > 1 ? input_from(arguments[1]) : (TcInput){0};
  if (!strcmp(name, "diff")) {
    CHECK(count == 3);
    return tc_diff(NULL, first, second, (TcSearchOptions){.budget = int_from(arguments[2])});
  }
  if (!strcmp(name, "check_log")) {
    CHECK(count == 5);
    return tc_check_log(NULL, first, second, input_from(arguments[2]), int_from(arguments[3]),
                        (unsigned)int_from(arguments[4]));
  }
  if (!strcmp(name, "request_at")) {
    CHECK(count == 4);
    return tc_request_at(NULL, first, second, arguments[2], int_from(arguments[3]));
  }
  return call_named(name)->perform(NULL, first, second);
}

int main(int argc, char **argv) {
  for (int start = 1; start < argc;) {
    int end = start + 1;
    while (end < argc && strcmp(argv[end], "--") != 0) end++;
    TcResult result = perform(argv[start], argv + start + 1, end - start - 1);
    CHECK(fwrite(result.json, 1, result.size + 1, stdout) == result.size + 1);
    tc_result_free(&result);
    while (input_count) free((void *)inputs[--input_count].bytes);
    start = end + 1;
  }
  return 0;
}
