#include "json/parser.h"

#include <stdatomic.h>

/* cJSON's allocation hooks take no context. */
static _Thread_local TcArena *parsing_arena;

static void *allocate(size_t size) { return tc_allocate(parsing_arena, size); }
static void leave_to_arena(void *block) { (void)block; }

/* The hooks are global, and cJSON is thread-safe only if they are set before any thread parses. */
static void set_hooks_once(void) {
  static atomic_flag is_claimed = ATOMIC_FLAG_INIT;
  static atomic_bool are_set;
  while (!atomic_load(&are_set)) {
    if (atomic_flag_test_and_set(&is_claimed)) continue; /* Another thread is setting them. */
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = allocate, .free_fn = leave_to_arena});
    atomic_store(&are_set, true);
  }
}

static cJSON *parse(TcArena *arena, const char *json, int length, const char **end) {
  set_hooks_once();
  parsing_arena = arena;
  /* This also zeroes cJSON's global record of its last error, from any thread. Nothing reads that. */
  cJSON *node = cJSON_ParseWithLengthOpts(json, (size_t)length, end, false);
  TC_ASSERT(node); /* The scanner has checked the text, and an allocation never returns NULL. */
  return node;
}

/* The scanner met the values in this same order. Sets those of a node, its later siblings and all within them, and
 * returns the next offset. */
static const TcSourceOffset *set_offsets(cJSON *node, const TcSourceOffset *offset) {
  for (; node; node = node->next) {
    node->valueint = (int)*offset++;
    if (node->child) offset = set_offsets(node->child, offset);
  }
  return offset;
}

const cJSON *tc_parse_value(TcArena *arena, const TcScan *scan, TcScanPosition *position) {
  int start = position->offset;
  while (scan->json[start] == ',' || (unsigned char)scan->json[start] <= ' ') start++;
  const char *end;
  cJSON *node = parse(arena, scan->json + start, scan->length - start, &end);
  const TcSourceOffset *offsets = scan->value_offsets.items;
  position->offset = (int)(end - scan->json);
  position->index = (int)(set_offsets(node, offsets + position->index) - offsets);
  TC_ASSERT(position->index <= scan->value_offsets.count);
  return node;
}

const char *tc_parse_string(TcArena *arena, const char *json, int length) {
  TC_ASSERT(*json == '"');
  return parse(arena, json, length, NULL)->valuestring;
}
