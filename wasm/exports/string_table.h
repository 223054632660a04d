/* Numbers the strings of some records, so that JavaScript decodes them all at once and makes each only once. The core
 * keeps one copy of an id, so strings are told apart by their addresses. */
#ifndef TC_WASM_STRING_TABLE_H
#define TC_WASM_STRING_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Starts zeroed. */
typedef struct StringTable {
  char *text; /* The strings from number 1 on, each with its terminator. Number 0 stands for NULL. */
  size_t text_size, text_capacity;
  struct StringSlot *slots; /* A hash table with open addressing. */
  uint32_t count, slot_count;
  bool is_out_of_memory;
} StringTable;

int32_t string_number(StringTable *table, const char *string);
void free_string_table(StringTable *table);

#endif
