/* The documents of a call, and places in them. */
#ifndef TC_BASE_SOURCE_H
#define TC_BASE_SOURCE_H

#include "base/arena.h"

/* A byte of one of a call's documents, which are numbered end to end from 1. 0 is nowhere. */
typedef uint32_t TcSourceOffset;

#define TC_KEY_BIT 0x80000000U
/* Stands for the key of the value that starts at `at`. */
static inline TcSourceOffset tc_key_of(TcSourceOffset at) { return at | TC_KEY_BIT; }

typedef enum TcDialect {
  TC_DIALECT_CONTRACT,   /* JSON with comments and trailing commas. */
  TC_DIALECT_NEWTONSOFT, /* Also single and curly quotes, bare keys, raw line breaks in strings, NaN and the like. */
} TcDialect;

typedef struct TcSource {
  const char *text; /* Valid UTF-8 with no BOM and no terminator. */
  int length;
  TcSourceOffset base; /* Of its first byte. */
  TcDialect dialect;
  bool is_json;         /* It parsed, so its places have pointers. */
  const char *document; /* Its part in the call: "contract", "scenario", ... */
  const char *file;     /* NULL unless the call names its files. */
} TcSource;

/* Both count from 1; the column is in UTF-16 units. */
typedef struct TcLineColumn {
  int line, column;
} TcLineColumn;

/* Checkpoints through a document, so that finding a line takes the same time anywhere, even in minified text. */
typedef struct TcLineIndex {
  const TcSource *source;
  TcLineColumn *checkpoints;
} TcLineIndex;

TcLineIndex tc_index_lines(TcArena *arena, const TcSource *source);
TcLineColumn tc_line_column(const TcLineIndex *index, int offset);

#endif
