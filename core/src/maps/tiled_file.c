#include "maps/tiled_file.h"

#include "base/decimal.h"
#include "base/paths.h"
#include "json/encoding.h"

#include <math.h>

#define CONVERTED_MARK "\0map"

/* Any tile fits, with its flips. */
static const double LARGEST_NUMBER = UINT32_MAX;
enum { LARGEST_INT = 1000000000 };

/* A number from the conversion, kept within what it can be. */
static int clamped(TcJson value, size_t most) { return value.number > 0 ? (int)fmin(value.number, (double)most) : 0; }

static TcSpan span_in_text(const TcSource *source, const TcJson *object, const char *key) {
  TcJson span = tc_json_member(object, key), offset = {0}, length = {0};
  TcJsonWalk walk = tc_json_walk(&span);
  tc_json_next(&walk, &offset);
  tc_json_next(&walk, &length);
  int start = clamped(offset, (size_t)source->length);
  return (TcSpan){.at = source->base + (TcSourceOffset)start,
                  .length = clamped(length, (size_t)(source->length - start))};
}

TcSpan tc_tiled_span(const TcTiledFile *file, const TcJson *object) {
  return file->is_xml ? span_in_text(file->source, object, "span") : (TcSpan){.at = object->at};
}

TcInput tc_tiled_csv(const TcTiledFile *file, const TcJson *owner) {
  if (file->is_xml && tc_json_member(owner, "dataSpan").type) {
    TcSpan span = span_in_text(file->source, owner, "dataSpan");
    return (TcInput){file->source->text + (span.at - file->source->base), (size_t)span.length};
  }
  const char *data = tc_json_member(owner, "data").string;
  return (TcInput){data, data ? strlen(data) : 0};
}

static TcSpan span_of_member(const TcTiledFile *file, const TcJson *object, const TcJson *member) {
  return tc_tiled_span(file, file->is_xml || !member->type ? object : member);
}

static void refuse_as_converter_did(const TcTiledFile *file, const TcJson *fault, TcSpan span) {
  const char *message = tc_json_member(fault, "message").string;
  tc_refuse_map(file->reading, tc_json_member(fault, "isLimit").number ? TC_LIMIT_EXCEEDED : TC_MAP_UNREADABLE, span,
                "%s", message ? message : "The file cannot be read.");
}

/* Splits a converted file. Returns its object, and leaves its text in `content`. Any other file is left as it is. */
static TcJson take_conversion(TcTiledFile *file, TcArena *arena, TcInput *content) {
  const size_t mark_size = sizeof CONVERTED_MARK - 1;
  if (!content->bytes || content->size < mark_size || memcmp(content->bytes, CONVERTED_MARK, mark_size) != 0)
    return (TcJson){0};
  const char *json = (const char *)content->bytes + mark_size, *end = (const char *)content->bytes + content->size;
  const char *text = memchr(json, '\0', (size_t)(end - json));
  TcIssues discarded = {.arena = arena};
  TcSource *source = TC_NEW(arena, TcSource, 1);
  TcDocument document;
  if (!text || !tc_decode_source(arena, &discarded, source, (TcInput){json, (size_t)(text - json)}) ||
      !tc_parse_document(&document, arena, &discarded, source))
    return (TcJson){0};
  tc_parse_lists(arena, &document.root);
  text++;
  size_t size = (size_t)clamped(tc_json_member(&document.root, "textSize"), (size_t)(end - text));
  *content = (TcInput){text, size};
  file->unpacked_bytes = (TcInput){text + size, (size_t)(end - text) - size};
  return document.root;
}

static bool starts_as_xml(const TcSource *source) {
  int at = 0;
  while (at < source->length && (unsigned char)source->text[at] <= ' ') at++;
  return at < source->length && source->text[at] == '<';
}

static void parse_text(TcTiledFile *file, TcArena *arena, TcSource *source) {
  TcDocument document;
  if (starts_as_xml(source))
    tc_refuse_map(file->reading, TC_MAP_UNREADABLE, (TcSpan){.at = source->base, .length = 1},
                  "This is XML, which the command and the JavaScript package read from .tmx, .tsx and .tx files, and "
                  "the C library does not. In Tiled, export it as JSON.");
  else if (tc_parse_document(&document, arena, file->reading->reader->issues, source))
    file->root = document.root;
  else
    file->reading->has_failed = true;
}

/* Early versions of Tiled write no type. */
static void check_type(const TcTiledFile *file, const char *type) {
  const char *written = tc_json_member(&file->root, "type").string;
  bool is_right = written ? !strcmp(written, type) : tc_json_member(&file->root, "tilewidth").type != TC_JSON_ABSENT;
  if (is_right) return;
  TcSpan span = tc_tiled_span(file, &file->root);
  if (!span.length) span.length = 1;
  tc_refuse_map(file->reading, TC_MAP_UNREADABLE, span, "This is not a Tiled %s%s%s.", type, written ? ", but a " : "",
                written ? TC_QUOTE(written) : "");
}

bool tc_open_tiled_file(TcTiledFile *opened, TcMapReading *reading, TcArena *arena, const TcFile *file,
                        const char *type) {
  TcIssues *issues = reading->reader->issues;
  TcSource *source = tc_new_map_source(reading, file);
  *opened = (TcTiledFile){
      .reading = reading, .folder = tc_folder_of(arena, tc_join_path(arena, "", file->path)), .source = source};
  TcInput content = file->content;
  TcJson conversion = take_conversion(opened, arena, &content);
  if (!tc_decode_source(issues->arena, issues, source, content)) reading->has_failed = true;

  TcJson fault = tc_json_member(&conversion, "fault"), unpacked = tc_json_member(&conversion, "unpacked");
  if (fault.type) refuse_as_converter_did(opened, &fault, span_in_text(source, &fault, "span"));
  if (reading->has_failed) return false;
  opened->unpacked = tc_json_walk(&unpacked);
  opened->root = tc_json_member(&conversion, "tiled");
  opened->is_xml = opened->root.type != TC_JSON_ABSENT;
  if (!opened->is_xml) parse_text(opened, arena, source);
  if (!reading->has_failed) check_type(opened, type);
  return !reading->has_failed;
}

TcInput tc_take_unpacked(TcTiledFile *file, const TcJson *owner) {
  TcJson size;
  if (!tc_json_next(&file->unpacked, &size))
    tc_refuse_map(file->reading, TC_MAP_UNREADABLE, tc_tiled_span(file, owner),
                  "These tiles are in base64, which the command and the JavaScript package read, and the C library "
                  "does not. In Tiled's Map Properties, set Tile Layer Format to CSV.");
  else if (size.type != TC_JSON_NUMBER)
    refuse_as_converter_did(file, &size, tc_tiled_span(file, owner));
  if (file->reading->has_failed) return (TcInput){0};
  TcInput *left = &file->unpacked_bytes, taken = {left->bytes, (size_t)clamped(size, left->size)};
  *left = (TcInput){(const char *)left->bytes + taken.size, left->size - taken.size};
  return taken;
}

static void refuse_member(const TcTiledFile *file, const TcJson *object, const char *key, const char *wanted) {
  TcJson member = tc_json_member(object, key);
  tc_refuse_map(file->reading, TC_MAP_UNREADABLE, span_of_member(file, object, &member),
                member.type ? "\"%s\" must be %s." : "\"%s\" is missing here. It must be %s.", key, wanted);
}

const char *tc_tiled_text(const TcTiledFile *file, const TcJson *object, const char *key, const char *absent) {
  TcJson member = tc_json_member(object, key);
  if (member.string) return tc_copy(file->reading->arena, member.string, strlen(member.string) + 1);
  if (member.type > TC_JSON_NULL) refuse_member(file, object, key, "text");
  return absent;
}

/* NaN if it is none. */
static double number_of(const TcJson *value) {
  if (value->type == TC_JSON_NUMBER) return value->number;
  if (!value->string) return NAN;
  char *end;
  double number = tc_parse_decimal(value->string, &end);
  return end == value->string || *end ? NAN : number;
}

double tc_tiled_number(const TcTiledFile *file, const TcJson *object, const char *key, double absent) {
  TcJson member = tc_json_member(object, key);
  if (member.type <= TC_JSON_NULL) return absent;
  double number = number_of(&member);
  if (fabs(number) <= LARGEST_NUMBER) return number;
  refuse_member(file, object, key, "a number, of no more than 4 billion");
  return absent;
}

int tc_tiled_int(const TcTiledFile *file, const TcJson *object, const char *key) {
  TcJson member = tc_json_member(object, key);
  double number = number_of(&member);
  if (fabs(number) <= LARGEST_INT && number == floor(number)) return (int)number;
  refuse_member(file, object, key, "a whole number, of no more than a billion");
  return 0;
}

TcJson tc_tiled_list(const TcTiledFile *file, const TcJson *object, const char *key) {
  TcJson member = tc_json_member(object, key);
  if (member.type == TC_JSON_ARRAY) return member;
  if (member.type > TC_JSON_NULL) refuse_member(file, object, key, "a list");
  return (TcJson){0};
}

const char *tc_tiled_class(const TcTiledFile *file, const TcJson *object, const char *absent) {
  const char *name = tc_tiled_text(file, object, "type", "");
  if (!*name) name = tc_tiled_text(file, object, "class", "");
  return *name ? name : absent;
}

/* A value of a custom class has no text. */
static const char *property_text(TcArena *arena, TcJson value) {
  if (value.type == TC_JSON_BOOLEAN) return value.number ? "true" : "false";
  if (value.type == TC_JSON_NUMBER && isfinite(value.number))
    return tc_arena_format(arena, "%s", TC_NUMBER(value.number));
  return value.string ? tc_copy(arena, value.string, strlen(value.string) + 1) : "";
}

void tc_read_tiled_properties(const TcTiledFile *file, const TcJson *object, TcMapProperties *properties) {
  TcArena *arena = file->reading->arena;
  TcJson list = tc_json_member(object, "properties");
  TC_JSON_EACH (item, &list) {
    /* Before Tiled 1.2, they were the members of an object. */
    TcJson value = item.key ? item : tc_json_member(&item, "value");
    TcSpan span = span_of_member(file, &item, &value);
    *TC_PUSH(arena, *properties) = (TcMapProperty){.name = item.key ? tc_copy(arena, item.key, strlen(item.key) + 1)
                                                                    : tc_tiled_text(file, &item, "name", ""),
                                                   .value = property_text(arena, value),
                                                   .at = span.at,
                                                   .length = span.length};
  }
}
