#include "boundary.h"

#include <stdlib.h>
#include <string.h>

#ifdef __wasm__
_Static_assert(sizeof(TcPart) == 16, "wasm/api/input-layout.ts writes it as four words");
#endif

static TcResult held;
static bool has_lost_input;

static void *resize(void *user, void *block, size_t old_size, size_t size) {
  (void)user;
  (void)old_size;
  if (size) return has_lost_input ? NULL : realloc(block, size);
  free(block);
  return NULL;
}

const TcAllocator allocator = {.resize = resize};

void set_result(TcResult result) {
  tc_result_free(&held);
  held = result;
  has_lost_input = false;
}

const char *as_c_string(char *text, size_t size) {
  if (!text || memchr(text, '\0', size)) return "";
  text[size] = '\0';
  return text;
}

/* The extra byte is for `as_c_string`. */
void *EXPORT(allocate)(size_t size) {
  void *block = malloc(size + 1);
  has_lost_input |= !block;
  return block;
}

void EXPORT(deallocate)(void *block) { free(block); }
const char *EXPORT(result_text)(void) { return held.json; }
size_t EXPORT(result_size)(void) { return held.size; }
void EXPORT(result_free)(void) { tc_result_free(&held); }
