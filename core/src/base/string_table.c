#include "base/string_table.h"

int tc_add_string(TcStringTable *table, const char *bytes, size_t size) {
  *TC_PUSH(table->index_by_address.arena, table->starts) = (int)table->text.size;
  tc_append_bytes(&table->text, bytes, size);
  tc_append_char(&table->text, '\0');
  return table->starts.count;
}

int tc_share_string(TcStringTable *table, const char *string) {
  if (!string) return 0;
  int index = tc_map_add(&table->index_by_address, tc_address_key(string), table->starts.count + 1);
  return index >= 0 ? index : tc_add_string(table, string, strlen(string));
}
