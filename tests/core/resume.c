/* resume CONTRACT SNAPSHOT MINUTES: restores a run, advances it, and prints its states and a new snapshot, a line each.
 */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

static void expect_valid(TcResult result, bool is_printed) {
  if (is_printed || !result.valid) puts(result.json);
  CHECK(result.valid);
  tc_result_free(&result);
}

int main(int argc, char **argv) {
  CHECK(argc == 4);
  TcInput contract = read_file(argv[1]), snapshot = read_file(argv[2]);
  TcEngine *engine = tc_engine_create(NULL);
  TcTown town;
  TcRun run;
  expect_valid(tc_town_open(engine, contract, &town), false);
  expect_valid(tc_town_start(town, (TcInput){0}, &run), false);
  expect_valid(tc_run_restore(run, snapshot), false);
  CHECK(tc_run_advance(run, (int32_t)strtol(argv[3], NULL, 10)) == TC_OK);
  expect_valid(tc_run_explain(run, NULL), true);
  expect_valid(tc_run_save(run), true);
  tc_engine_destroy(engine);
  free((void *)contract.bytes);
  free((void *)snapshot.bytes);
  return 0;
}
