#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void fail(const char *file, int line, const char *condition) {
  fprintf(stderr, "%s:%d: check failed: %s\n", file, line, condition);
  abort();
}

TcInput read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) perror(path);
  CHECK(file && !fseek(file, 0, SEEK_END));
  size_t size = (size_t)ftell(file);
  void *bytes = malloc(size + !size);
  CHECK(bytes && !fseek(file, 0, SEEK_SET) && fread(bytes, 1, size, file) == size && !fclose(file));
  return (TcInput){bytes, size};
}

TcInput text_input(const char *text) { return (TcInput){text, strlen(text)}; }

/* Each line is a row, and its cells are parted by tabs. */
static TcInput cells_of(const char *text, const char *sheet) {
  char *json = malloc(strlen(text) * 6 + 64), *end = json;
  CHECK(json);
  end += sprintf(end, "{\"sheets\":[{\"sheet\":%s,\"rows\":[[\"", sheet);
  for (; *text; text++) {
    if (*text == '\n' || *text == '\t')
      end += sprintf(end, *text == '\n' ? "\"],[\"" : "\",\"");
    else if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ')
      end += sprintf(end, "\\u%04x", *text);
    else
      *end++ = *text;
  }
  end += sprintf(end, "\"]]}]}");
  return (TcInput){json, (size_t)(end - json)};
}

Town town_of(TcInput listing) {
  Town town = {.text = calloc(listing.size + 1, 1)};
  CHECK(town.text);
  if (listing.size) memcpy(town.text, listing.bytes, listing.size);
  for (char *path = strtok(town.text, "\f"); path && town.count < COUNT(town.parts); path = strtok(NULL, "\f")) {
    char *content = path + strcspn(path, "\n");
    if (*content) *content++ = '\0';
    /* A path must be UTF-8, and nothing checks that. */
    for (char *c = path; *c; c++) *c = (char)(*c & 0x7f ? *c & 0x7f : '_');
    bool is_workbook = strstr(path, ".xlsx"), is_table = is_workbook || strstr(path, ".tsv");
    town.parts[town.count++] =
        (TcPart){.path = path,
                 .content = is_table ? cells_of(content, is_workbook ? "\"Week\"" : "null") : text_input(content),
                 .flags = is_table ? TC_PART_IS_CELLS : 0};
  }
  return town;
}

void free_town(Town *town) {
  for (size_t i = 0; i < town->count; i++)
    if (town->parts[i].flags & TC_PART_IS_CELLS) free((void *)town->parts[i].content.bytes);
  free(town->text);
}

static void *resize(void *user, void *block, size_t old_size, size_t size) {
  Ledger *ledger = user;
  size_t bytes = ledger->bytes - old_size + size;
  if (size && (++ledger->requests == ledger->failing_request || (ledger->most_bytes && bytes > ledger->most_bytes))) {
    ledger->refusals++;
    return NULL;
  }
  ledger->bytes = bytes;
  if (size) return realloc(block, size);
  free(block);
  return NULL;
}

TcAllocator allocator_of(Ledger *ledger) { return (TcAllocator){resize, ledger}; }

/* Gives a call that takes one document the signature of a Call. */
#define ADAPTER(name)                                                                                                  \
  static TcResult name(const TcAllocator *allocator, TcInput first, TcInput second) {                                  \
    (void)second;                                                                                                      \
    return tc_##name(allocator, first);                                                                                \
  }
ADAPTER(validate)
ADAPTER(describe)
ADAPTER(bundle)
ADAPTER(list_parts)
ADAPTER(role_of)
ADAPTER(decode)
ADAPTER(decode_lossy)
ADAPTER(evaluate_location_binding)
ADAPTER(evaluate_schedule)
ADAPTER(evaluate_path)
ADAPTER(evaluate_weather_response)
ADAPTER(evaluate_interruption)
ADAPTER(evaluate_entity)

static const TcSearchOptions short_search = {.budget = 40};

static TcResult verify(const TcAllocator *allocator, TcInput contract, TcInput second) {
  (void)second;
  return tc_verify(allocator, contract, short_search);
}

static TcResult diff(const TcAllocator *allocator, TcInput old_contract, TcInput new_contract) {
  return tc_diff(allocator, old_contract, new_contract, short_search);
}

/* In the ferry's crossing, this NPC is held at this minute. */
static TcResult request_at(const TcAllocator *allocator, TcInput contract, TcInput scenario) {
  return tc_request_at(allocator, contract, scenario, "oda", 5 * 60 + 30);
}

static TcResult year(const TcAllocator *allocator, TcInput contract, TcInput scenario) {
  return tc_year(allocator, contract, scenario, "oda");
}

static TcResult place_choices(const TcAllocator *allocator, TcInput contract, TcInput second) {
  (void)second;
  return tc_place_choices(allocator, contract, text_input("{\"npcId\":\"oda\",\"activity\":\"Work\"}"));
}

/* A log that starts with a list of strings is a table's cells. */
static TcResult check_log(const TcAllocator *allocator, TcInput contract, TcInput log) {
  TcPart cells = {.path = "log.csv", .content = log, .flags = TC_PART_IS_CELLS};
  if (log.size >= 2 && !memcmp(log.bytes, "[\"", 2)) log = tc_parts(&cells, 1);
  return tc_check_log(allocator, contract, log, (TcInput){0}, TC_DEFAULT_TOLERANCE, TC_LOG_LIST_SIGHTINGS);
}

const Call calls[] = {
    {"validate", validate},
    {"describe", describe},
    {"bundle", bundle},
    {"list_parts", list_parts},
    {"role_of", role_of},
    {"decode", decode},
    {"decode_lossy", decode_lossy},
    {"evaluate_location_binding", evaluate_location_binding},
    {"evaluate_schedule", evaluate_schedule},
    {"evaluate_path", evaluate_path},
    {"evaluate_weather_response", evaluate_weather_response},
    {"evaluate_interruption", evaluate_interruption},
    {"evaluate_entity", evaluate_entity},
    {"request_at", request_at},
    {"edit", tc_edit},
    {"find_id", tc_find_id},
    {"place_choices", place_choices},
    {"planned_blocks", tc_planned_blocks},
    {"year", year},
    {"simulate", tc_simulate},
    {"occupancy", tc_occupancy},
    {"verify", verify},
    {"diff", diff},
    {"check_log", check_log},
};
const size_t call_count = COUNT(calls);

const Call *call_named(const char *name) {
  for (const Call *call = calls; call < calls + call_count; call++)
    if (!strcmp(call->name, name)) return call;
  fail(__FILE__, __LINE__, name);
}

bool has_code(const TcResult *result, const char *code) {
  char member[80];
  snprintf(member, sizeof member, "\"code\":\"%s\"", code);
  return strstr(result->json, member);
}

static bool take(const char **at, const char *text) {
  const char *rest = *at;
  while (*rest == '\n') rest++;
  for (; *text; text++)
    if (*rest++ != *text) return false;
  *at = rest;
  return true;
}

static void take_digits(const char **at) {
  CHECK(**at >= '0' && **at <= '9');
  while (**at >= '0' && **at <= '9') ++*at;
}

static void take_rest_of_string(const char **at) {
  for (; **at != '"'; ++*at) {
    CHECK((unsigned char)**at >= ' ');
    if (**at == '\\') CHECK(*++*at && strchr("\"\\nrtu", **at));
  }
  ++*at;
}

/* Steps over one value of strict JSON. The core's own reader is too lenient to check its results. */
static void take_value(const char **at) {
  bool is_object = take(at, "{");
  if (is_object || take(at, "[")) {
    for (bool is_first = true; !take(at, is_object ? "}" : "]"); is_first = false) {
      CHECK(is_first || take(at, ","));
      if (is_object) {
        CHECK(take(at, "\""));
        take_rest_of_string(at);
        CHECK(take(at, ":"));
      }
      take_value(at);
    }
  } else if (take(at, "\"")) {
    take_rest_of_string(at);
  } else if (!take(at, "null") && !take(at, "true") && !take(at, "false")) {
    take(at, "-");
    take_digits(at);
    if (take(at, ".")) take_digits(at);
    if (take(at, "e+") || take(at, "e-")) take_digits(at);
  }
}

void check_result(const TcResult *result) {
  const char *at = result->json;
  take_value(&at);
  CHECK(at == result->json + result->size && !*at);

  at = result->json;
  CHECK(take(&at, result->valid ? "{\"valid\":true," : "{\"valid\":false,"));
  const char *error = strstr(result->json, "\"severity\":\"error\"");
  CHECK(result->valid == (!error || error > strstr(result->json, "\"omittedIssues\":")));

  TcResult decoded = tc_decode(NULL, (TcInput){result->json, result->size});
  CHECK(decoded.valid);
  tc_result_free(&decoded);
}
