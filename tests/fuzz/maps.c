/* Fuzzes the readers of maps, and the Tiled import. An input that starts with "tB" is a tbin map. Any other is Tiled's
 * files, as JSON or as wasm/maps/ converts them, with form feeds between. */
#include "../core/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MEMORY = 8 << 20 };

static const char *const paths[] = {"inn.tmj", "beds.tsj", "bed.tj", "yard.tmj"};

/* `quoted` is the part's text inside a JSON string, where only line breaks, quotes and backslashes are escaped. */
static void check_part(const char *quoted, size_t max_size) {
  static const char start[] = "{\"npcs\":[],";
  char *text = malloc(sizeof start + max_size);
  CHECK(text);
  size_t size = sizeof start - 1;
  memcpy(text, start, size);
  for (quoted++; *quoted != '"'; quoted++) {
    bool is_escape = *quoted == '\\';
    quoted += is_escape;
    text[size++] = (char)(is_escape && *quoted == 'n' ? '\n' : *quoted);
  }
  TcResult verdict = tc_validate(NULL, (TcInput){.bytes = text, .size = size});
  if (!verdict.valid) fputs(verdict.json, stderr);
  CHECK(verdict.valid);
  tc_result_free(&verdict);
  free(text);
}

static void import(const TcFile *files, size_t count, const char *blocked) {
  static const char field[] = ",\"part\":\"";
  Ledger ledger = {.most_bytes = MEMORY};
  TcAllocator allocator = allocator_of(&ledger);
  TcTiledOptions options = {.tiles_per_minute = 2, .blocked = &blocked, .blocked_count = 1};
  TcResult result = tc_import_tiled(&allocator, files, count, options);
  check_result(&result);
  const char *part = strstr(result.json, field);
  /* An activity may be one that only the including town has. */
  if (part && !strstr(part, "supportedActivities")) check_part(part + strlen(field), result.size);
  tc_result_free(&result);
  CHECK(ledger.bytes == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size >= 2 && !memcmp(data, "tB", 2)) {
    import(&(TcFile){.path = "shed.tbin", .content = { data, size }}, 1, "Buildings");
    return 0;
  }
  TcFile files[COUNT(paths)];
  size_t count = 0;
  for (const uint8_t *end = data + size; count < COUNT(paths) && data < end; count++) {
    const uint8_t *feed = memchr(data, '\f', (size_t)(end - data));
    files[count] = (TcFile){.path = paths[count], .content = {data, (size_t)((feed ? feed : end) - data)}};
    data = feed ? feed + 1 : end;
  }
  import(files, count, "Walls");
  return 0;
}
