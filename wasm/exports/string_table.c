#include "string_table.h"

#include <stdlib.h>
#include <string.h>

typedef struct StringSlot {
  const char *string;
  int32_t number;
} StringSlot;

enum { FIRST_SLOT_COUNT = 64, GROWTH = 4 };

/* The slot that has the string, or the empty one where it belongs. */
static StringSlot *find_slot(StringSlot *slots, uint32_t slot_count, const char *string) {
  uint32_t hash = (uint32_t)(uintptr_t)string * 2654435769U;
  uint32_t at = (uint32_t)((uint64_t)hash * slot_count >> 32);
  while (slots[at].string && slots[at].string != string) at = (at + 1) & (slot_count - 1);
  return &slots[at];
}

static bool grow_slots(StringTable *table) {
  uint32_t slot_count = table->slot_count ? table->slot_count * GROWTH : FIRST_SLOT_COUNT;
  StringSlot *slots = calloc(slot_count, sizeof *slots);
  if (!slots) return false;
  for (uint32_t i = 0; i < table->slot_count; i++)
    if (table->slots[i].string) *find_slot(slots, slot_count, table->slots[i].string) = table->slots[i];
  free(table->slots);
  table->slots = slots;
  table->slot_count = slot_count;
  return true;
}

static bool append(StringTable *table, const char *string) {
  size_t length = strlen(string), size = table->text_size + 1 + length;
  if (size > table->text_capacity) {
    char *text = realloc(table->text, 2 * size);
    if (!text) return false;
    table->text = text;
    table->text_capacity = 2 * size;
  }
  memcpy(table->text + table->text_size, string, length + 1);
  table->text_size = size;
  return true;
}

int32_t string_number(StringTable *table, const char *string) {
  if (!string) return 0;
  if (2 * table->count < table->slot_count || grow_slots(table)) {
    StringSlot *slot = find_slot(table->slots, table->slot_count, string);
    if (slot->string) return slot->number;
    if (append(table, string)) {
      *slot = (StringSlot){.string = string, .number = (int32_t)++table->count};
      return slot->number;
    }
  }
  table->is_out_of_memory = true;
  return 0;
}

void free_string_table(StringTable *table) {
  free(table->slots);
  free(table->text);
  *table = (StringTable){0};
}
