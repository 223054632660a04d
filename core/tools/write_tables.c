/* Prints what the core's tables say, for the build: `write_tables schema` or `write_tables codes`. */
#include "contract/contract_records.h"
#include "contract/schedule_records.h"
#include "json/result.h"

#include <stdio.h>

enum { MOST_TYPES = 48 };

typedef struct {
  TcText *out;
  TcArena *arena;
  const TcRecordType *types[MOST_TYPES]; /* Those met so far, each of which gets a definition. */
  int type_count;
} Schema;

/* "a scenario's event" gives "scenarioEvent". */
static const char *definition_name(TcArena *arena, const TcRecordType *type) {
  TcText name = {.arena = arena};
  for (const char *c = strchr(type->name, ' ') + 1; *c; c++) {
    if (*c == '\'') {
      c++; /* Drops the s too. */
    } else if (*c == ' ') {
      c++;
      tc_append_char(&name, (char)(*c - 'a' + 'A'));
    } else {
      tc_append_char(&name, tc_lower(*c));
    }
  }
  return tc_text_string(&name);
}

static void put_reference(Schema *schema, const TcRecordType *type) {
  int index = 0;
  while (index < schema->type_count && schema->types[index] != type) index++;
  TC_ASSERT(index < MOST_TYPES);
  if (index == schema->type_count) schema->types[schema->type_count++] = type;
  /* In draft 7 a description beside a $ref would be passed over. */
  tc_put_json(
      schema->out, "allOf",
      tc_arena_format(schema->arena, "[{\"$ref\":\"#/definitions/%s\"}]", definition_name(schema->arena, type)));
}

static void put_names(TcText *out, const TcEnum *choices) {
  tc_open_array(out, "enum");
  for (int i = 0; i < choices->count; i++) tc_put_string(out, NULL, choices->names[i]);
  for (int i = 0; choices->takes_numbers && i < choices->count; i++) tc_put_int(out, NULL, i);
  tc_close_array(out);
}

/* A contract may have names of its own, so the usual ones are offered and any is taken. */
static void put_open_names(TcText *out, const TcEnum *choices) {
  tc_open_array(out, "anyOf");
  tc_open_object(out, NULL);
  put_names(out, choices);
  tc_close_object(out);
  tc_put_json(out, NULL, "{\"type\":\"string\"}");
  tc_close_array(out);
}

static void put_range(TcText *out, const TcRange *range) {
  tc_put_string(out, "type", range->is_whole ? "integer" : "number");
  if (range->min >= -TC_MAX_DAY) tc_put_number(out, "minimum", range->min);
  if (range->max <= TC_MAX_DAY) tc_put_number(out, "maximum", range->max);
}

#define VALUE "{\"anyOf\":[{\"type\":\"number\"},{\"type\":\"string\"}]}"
#define RANGE                                                                                                          \
  "{\"type\":\"object\",\"properties\":{\"min\":{\"type\":\"number\"},\"max\":{\"type\":\"number\"}},"                 \
  "\"additionalProperties\":false}"

static bool takes_own_names(const TcField *field) {
  return field->choices == &tc_weekdays || field->choices == &tc_seasons || tc_takes_own_weather(field);
}

static void put_value_type(Schema *schema, const TcField *field) {
  static const char *const ids = "{\"type\":\"array\",\"items\":{\"type\":\"string\"}}";
  TcText *out = schema->out;
  switch (field->kind) {
  case TC_KIND_ID:
  case TC_KIND_TAG:
  case TC_KIND_TEXT: tc_put_string(out, "type", "string"); break;
  case TC_KIND_NOTE:
  case TC_KIND_DATA: break;
  case TC_KIND_VALUE: tc_put_json(out, "anyOf", "[{\"type\":\"number\"},{\"type\":\"string\"}]"); break;
  case TC_KIND_ASSIGNMENTS:
    tc_put_string(out, "type", "object");
    tc_put_json(out, "additionalProperties", VALUE);
    break;
  case TC_KIND_VARIABLE_TESTS:
    tc_put_string(out, "type", "object");
    tc_put_json(out, "additionalProperties",
                "{\"anyOf\":[" VALUE ",{\"type\":\"array\",\"items\":" VALUE "}," RANGE "]}");
    break;
  case TC_KIND_BOOL:
  case TC_KIND_OPTIONAL_BOOL: tc_put_string(out, "type", "boolean"); break;
  case TC_KIND_INT:
  case TC_KIND_RUN_DAY:
  case TC_KIND_VERSION:
  case TC_KIND_NUMBER: put_range(out, field->range); break;
  case TC_KIND_DATE: put_range(out, &(TcRange){.min = 1, .max = INT32_MAX, .is_whole = true}); break;
  case TC_KIND_TIME:
    tc_put_string(out, "type", "string");
    tc_put_string(out, "pattern",
                  "^(([0-3]?[0-9]|4[0-7]):[0-5][0-9](:00)?|48:00|(0?[1-9]|1[0-2])(:[0-5][0-9])? ?[AaPp][Mm])$");
    break;
  case TC_KIND_ENUM:
  case TC_KIND_SET:
    if (takes_own_names(field))
      put_open_names(out, field->choices);
    else
      put_names(out, field->choices);
    break;
  case TC_KIND_ACTIVITY: put_open_names(out, &tc_built_in_activities); break;
  case TC_KIND_POINT:
    tc_put_string(out, "type", "array");
    tc_append(out, ",\"items\":{\"type\":\"number\"},\"minItems\":2,\"maxItems\":3");
    break;
  case TC_KIND_ID_GROUP:
    tc_put_string(out, "type", "array");
    tc_put_json(out, "items", "{\"type\":\"string\"}");
    break;
  case TC_KIND_ID_MAP:
    tc_put_string(out, "type", "object");
    tc_put_json(out, "additionalProperties", ids);
    break;
  case TC_KIND_NAMED_IDS:
    tc_put_string(out, "type", "object");
    tc_put_json(out, "additionalProperties", "{\"type\":\"string\"}");
    break;
  case TC_KIND_OBJECT: tc_put_string(out, "type", "object"); break;
  case TC_KIND_RECORD: put_reference(schema, field->record_type); break;
  }
}

static void put_default(TcText *out, const TcField *field) {
  if (field->flags & (TC_REQUIRED | TC_IS_LIST) || isnan(field->default_value) || field->default_value == TC_UNSET)
    return;
  bool is_number = field->kind == TC_KIND_INT || field->kind == TC_KIND_RUN_DAY || field->kind == TC_KIND_VERSION ||
                   field->kind == TC_KIND_NUMBER;
  if (is_number) tc_put_number(out, "default", field->default_value);
  if (field->kind == TC_KIND_BOOL) tc_put_bool(out, "default", field->default_value != 0);
  if (field->kind == TC_KIND_ENUM && field->default_value >= 0)
    tc_put_string(out, "default", field->choices->names[(int)field->default_value]);
}

static void put_field(Schema *schema, const TcField *field) {
  TcText *out = schema->out;
  bool is_list = tc_holds_many(field);
  tc_open_object(out, field->key);
  tc_put_string(out, "description", field->doc);
  put_default(out, field);
  if (is_list) {
    tc_put_string(out, "type", "array");
    tc_open_object(out, "items");
  }
  put_value_type(schema, field);
  if (is_list) tc_close_object(out);
  tc_close_object(out);
}

/* At the top, for a file that is one NPC's schedule. */
static void put_schedule_part_fields(Schema *schema) {
  for (const TcField *field = tc_schedule_type.fields; field < tc_schedule_type.fields + tc_schedule_type.field_count;
       field++) {
    if (field->ids == TC_NPC_IDS) continue;
    TcField top_field = *field;
    top_field.doc = tc_arena_format(schema->arena, "In a part that is one NPC's schedule: %s", field->doc);
    put_field(schema, &top_field);
  }
}

static void put_record_type(Schema *schema, const TcRecordType *type) {
  TcText *out = schema->out;
  const TcField *shorthand = tc_field_with(type, TC_SHORTHAND);
  tc_put_json(out, "type", shorthand && shorthand->kind == TC_KIND_TEXT ? "[\"object\",\"string\"]" : "\"object\"");
  tc_open_object(out, "properties");
  for (int i = 0; i < type->field_count; i++) put_field(schema, &type->fields[i]);
  if (type == &tc_contract_type) put_schedule_part_fields(schema);
  tc_close_object(out);
  tc_open_array(out, "required");
  for (int i = 0; i < type->field_count; i++)
    if (type->fields[i].flags & TC_REQUIRED && !type->fields[i].unless) tc_put_string(out, NULL, type->fields[i].key);
  tc_close_array(out);
  for (const TcField *field = type->fields; field < type->fields + type->field_count; field++)
    if (field->unless)
      tc_put_json(out, "anyOf",
                  tc_arena_format(schema->arena, "[{\"required\":[\"%s\"]},{\"required\":[\"%s\"]}]", field->key,
                                  field->unless));
  tc_put_json(out, "patternProperties", "{\"^([$_]|x-)|^(name|description|notes)$\":{}}");
  tc_put_bool(out, "additionalProperties", false);
}

static void write_schema(TcCall *call, void *arguments) {
  (void)arguments;
  Schema schema = {.out = &call->out, .arena = &call->arena};
  tc_open_object(schema.out, NULL);
  tc_put_string(schema.out, "$schema", "http://json-schema.org/draft-07/schema#");
  tc_put_string(schema.out, "title", "Townclock contract");
  tc_put_string(schema.out, "description",
                "A town's NPCs and their schedules, or a part of one, in the clean spelling. Townclock itself reads "
                "other spellings too.");
  /* VS Code's own keywords. Without them it marks comments and trailing commas as errors. */
  tc_put_bool(schema.out, "allowComments", true);
  tc_put_bool(schema.out, "allowTrailingCommas", true);
  put_record_type(&schema, &tc_contract_type);
  tc_open_object(schema.out, "definitions");
  for (int i = 0; i < schema.type_count; i++) {
    tc_open_object(schema.out, definition_name(schema.arena, schema.types[i]));
    put_record_type(&schema, schema.types[i]);
    tc_close_object(schema.out);
  }
  tc_close_object(schema.out);
}

static int print_schema(void) {
  static const TcOperation operation = TC_OPERATION(write_schema, "");
  TcResult result = tc_perform(NULL, &operation, NULL);
  bool is_printed = result.valid && puts(result.json) >= 0;
  tc_result_free(&result);
  return !is_printed;
}

static int print_codes(void) {
  for (TcCode code = 0; code < TC_CODE_COUNT; code++)
    printf("%c{\"code\":\"%s\",\"severity\":\"%s\"}\n", code ? ',' : '[', tc_code_name(code),
           tc_severity_name(tc_code_severity(code)));
  return puts("]") < 0;
}

int main(int argc, char **argv) { return argc == 2 && !strcmp(argv[1], "codes") ? print_codes() : print_schema(); }
