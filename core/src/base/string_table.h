/* Strings laid end to end in one block, for records that name each by its index. Index 0 stands for NULL. */
#ifndef TC_BASE_STRING_TABLE_H
#define TC_BASE_STRING_TABLE_H

#include "base/map.h"
#include "base/text.h"

typedef struct TcStringTable {
  TcText text;         /* Each string has its terminator. */
  TC_LIST(int) starts; /* In `text`, from index 1 on. */
  TcMap index_by_address;
} TcStringTable;

/* The strings go in `arena`, and what finds them in `index_arena`. */
static inline TcStringTable tc_string_table(TcArena *arena, TcArena *index_arena) {
  return (TcStringTable){.text = {.arena = arena}, .index_by_address = {.arena = index_arena}};
}

/* Each returns the string's index. The first adds a copy of these bytes. */
int tc_add_string(TcStringTable *table, const char *bytes, size_t size);
/* The second adds only one copy for each address, so the string must not change while the table is in use. */
int tc_share_string(TcStringTable *table, const char *string);

/* It is good until a string is added. */
static inline const char *tc_string_at(const TcStringTable *table, int index) {
  return index ? table->text.bytes + table->starts.items[index - 1] : NULL;
}

#endif
