/* Towns and runs. Their handles are ids in the module's one engine. */
#include "boundary.h"
#include "live/commands_json.h"
#include "live/engine.h"
#include "live/raise.h"
#include "live/set_conditions.h"

static TcEngine *engine;
static int opened_id;

__attribute__((constructor)) static void create_engine(void) { engine = tc_engine_create(&allocator); }

static TcTown town_of(int id) { return (TcTown){engine, id}; }
static TcRun run_of(int id) { return (TcRun){engine, id}; }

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

void EXPORT(town_simulate)(int town, const void *scenario, size_t size) {
  set_result(tc_town_simulate(town_of(town), (TcInput){scenario, size}));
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

#define EXPORT_CHANGE(name, change)                                                                                    \
  void EXPORT(name)(int run, const void *bytes, size_t size) {                                                         \
    set_result(tc_apply_change(run_of(run), change, (TcInput){bytes, size}));                                          \
  }

EXPORT_CHANGE(run_set_weather, tc_change_weather)
EXPORT_CHANGE(run_set_day_weather, tc_change_day_weather)
EXPORT_CHANGE(run_set_flags, tc_change_flags)
EXPORT_CHANGE(run_set_variables, tc_change_variables)
EXPORT_CHANGE(run_raise, tc_raise)
EXPORT_CHANGE(run_resolve, tc_resolve)

static void report_status(TcCall *call, void *status) {
  if (*(TcStatus *)status != TC_OK)
    tc_report(&call->issues, TC_INVALID_VALUE, 0, NULL, "%s", tc_engine_message(engine));
}

void EXPORT(run_advance)(int run, double minutes, TcAdvanceMode mode) {
  static const TcOperation operation = TC_OPERATION(report_status, "");
  TcStatus status = tc_advance_run(run_of(run), minutes, mode);
  set_result(tc_perform(&allocator, &operation, &status));
}

static void put_commands(TcCall *call, void *handle) {
  TcRun run = *(TcRun *)handle;
  tc_put_commands(&call->out, tc_run_minute(run), tc_run_commands(run));
}

void EXPORT(run_commands)(int run) {
  static const TcOperation operation = TC_OPERATION(put_commands, "");
  TcRun handle = run_of(run);
  set_result(tc_perform(&allocator, &operation, &handle));
}
