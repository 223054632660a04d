#ifndef TOWNCLOCK_H
#define TOWNCLOCK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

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
