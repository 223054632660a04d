#include "live.h"

TcEngine *engine;
static int opened_id;

__attribute__((constructor)) static void create_engine(void) { engine = tc_engine_create(&allocator); }

int EXPORT(opened_id)(void) { return opened_id; }

void EXPORT(town_open)(const void *contract, size_t size) {
  TcTown town;
  set_result(tc_town_open(engine, (TcInput){contract, size}, &town));
  opened_id = town.id;
}

void EXPORT(town_start)(int town, const void *scenario, size_t size) {
  TcRun run;
  set_result(tc_town_start(town_of(town), (TcInput){scenario, size}, &run));
  opened_id = run.id;
}

void EXPORT(town_path)(int town, char *from, size_t from_size, char *to, size_t to_size) {
  set_result(tc_town_path(town_of(town), as_c_string(from, from_size), as_c_string(to, to_size)));
}

bool EXPORT(town_is_open)(int town) { return tc_town_is_open(town_of(town)); }
bool EXPORT(run_is_open)(int run) { return tc_run_is_open(run_of(run)); }
void EXPORT(town_release)(int town) { tc_town_release(town_of(town)); }
void EXPORT(run_release)(int run) { tc_run_release(run_of(run)); }
int EXPORT(run_minute)(int run) { return tc_run_minute(run_of(run)); }
void EXPORT(run_state)(int run, char *npc_id, size_t size) {
  set_result(tc_run_explain(run_of(run), as_c_string(npc_id, size)));
}
void EXPORT(run_states)(int run) { set_result(tc_run_explain(run_of(run), NULL)); }
void EXPORT(run_save)(int run) { set_result(tc_run_save(run_of(run))); }
void EXPORT(run_restore)(int run, const void *snapshot, size_t size) {
  set_result(tc_run_restore(run_of(run), (TcInput){snapshot, size}));
}

void EXPORT(run_change)(int run, TcRunChangeKind kind, const void *bytes, size_t size) {
  set_result(tc_run_change(run_of(run), kind, (TcInput){bytes, size}));
}

/* A game calls these in every frame, so they give only a status. After a failure, `failure` has the issue. */
TcStatus EXPORT(run_advance)(int run, int minutes) { return tc_run_advance(run_of(run), minutes); }
TcStatus EXPORT(run_skip)(int run, int minutes) { return tc_run_skip(run_of(run), minutes); }
TcStatus EXPORT(run_advance_to_next_change)(int run, int limit) {
  return tc_run_advance_to_next_change(run_of(run), limit);
}
void EXPORT(failure)(void) { set_result(tc_engine_failure(engine)); }
