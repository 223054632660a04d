#ifndef TOWNCLOCK_H
#define TOWNCLOCK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum TcWeatherType {
  TC_SUNNY,
  TC_CLEAR,
  TC_CLOUDY,
  TC_FOG,
  TC_RAIN,
  TC_STORM,
  TC_SNOW,
  TC_EXTREME_COLD,
  TC_NO_WEATHER
} TcWeatherType;

typedef enum TcEventType {
  TC_EVENT_COMBAT,
  TC_EVENT_PLAYER_INTERACTION,
  TC_EVENT_WEATHER,
  TC_EVENT_CUSTOM
} TcEventType;

typedef enum TcState { TC_STATE_SCHEDULED, TC_STATE_IDLE, TC_STATE_INTERRUPTED, TC_STATE_HELD } TcState;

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

/* The answer to a call. The caller owns it, and passes it to tc_result_free. */
typedef struct TcResult {
  const char *json; /* Never NULL: UTF-8 with a terminator, shaped as the JavaScript API's result. */
  size_t size;
  bool valid; /* No issue is an error. */

  void *block; /* Private from here on. */
  TcAllocator allocator;
} TcResult;

/* Safe to call twice, and on a zeroed result. */
void tc_result_free(TcResult *result);

TcResult tc_validate(const TcAllocator *allocator, TcInput contract);
/* As tc_validate, with what the contract holds: its calendar, places, NPCs and scenarios. */
TcResult tc_describe(const TcAllocator *allocator, TcInput contract);
/* `scenario` is a scenario, a JSON string with the id of one of the contract's, or zeroed for a plain day 1. */
TcResult tc_simulate(const TcAllocator *allocator, TcInput contract, TcInput scenario);

/* A request is a contract with a moment in it. */
TcResult tc_evaluate_location_binding(const TcAllocator *allocator, TcInput request);
TcResult tc_evaluate_schedule(const TcAllocator *allocator, TcInput request);
TcResult tc_evaluate_path(const TcAllocator *allocator, TcInput request);
TcResult tc_evaluate_weather_response(const TcAllocator *allocator, TcInput request);
TcResult tc_evaluate_interruption(const TcAllocator *allocator, TcInput request);
TcResult tc_evaluate_entity(const TcAllocator *allocator, TcInput request);

/* The text of a document, in UTF-8, to which issues' lines and columns refer. */
TcResult tc_decode(const TcAllocator *allocator, TcInput document);

/* ---- Other games' formats -------------------------------------------------------------------------------------- */

typedef struct TcFile {
  const char *path; /* UTF-8, with / or \ between folders. Issues name the file by it. */
  TcInput content;
} TcFile;

/* Writes a contract from a Stardew Valley mod's .json files, and reports the faults of its schedules. Pass all of them,
 * in any order: includes are looked up among these, and files that hold no schedule are passed over. */
TcResult tc_import_stardew(const TcAllocator *allocator, const TcFile *files, size_t count);

#ifdef __cplusplus
}
#endif

#endif
