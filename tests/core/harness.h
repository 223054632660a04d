/* What the native tests and the fuzz targets share. */
#ifndef TC_TESTS_HARNESS_H
#define TC_TESTS_HARNESS_H

#include "townclock.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Unlike assert, it is never compiled out. */
#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))
_Noreturn void fail(const char *file, int line, const char *condition);

/* A file's bytes in a block of just their size, so that reading past the end is seen. The caller frees them. */
TcInput read_file(const char *path);
TcInput text_input(const char *text);

typedef struct Town {
  TcPart parts[16];
  size_t count;
  char *text;
} Town;

/* From a listing in which a form feed parts the files, and the first line of each is its path. A .tsv or .xlsx file is
 * a table.
 */
Town town_of(TcInput listing);
void free_town(Town *town);

/* The state of an allocator that counts its requests and bytes, and fails when told to. Zeroed, it never fails. */
typedef struct Ledger {
  size_t failing_request; /* Counted from 1. */
  size_t most_bytes;
  size_t requests, refusals, bytes;
} Ledger;

TcAllocator allocator_of(Ledger *ledger);

/* Every one-shot call that takes documents, with one signature. Only some read the second input. */
typedef struct Call {
  const char *name;
  TcResult (*perform)(const TcAllocator *allocator, TcInput first, TcInput second);
} Call;

extern const Call calls[];
extern const size_t call_count;
const Call *call_named(const char *name);

bool has_code(const TcResult *result, const char *code);
/* Checks what holds for any result: strict JSON in UTF-8, which is valid exactly when it has no error. */
void check_result(const TcResult *result);

#endif
