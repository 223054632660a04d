/* Townclock: checks NPC schedule contracts, and runs them. C11, and also valid C++.
 *
 * The library reads no files and no clock, prints nothing, and gives the same answers on every platform. Bad input and
 * a lack of memory come back as issues or statuses, never as a crash.
 *
 * Ownership. Inputs are only read during a call. A TcResult is the caller's, to pass to tc_result_free. An engine owns
 * its towns and runs. Any other string or array is the library's, and its comment says how long it lasts.
 *
 * Threads. Calls that take an allocator may run on any threads at once, if the allocator allows it. An engine, with all
 * its towns and runs, is for one thread at a time; separate engines are independent. Threads all zero
 * cJSON's record of its last error, which nothing reads, and ThreadSanitizer reports that.
 *
 * Other versions. A struct marked "Grows" may gain members in a later release. All others are frozen. A plain call that
 * takes or gives one that grows is for programs compiled against the library's own header. Its `_sized` twin is for
 * bindings, and works with any version, as it is told the caller's sizeof of each such struct. A member that only one
 * side has reads as zero. A wrong size is refused, and so is a member that is set and that the library does not have.
 *
 * Adding to this header. A function starts with TC_API, and is never only a macro or inline. A new one takes a struct
 * that grows by pointer, followed by its size, and needs no twin: see base/sized.h. A new member goes at the end, past
 * the struct's former size, leaves no padding after that, and has zero as its default. A new enum value goes last. */
#ifndef TOWNCLOCK_H
#define TOWNCLOCK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* TC_BUILDING_SHARED is for building the shared library. A program that links to it may define TC_SHARED. */
#if defined(_WIN32) && defined(TC_BUILDING_SHARED)
#define TC_API __declspec(dllexport)
#elif defined(_WIN32) && defined(TC_SHARED)
#define TC_API __declspec(dllimport)
#elif defined(__GNUC__) && defined(TC_BUILDING_SHARED)
#define TC_API __attribute__((visibility("default")))
#else
#define TC_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* This header's version. The number is major * 1000000 + minor * 1000 + patch. */
#define TC_VERSION "0.1.0"
#define TC_VERSION_NUMBER 1000

/* The same of the library that is running. The string is a constant. */
TC_API const char *tc_version(void);
TC_API int32_t tc_version_number(void);

typedef enum TcWeatherType {
  TC_WEATHER_SUNNY,
  TC_WEATHER_CLEAR,
  TC_WEATHER_CLOUDY,
  TC_WEATHER_FOG,
  TC_WEATHER_RAIN,
  TC_WEATHER_STORM,
  TC_WEATHER_SNOW,
  TC_WEATHER_EXTREME_COLD,
  TC_WEATHER_NONE
} TcWeatherType;

typedef enum TcEventType {
  TC_EVENT_COMBAT,
  TC_EVENT_PLAYER_INTERACTION,
  TC_EVENT_WEATHER,
  TC_EVENT_CUSTOM
} TcEventType;

typedef enum TcState {
  TC_STATE_SCHEDULED,
  TC_STATE_IDLE,
  TC_STATE_INTERRUPTED,
  TC_STATE_HELD,
  TC_STATE_ABSENT
} TcState;

/* ---- Memory ---------------------------------------------------------------------------------------------------- */

/* Where all of the library's memory comes from. Pass NULL, or a zeroed struct, for malloc. */
typedef struct TcAllocator {
  /* Acts as realloc: `block` is NULL to allocate, and `size` is 0 to free. Returns memory aligned for a double, or
   * NULL, leaving `block` as it was, when there is none. */
  void *(*resize)(void *user, void *block, size_t old_size, size_t size);
  void *user;
} TcAllocator;

/* ---- Documents in, JSON out ------------------------------------------------------------------------------------ */

/* A JSON document in UTF-8 or UTF-16. It needs no terminator, and is only read during the call. */
typedef struct TcInput {
  const void *bytes;
  size_t size;
} TcInput;

/* For TcPart's `flags`. */
typedef enum TcPartFlag {
  TC_PART_IS_CELLS = 1,        /* The content is a table's cells, in the JSON that docs/c-api.md gives. */
  TC_PART_IS_OUTSIDE = 2,      /* This file or folder was left unread, as it is outside the town's folder. */
  TC_PART_MAY_LEAVE_FOLDER = 4 /* On the root: its includes may lead out of its folder. */
} TcPartFlag;

/* One file of a town in many files. Grows. */
typedef struct TcPart {
  const char *path; /* UTF-8, with / or \ between folders. Includes are looked up by it, and issues name it. */
  TcInput content;  /* Zeroed if the file exists but has not been read, which only tc_list_parts allows. */
  unsigned flags;
} TcPart;

/* An input that stands for these parts, the root first, wherever a contract or a request is taken. It borrows them. */
TC_API TcInput tc_parts(const TcPart *parts, size_t count);
TC_API TcInput tc_parts_sized(const TcPart *parts, size_t count, size_t part_size);

/* The answer to a call. The caller owns it, and passes it to tc_result_free. */
typedef struct TcResult {
  const char *json; /* Never NULL: UTF-8 with a terminator, shaped as the JavaScript API's result. */
  size_t size;
  bool valid; /* No issue is an error. */

  void *block; /* Private from here on. */
  TcAllocator allocator;
} TcResult;

/* Safe to call twice, and on a zeroed result. */
TC_API void tc_result_free(TcResult *result);

TC_API TcResult tc_validate(const TcAllocator *allocator, TcInput contract);
/* As tc_validate, with what the contract holds: its calendar, places, NPCs and scenarios. */
TC_API TcResult tc_describe(const TcAllocator *allocator, TcInput contract);
/* `scenario` is a scenario, a JSON string with the id of one of the contract's, or zeroed for a plain day 1. */
TC_API TcResult tc_simulate(const TcAllocator *allocator, TcInput contract, TcInput scenario);
/* The same run as tc_simulate's, by place: how many stand at each, and who. */
TC_API TcResult tc_occupancy(const TcAllocator *allocator, TcInput contract, TcInput scenario);

/* As tc_validate, with the town as one plain `contract`: its includes, tables, routines and names worked out. */
TC_API TcResult tc_bundle(const TcAllocator *allocator, TcInput contract);
/* The `files` that a root includes and the `folders` that its globs search, as far as the parts given can tell. */
TC_API TcResult tc_list_parts(const TcAllocator *allocator, TcInput parts);
/* The `role` of a file that was found in a folder: a "town" to check, a "part" of one, or some "other" file. */
TC_API TcResult tc_role_of(const TcAllocator *allocator, TcInput file);

/* A request is a contract with a moment in it. */
TC_API TcResult tc_evaluate_location_binding(const TcAllocator *allocator, TcInput request);
TC_API TcResult tc_evaluate_schedule(const TcAllocator *allocator, TcInput request);
TC_API TcResult tc_evaluate_path(const TcAllocator *allocator, TcInput request);
TC_API TcResult tc_evaluate_weather_response(const TcAllocator *allocator, TcInput request);
TC_API TcResult tc_evaluate_interruption(const TcAllocator *allocator, TcInput request);
TC_API TcResult tc_evaluate_entity(const TcAllocator *allocator, TcInput request);
/* The request for one NPC at one minute of tc_simulate's run. Given it, each evaluator answers as that run acts.
 * `npc_id` is UTF-8, and may be NULL if the contract has only one NPC. `minute` counts from the run's start. */
TC_API TcResult tc_request_at(const TcAllocator *allocator, TcInput contract, TcInput scenario, const char *npc_id,
                              int32_t minute);

/* The text of a document, in UTF-8, to which issues' lines and columns refer. */
TC_API TcResult tc_decode(const TcAllocator *allocator, TcInput document);
/* As tc_decode, but bytes that are not text become U+FFFD, so that such a file can be shown beside its issue. */
TC_API TcResult tc_decode_lossy(const TcAllocator *allocator, TcInput document);

/* Reads a time of day in any spelling that a contract takes, such as "7:30 pm". The result's `minute` counts from the
 * start of a game day, which is `day_start` minutes after midnight. */
TC_API TcResult tc_parse_time(const TcAllocator *allocator, const char *text, int32_t day_start);

/* ---- Editing --------------------------------------------------------------------------------------------------- */

/* The smallest changes to a town's `files` that do `edits`, a JSON list as in docs/c-api.md. The input is left
 * as it is. An issue says why the edits were refused. */
TC_API TcResult tc_edit(const TcAllocator *allocator, TcInput contract, TcInput edits);
/* Where an id is defined and used. `query` is JSON: a position, or an id and its kind. */
TC_API TcResult tc_find_id(const TcAllocator *allocator, TcInput contract, TcInput query);
/* Which of each NPC's blocks a scenario plans on each day, as authored, those that others cover included. */
TC_API TcResult tc_planned_blocks(const TcAllocator *allocator, TcInput contract, TcInput scenario);
/* The `places` to which a block would bind, with the walk to each. `query` is JSON that names the block. */
TC_API TcResult tc_place_choices(const TcAllocator *allocator, TcInput contract, TcInput query);
/* Which kind of day an NPC has on each date of the year in which the scenario starts, in its story and weather. */
TC_API TcResult tc_year(const TcAllocator *allocator, TcInput contract, TcInput scenario, const char *npc_id);

/* ---- Searching every day --------------------------------------------------------------------------------------- */

/* Zeroed, it asks for the whole search with the default budget. Grows. */
typedef struct TcSearchOptions {
  /* How much work the search may do before it gives up and says so. The unit is one NPC simulated for one day. */
  double budget;
  /* For tc_verify: search only part `shard_index`, from 1, of `shard_count`. */
  int shard_index, shard_count;
  /* Called now and then. Return false to end the search as if its budget had run out. */
  bool (*on_progress)(void *user, int done, int total);
  void *user;
} TcSearchOptions;

/* As tc_validate, with the faults that only some days show, each with a scenario that shows it. */
TC_API TcResult tc_verify(const TcAllocator *allocator, TcInput contract, TcSearchOptions options);
/* Here and in tc_diff_sized, NULL options are zeroed ones. */
TC_API TcResult tc_verify_sized(const TcAllocator *allocator, TcInput contract, const TcSearchOptions *options,
                                size_t options_size);
/* How behaviour differs between two contracts, over the days that tc_verify searches. */
TC_API TcResult tc_diff(const TcAllocator *allocator, TcInput old_contract, TcInput new_contract,
                        TcSearchOptions options);
TC_API TcResult tc_diff_sized(const TcAllocator *allocator, TcInput old_contract, TcInput new_contract,
                              const TcSearchOptions *options, size_t options_size);

/* ---- Checking a game's log ------------------------------------------------------------------------------------- */

enum { TC_DEFAULT_TOLERANCE = 5 };
/* For tc_check_log's `flags`. */
typedef enum TcLogFlag { TC_LOG_LIST_SIGHTINGS = 1 /* The result lists each NPC's sightings. */ } TcLogFlag;

/* Holds what a game did against the contract. `log` is JSON Lines; or one part, which gives it a name or makes it a
 * table's cells, as in docs/c-api.md. `scenario` is as for tc_simulate. `tolerance` is in minutes, from 0 to 1440. */
TC_API TcResult tc_check_log(const TcAllocator *allocator, TcInput contract, TcInput log, TcInput scenario,
                             int32_t tolerance, unsigned flags);

/* ---- Other games' formats -------------------------------------------------------------------------------------- */

/* Grows. */
typedef struct TcFile {
  const char *path; /* UTF-8, with / or \ between folders. Issues name the file by it. */
  TcInput content;
} TcFile;

/* Writes a contract from a Stardew Valley mod's .json files, and reports the faults of its schedules. Pass all of them,
 * in any order: includes are looked up among these, and files that hold no schedule are passed over. */
TC_API TcResult tc_import_stardew(const TcAllocator *allocator, const TcFile *files, size_t count);

/* A mod, and what to check it against. The faults of the game and of the other mods are not reported. Grows. */
typedef struct TcStardewFiles {
  const TcFile *mod;
  size_t mod_count;
  const TcFile *game; /* The game's unpacked Content folder, with paths from it or from any folder above. */
  size_t game_count;
  const TcFile *others; /* Other mods, each in a folder of its own. A copy of the mod among them is passed over. */
  size_t other_count;
} TcStardewFiles;

TC_API TcResult tc_import_stardew_with(const TcAllocator *allocator, TcStardewFiles files);
/* The twin of both. */
TC_API TcResult tc_import_stardew_sized(const TcAllocator *allocator, const TcStardewFiles *files, size_t files_size,
                                        size_t file_size);

/* Grows. */
typedef struct TcTiledOptions {
  double tiles_per_minute;    /* How fast an NPC walks, from 0.01 to 1000000. */
  const char *const *blocked; /* The names of the layers, or groups of layers, whose tiles and objects block. */
  size_t blocked_count;
  const TcFile *linked; /* The tilesets and templates that the maps keep in other files. */
  size_t linked_count;
} TcTiledOptions;

/* Writes a `part` of a town from Tiled maps: their named objects as locations, the routes between those, and floor
 * plans. A map is JSON with its tiles as CSV, or tbin. XML and base64 need the command or the JavaScript package. */
TC_API TcResult tc_import_tiled(const TcAllocator *allocator, const TcFile *maps, size_t count, TcTiledOptions options);
/* `file_size` is also that of the options' `linked` files. */
TC_API TcResult tc_import_tiled_sized(const TcAllocator *allocator, const TcFile *maps, size_t count, size_t file_size,
                                      const TcTiledOptions *options, size_t options_size);

/* ---- Live runs: engines and towns ------------------------------------------------------------------------------ */

typedef struct TcEngine TcEngine;

/* Handles are plain values. One that is zeroed or has been released is safe to use while its engine exists: the call
 * fails, with TC_RELEASED or an issue. */
typedef struct TcTown {
  TcEngine *engine;
  int32_t id;
} TcTown;

typedef struct TcRun {
  TcEngine *engine;
  int32_t id;
} TcRun;

/* On any status but TC_OK, the run is as it was. */
typedef enum TcStatus { TC_OK, TC_REFUSED, TC_RELEASED, TC_OUT_OF_MEMORY } TcStatus;

/* NULL if there is no memory. The allocator is copied. */
TC_API TcEngine *tc_engine_create(const TcAllocator *allocator);
/* Releases its towns and runs too. Results outlive it. NULL is allowed. */
TC_API void tc_engine_destroy(TcEngine *engine);
/* Why a call last failed or was not valid, in a sentence; "" if none has. The next failure overwrites it. */
TC_API const char *tc_engine_message(const TcEngine *engine);
/* That message as a result with one issue, for a binding that gives every failure one shape. */
TC_API TcResult tc_engine_failure(TcEngine *engine);

/* Reads a contract once. The result is tc_validate's. A contract with errors still opens, and does the best it can;
 * `*town` is zeroed only if the input is no contract at all. */
TC_API TcResult tc_town_open(TcEngine *engine, TcInput contract, TcTown *town);
/* Releases its runs too. */
TC_API void tc_town_release(TcTown town);
TC_API bool tc_town_is_open(TcTown town);

TC_API int32_t tc_town_npc_count(TcTown town);
/* In the contract's order; NULL if there is none. It lasts as long as the town. */
TC_API const char *tc_town_npc_id(TcTown town, int32_t index);
TC_API TcResult tc_town_simulate(TcTown town, TcInput scenario);
/* A quickest path between two places, as `path` and `minutes`; both are null if there is none. */
TC_API TcResult tc_town_path(TcTown town, const char *from_id, const char *to_id);

/* Starts at minute 0 of a scenario, given as to tc_simulate, whose weather and events play as written. A run has no
 * last day. `*run` is zeroed if the result is not valid. */
TC_API TcResult tc_town_start(TcTown town, TcInput scenario, TcRun *run);
TC_API void tc_run_release(TcRun run);
TC_API bool tc_run_is_open(TcRun run);

/* ---- Live runs: making things happen --------------------------------------------------------------------------- */

typedef enum TcAnswer { TC_BY_DEFAULT, TC_YES, TC_NO } TcAnswer;

/* In this and the next struct, zero is each optional member's default. Grows. */
typedef struct TcWeather {
  TcWeatherType type;
  const char *id;
  bool has_temperature;
  double temperature;             /* In degrees Celsius. */
  double precipitation_intensity; /* From 0 to 1. */
  bool unsafe_outdoors, prefer_indoors;
  TcAnswer clear_for_outdoor;
  const char *type_name; /* One of the contract's `weatherTypes`, in place of `type`. */
} TcWeather;

/* Grows. */
typedef struct TcInterruption {
  const char *id; /* Required. */
  TcEventType type;
  const char *npc_id; /* NULL: every NPC that can take it. */
  bool has_priority;
  int32_t priority;
  const char *target_location_id, *activity_tag, *behavior_tag;
  bool holds_afterwards; /* The opposite of `returnToSchedule`. */
  bool suppress_command, dialogue;
} TcInterruption;

/* Grows. */
typedef struct TcVariableValue {
  const char *variable_id;
  const char *name; /* NULL for a value that is a number. */
  double number;
} TcVariableValue;

/* Minutes since the run began, or -1 for a released run. */
TC_API int32_t tc_run_minute(TcRun run);

/* Each call from here to tc_run_change replaces the run's list of commands. */
TC_API TcStatus tc_run_advance(TcRun run, int32_t minutes);
/* Ends in the same state as tc_run_advance, sooner, and lists no commands. */
TC_API TcStatus tc_run_skip(TcRun run, int32_t minutes);
/* Advances to the next minute that has a command, or by `limit` minutes if none comes first. */
TC_API TcStatus tc_run_advance_to_next_change(TcRun run, int32_t limit);

/* From now on, in place of any weather that the scenario still holds. NULL: no weather. */
TC_API TcStatus tc_run_set_weather(TcRun run, const TcWeather *weather);
TC_API TcStatus tc_run_set_weather_sized(TcRun run, const TcWeather *weather, size_t weather_size);
/* Which type today counts as, for variants. Otherwise it is the type with which the day began. */
TC_API TcStatus tc_run_set_day_weather(TcRun run, TcWeatherType type);
/* The same by name, which may be one of the contract's `weatherTypes`. */
TC_API TcStatus tc_run_set_day_weather_named(TcRun run, const char *type_name);
/* Gives these variables new values. The others keep theirs. */
TC_API TcStatus tc_run_set_variables(TcRun run, const TcVariableValue *values, int32_t count);
TC_API TcStatus tc_run_set_variables_sized(TcRun run, const TcVariableValue *values, int32_t count, size_t value_size);
/* Replaces the set of flags. */
TC_API TcStatus tc_run_set_flags(TcRun run, const char *const *flags, int32_t count);
/* Starts an interruption that lasts until it is resolved. */
TC_API TcStatus tc_run_raise(TcRun run, const TcInterruption *interruption);
TC_API TcStatus tc_run_raise_sized(TcRun run, const TcInterruption *interruption, size_t interruption_size);
/* Ends the raised interruptions with this id: one NPC's or, if `npc_id` is NULL, everyone's. */
TC_API TcStatus tc_run_resolve(TcRun run, const char *interruption_id, const char *npc_id);
/* Says that the game has moved an NPC to a location or a waypoint. The NPC goes on from there. */
TC_API TcStatus tc_run_place(TcRun run, const char *npc_id, const char *location_id);

/* Beside each is the JSON that it takes. */
typedef enum TcRunChangeKind {
  TC_CHANGE_WEATHER,     /* A weather state, or null. */
  TC_CHANGE_DAY_WEATHER, /* { "weatherType": name or "None" } */
  TC_CHANGE_FLAGS,       /* { "flags": [ids] } */
  TC_CHANGE_VARIABLES,   /* { "variables": { id: value } } */
  TC_CHANGE_RAISE,       /* An interruption. */
  TC_CHANGE_RESOLVE,     /* { "interruptionId": id, "npcId": id or null } */
  TC_CHANGE_PLACE        /* { "npcId": id, "locationId": id } */
} TcRunChangeKind;

/* Any of the changes above, from JSON. The result has every issue, and warnings too. */
TC_API TcResult tc_run_change(TcRun run, TcRunChangeKind kind, TcInput argument);

/* ---- Live runs: what the NPCs do ------------------------------------------------------------------------------- */

/* Strings in commands and states are NULL where there is no value, and last until the run is next changed. */

typedef enum TcCommandKind {
  TC_COMMAND_INTERRUPT, /* An event takes over, or its target or arrival changes. */
  TC_COMMAND_RESUME,    /* Back to the schedule. It names the interruption that ended. */
  TC_COMMAND_HOLD,      /* Stay put. */
  TC_COMMAND_TRAVEL,    /* Set off for the next block; or the arrival changes, as a route opens or closes. */
  TC_COMMAND_ACTIVITY,  /* A new block, or a gap, at the same place. */
  TC_COMMAND_ARRIVE,    /* The trip is over. */
  TC_COMMAND_DESPAWN,   /* It goes away. */
  TC_COMMAND_SPAWN      /* It is back, at `target_location_id`. */
} TcCommandKind;

/* Grows. */
typedef struct TcCommand {
  TcCommandKind kind;
  int32_t minute;
  int32_t npc_index;
  const char *npc_id;
  bool issued; /* False for an event with `suppressCommand`. */
  const char *block_id, *target_location_id;
  int32_t arrival_minute; /* -1 with no target, or no open route to it. */
  const char *activity_tag, *behavior_tag;
  const char *interruption_id, *interrupted_block_id;
  TcEventType interruption_type; /* If there is an `interruption_id`. */
  const char *slot_id;           /* Its seat at the target, once it stands there. */
} TcCommand;

/* In order of minute, then of NPC. */
typedef struct TcCommands {
  const TcCommand *items;
  int32_t count;
  int32_t omitted; /* Past 1,000,000, or for lack of memory. The run went on all the same. */
} TcCommands;

TC_API TcCommands tc_run_commands(TcRun run);
/* Copies `count` of them, from the index `first`. A binding reads only `count` and `omitted` from the plain call. */
TC_API TcStatus tc_run_commands_sized(TcRun run, int32_t first, int32_t count, TcCommand *commands,
                                      size_t command_size);
/* The names that JSON has for them. NULL for a value that is not the enum's. */
TC_API const char *tc_command_kind_name(TcCommandKind kind);
TC_API const char *tc_event_type_name(TcEventType type);

/* Grows. */
typedef struct TcNpcState {
  TcState state;
  const char *block_id, *variant_id;
  const char *location_id; /* NULL while moving, stopped on the road, or nowhere. */
  const char *target_location_id;
  bool moving;
  const char *leg_from, *leg_to; /* Moving or stopped on the road: the route that it is on. */
  int32_t leg_travelled, leg_minutes;
  const char *activity_tag, *behavior_tag;
  const char *interruption_id, *interrupted_block_id;
  const char *slot_id;
} TcNpcState;

TC_API TcStatus tc_run_state(TcRun run, const char *npc_id, TcNpcState *state);
TC_API TcStatus tc_run_state_sized(TcRun run, const char *npc_id, TcNpcState *state, size_t state_size);
/* The same as JSON, with the reason in words, under `states`: one NPC's or, if `npc_id` is NULL, everyone's. */
TC_API TcResult tc_run_explain(TcRun run, const char *npc_id);

/* ---- Live runs: saving ----------------------------------------------------------------------------------------- */

/* If the result is valid, its JSON is the snapshot. */
TC_API TcResult tc_run_save(TcRun run);
/* Takes a snapshot from any run of this contract, or of an edited one. If the result is not valid, nothing changed. */
TC_API TcResult tc_run_restore(TcRun run, TcInput snapshot);

/* ---- Timelines as records -------------------------------------------------------------------------------------- */

/* An index in a TcTimelines' `strings`. 0 stands for no value, and that string is NULL. */
typedef int32_t TcStringIndex;

/* One route of a trip. */
typedef struct TcLegRecord {
  TcStringIndex from, to;
  int32_t minutes, travelled;
} TcLegRecord;

/* A segment, with the fields that it has in tc_simulate's JSON. Grows. */
typedef struct TcSegmentRecord {
  int32_t start, end;
  TcState state;
  TcStringIndex block_id, variant_id, activity;
  TcStringIndex planned_location_id, location_id, slot_id, target_location_id;
  bool moving;
  TcStringIndex activity_tag, behavior_tag;
  TcStringIndex interruption_id;
  TcEventType interruption_type; /* If the state is TC_STATE_INTERRUPTED. */
  TcStringIndex interrupted_block_id, rule_id;
  int32_t first_leg, leg_count; /* In `legs`. There are none unless it is on the road. */
  TcStringIndex reason;
} TcSegmentRecord;

typedef struct TcTimelineRecord {
  int32_t npc_index; /* In the contract's NPCs. */
  TcStringIndex npc_id;
  int32_t first_segment, segment_count; /* In `segments`. */
} TcTimelineRecord;

/* The caller owns it, and passes it to tc_timelines_free. It outlives its result and its engine. */
typedef struct TcTimelines {
  const TcTimelineRecord *npcs;
  const TcSegmentRecord *segments;
  const TcLegRecord *legs;
  const char *const *strings; /* UTF-8. */
  const char *text;           /* The same from index 1 on, end to end with their terminators, to convert at one go. */
  size_t text_size;
  int32_t npc_count, segment_count, leg_count, string_count;

  void *owner; /* Private. */
} TcTimelines;

/* Zeroed, it asks for everyone. Grows. */
typedef struct TcSimulateOptions {
  /* Unless it is NULL, gives only these NPCs' timelines, and only the events that can be for them. Issues, seats and
   * expectations are still the whole town's. */
  const char *const *npc_ids;
  size_t npc_id_count;
} TcSimulateOptions;

/* As tc_simulate. `options` may be NULL. Unless `timelines` is NULL, they go there, and the JSON's `npcs` is empty; it
 * is zeroed if nothing was played. `segment_size` is the caller's sizeof(TcSegmentRecord). */
TC_API TcResult tc_simulate_with(const TcAllocator *allocator, TcInput contract, TcInput scenario,
                                 const TcSimulateOptions *options, size_t options_size, TcTimelines *timelines,
                                 size_t segment_size);
TC_API TcResult tc_town_simulate_with(TcTown town, TcInput scenario, const TcSimulateOptions *options,
                                      size_t options_size, TcTimelines *timelines, size_t segment_size);
/* Safe to call twice, and on a zeroed one. */
TC_API void tc_timelines_free(TcTimelines *timelines);

#ifdef __cplusplus
}
#endif

#endif
