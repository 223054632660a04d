/* Fuzzes the Stardew Valley import. An input that starts with a brace is a content pack: its files, with form feeds
 * between. Any other is a list of scripts, a line each, which reaches the script parser without having to be JSON. */
#include "townclock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const paths[] = {"m/content.json",      "m/a.json", "m/b.json", "m/manifest.json",
                                    "Schedules/Mira.json", "m/a.tmj",  "m/b.tmj"};
static const char *const keys[] = {"spring", "Mon", "default", "rain2", "marriage_Tue", "5_2", "Railroad_Replacement"};
enum { PATH_COUNT = sizeof paths / sizeof *paths, KEY_COUNT = sizeof keys / sizeof *keys, ROOM_FOR_KEYS = 512 };

/* Whatever the mod, the contract that it gives must be valid. `quoted` is its text inside a JSON string, where only
 * line breaks, quotes and backslashes are escaped. */
static void check_contract(const char *quoted, size_t max_size) {
  char *text = malloc(max_size);
  if (!text) return;
  size_t size = 0;
  for (; *quoted != '"'; quoted++) {
    char c = *quoted;
    if (c == '\\') {
      quoted++;
      c = *quoted;
      if (c == 'n') c = '\n';
    }
    text[size++] = c;
  }
  TcResult verdict = tc_validate(NULL, (TcInput){.bytes = text, .size = size});
  if (!strstr(verdict.json, "\"issues\":[]")) {
    fputs(verdict.json, stderr);
    abort();
  }
  tc_result_free(&verdict);
  free(text);
}

static void import(TcStardewFiles files) {
  static const char field[] = ",\"contract\":\"";
  TcResult result = tc_import_stardew_with(NULL, files);
  const char *contract = strstr(result.json, field);
  if (contract) check_contract(contract + strlen(field), result.size);
  tc_result_free(&result);
}

static void import_pack(const uint8_t *data, const uint8_t *end) {
  TcFile files[PATH_COUNT];
  size_t count = 0;
  for (; count < PATH_COUNT && data < end; count++) {
    const uint8_t *feed = memchr(data, '\f', (size_t)(end - data));
    const uint8_t *file_end = feed ? feed : end;
    files[count] = (TcFile){.path = paths[count], .content = {.bytes = data, .size = (size_t)(file_end - data)}};
    data = feed ? feed + 1 : end;
  }
  import((TcStardewFiles){.mod = files, .mod_count = count});

  /* Again, with the same files as another mod's, which has no manifest, and the second as the game's schedule. */
  if (count < 2) return;
  TcFile game = {.path = "Characters/schedules/Mira.json", .content = files[1].content};
  TcFile others[] = {{.path = "o/content.json", .content = files[0].content},
                     {.path = "o/a.json", .content = game.content}};
  import((TcStardewFiles){
      .mod = files, .mod_count = count, .game = &game, .game_count = 1, .others = others, .other_count = 2});
}

static char *append(char *at, const char *text) {
  while (*text) *at++ = *text++;
  return at;
}

static void import_scripts(const uint8_t *data, const uint8_t *end) {
  /* Escaping at most doubles a script. */
  char *json = malloc(2 * (size_t)(end - data) + ROOM_FOR_KEYS);
  if (!json) return;
  char *at = append(json, "{Tue:'900 Town 1 2 3',");
  for (int key = 0; key < KEY_COUNT && data < end; key++) {
    at = append(append(at, keys[key]), ":'");
    for (; data < end && *data != '\n'; data++) {
      if (*data == '\'' || *data == '\\') *at++ = '\\';
      *at++ = (char)*data;
    }
    if (data < end) data++; /* The line break. */
    at = append(at, "',");
  }
  at = append(at, "}");
  TcFile file = {.path = "Mira.json", .content = {.bytes = json, .size = (size_t)(at - json)}};
  import((TcStardewFiles){.mod = &file, .mod_count = 1});
  free(json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!size) return 0;
  if (*data == '{')
    import_pack(data, data + size);
  else
    import_scripts(data, data + size);
  return 0;
}
