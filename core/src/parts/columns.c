#include "parts/columns.h"

#include "contract/contract_records.h"
#include "contract/keys.h"
#include "contract/npc_records.h"
#include "contract/schedule_records.h"

const TcRecordType *tc_row_type(TcTableKind kind) {
  if (kind == TC_TABLE_BLOCKS) return &tc_block_type;
  if (kind == TC_TABLE_VARIANTS) return &tc_variant_type;
  return tc_field_named(&tc_contract_type, tc_table_kinds.names[kind])->record_type;
}

static const char *spell_out(TcTableKind kind, const char *header) {
  static const char *const short_headers[][2] = {{"npc", "npcId"},
                                                 {"location", "locationId"},
                                                 {"place", "locationId"},
                                                 {"variant", "variantId"},
                                                 {"routine", "routineId"}};
  static const char *const block_headers[][2] = {
      {"from", "start"}, {"time", "start"}, {"to", "end"}, {"day", "days"}, {"locations", "locationIds"}};
  for (int i = 0; i < TC_COUNT(short_headers); i++)
    if (tc_same_word(header, short_headers[i][0])) return short_headers[i][1];
  for (int i = 0; i < TC_COUNT(block_headers) && kind == TC_TABLE_BLOCKS; i++)
    if (tc_same_word(header, block_headers[i][0])) return block_headers[i][1];
  return header;
}

/* The record whose fields a row of this kind may give at a level around its own; or NULL. */
static const TcRecordType *outer_type(TcTableKind kind, TcLevel level) {
  bool is_in_schedule = kind == TC_TABLE_BLOCKS || kind == TC_TABLE_VARIANTS;
  if (level == TC_LEVEL_VARIANT) return kind == TC_TABLE_BLOCKS ? &tc_variant_type : NULL;
  if (level == TC_LEVEL_SCHEDULE) return is_in_schedule || kind == TC_TABLE_NPCS ? &tc_schedule_type : NULL;
  return is_in_schedule ? &tc_npc_type : NULL;
}

static TcColumn match_outer(TcArena *arena, TcTableKind kind, const char *path) {
  /* A block has these keys too. */
  static const struct {
    const char *header, *key;
    TcLevel level;
  } prefixed[] = {{.header = "variantPriority", .key = "priority", .level = TC_LEVEL_VARIANT},
                  {.header = "variantAbsent", .key = "absent", .level = TC_LEVEL_VARIANT},
                  {.header = "npcData", .key = "data", .level = TC_LEVEL_NPC}};
  for (int i = 0; i < TC_COUNT(prefixed) && kind == TC_TABLE_BLOCKS; i++)
    if (tc_same_word(path, prefixed[i].header))
      return (TcColumn){.path = prefixed[i].key,
                        .field = tc_field_named(outer_type(kind, prefixed[i].level), prefixed[i].key),
                        .level = prefixed[i].level};
  /* The NPC comes before its schedule, as both have an "npcId". */
  static const TcLevel levels[] = {TC_LEVEL_VARIANT, TC_LEVEL_NPC, TC_LEVEL_SCHEDULE};
  for (int i = 0; i < TC_COUNT(levels); i++) {
    const TcRecordType *type = outer_type(kind, levels[i]);
    const TcField *field = type ? tc_field_at_path(arena, type, path) : NULL;
    bool holds_other_rows = field && field->kind == TC_KIND_RECORD && field->flags & TC_IS_LIST &&
                            field->record_type != &tc_when_type && kind != TC_TABLE_NPCS;
    if (field && !holds_other_rows) return (TcColumn){.path = path, .field = field, .level = levels[i]};
  }
  return (TcColumn){.is_unknown = true};
}

/* So that a bundle has it in the standard spelling. */
static const char *note_key(const char *header) {
  static const char *const keys[] = {"name", "description", "notes"};
  for (int i = 0; i < TC_COUNT(keys); i++)
    if (tc_equal_ignoring_case(header, keys[i])) return keys[i];
  return header;
}

bool tc_is_condition_path(const char *path) {
  const char *rest = tc_after_word(path, "when");
  return rest && (!*rest || *rest == '.');
}

TcColumn tc_match_column(TcArena *arena, const TcReadingOptions *options, TcTableKind kind, const char *header) {
  const char *path = tc_our_key(options, header);
  if (!path) return (TcColumn){0};
  if (*path != '_') path = spell_out(kind, path);
  if (kind == TC_TABLE_BLOCKS && tc_is_condition_path(path)) return match_outer(arena, kind, path);
  const char *unprefixed = kind == TC_TABLE_BLOCKS ? tc_after_word(path, "block") : NULL;
  if (unprefixed && tc_is_condition_path(unprefixed)) path = unprefixed;
  const TcField *field = tc_field_at_path(arena, tc_row_type(kind), path);
  if (!field && tc_is_note_key(path)) return (TcColumn){.path = note_key(path)};
  return field ? (TcColumn){.path = path, .field = field} : match_outer(arena, kind, path);
}

/* A table is of a kind only if it has one of these columns, or a default for it. */
static const char *const telling_keys[TC_TABLE_KIND_COUNT][4] = {
    [TC_TABLE_BLOCKS] = {"start", "end", "durationMinutes", "durationHours"},
    [TC_TABLE_VARIANTS] = {"variantId", "mode", "chance"},
    [TC_TABLE_NPCS] = {"npcId", "schedule", "routineId", "places"},
    [TC_TABLE_ROUTINES] = {"routineId"},
    [TC_TABLE_LOCATIONS] = {"bindingType"},
    [TC_TABLE_WAYPOINTS] = {"waypointId"},
    [TC_TABLE_ROUTES] = {"minutes", "oneWay", "closed"},
    [TC_TABLE_WEATHER_RULES] = {"ruleId", "response"},
    [TC_TABLE_ACTIVITIES] = {"activity", "activityTag", "behaviorTag"},
    [TC_TABLE_EXPECTATIONS] = {"expectationId"},
    [TC_TABLE_SCENARIOS] = {"scenarioId", "startDay"},
    [TC_TABLE_VARIABLES] = {"variableId"},
    [TC_TABLE_WEATHER_TYPES] = {"like"},
};

static bool is_telling(TcTableKind kind, const TcField *field) {
  for (int i = 0; i < TC_COUNT(telling_keys[kind]) && telling_keys[kind][i]; i++)
    if (!strcmp(field->key, telling_keys[kind][i])) return true;
  return false;
}

static bool has_telling_default(const TcReadingOptions *options, TcTableKind kind) {
  const TcRecordType *type = tc_row_type(kind);
  for (const TcField *field = type->fields; field < type->fields + type->field_count; field++)
    if (!(field->flags & TC_OWN_ID) && is_telling(kind, field) && tc_default_for(options, field).type != TC_JSON_ABSENT)
      return true;
  return false;
}

static TcTableFit fit_kind(TcArena *scratch, const TcReadingOptions *options, TcTableKind kind, const TcJson *headers) {
  TcArenaMark mark = tc_arena_mark(scratch);
  TcTableFit fit = {.kind = (int)kind, .is_told = has_telling_default(options, kind)};
  TC_JSON_EACH (header, headers) {
    TcColumn column = tc_match_column(scratch, options, kind, header.string);
    if (!column.field || column.field->kind == TC_KIND_NOTE) continue;
    fit.known++;
    /* "id" could be any record's. */
    fit.is_told |= is_telling(kind, column.field) && !tc_same_word(column.path, "id");
  }
  tc_arena_rewind(scratch, mark);
  return fit;
}

TcTableFit tc_fit_table(TcArena *scratch, const TcReadingOptions *options, int into, const TcJson *headers) {
  if (into != TC_NONE)
    return (TcTableFit){
        .kind = into, .known = fit_kind(scratch, options, (TcTableKind)into, headers).known, .is_told = true};
  TcTableFit best = {.kind = TC_NONE};
  int most_known = 0;
  for (TcTableKind kind = 0; kind < TC_TABLE_KIND_COUNT; kind++) {
    TcTableFit fit = fit_kind(scratch, options, kind, headers);
    /* "from" and "to" are a block's times too, but a block needs more than those. */
    bool is_bare_route = kind == TC_TABLE_ROUTES && fit.known == 2 && tc_json_count(headers) == 2 &&
                         tc_default_for(options, tc_field_named(&tc_block_type, "activity")).type == TC_JSON_ABSENT;
    if (is_bare_route) return (TcTableFit){.kind = (int)kind, .known = 2, .is_told = true, .most_known = 2};
    most_known = tc_max(most_known, fit.known);
    bool is_better = fit.known > best.known || (fit.known && fit.known == best.known && !best.is_told);
    if (fit.is_told ? is_better : kind == TC_TABLE_BLOCKS && fit.known >= 3) best = fit;
  }
  best.most_known = most_known;
  return best;
}
