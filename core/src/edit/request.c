#include "edit/request.h"

#include "contract/keys.h"
#include "contract/read.h"
#include "contract/record.h"
#include "json/build.h"

static const char *const edit_kinds[] = {"setBlock", "copyBlock", "splitBlock", "removeBlock", "addBlock",
                                         "addNpc",   "addPlace",  "addRoute",   "movePlace",   "rename"};
static const char *const id_kinds[] = {"npc",  "place",    "routine",  "block",       "variant",
                                       "flag", "variable", "activity", "weatherType", "ownPlace"};
static const char *const scopes[] = {"npc", "routine"};
const TcEnum tc_id_kinds = {.names = id_kinds, .count = TC_COUNT(id_kinds)};

static const TcRange minute_range = {.min = -2 * TC_DAY, .max = 3 * TC_DAY, .is_whole = true};
static const TcRange route_minutes_range = {.min = 1, .max = TC_MAX_ROUTE_MINUTES, .is_whole = true};

#define RECORD TcEdit
#define ID_FIELD(key, member) TC_FIELD(key, member, ID, .flags = TC_KEEPS_NONE)
#define INT_FIELD(key, member, allowed) TC_FIELD(key, member, INT, .range = &(allowed), .default_value = TC_UNSET)
#define ENUM_FIELD(key, member, names) TC_FIELD(key, member, ENUM, .choices = (names), .default_value = TC_NONE)
#define SWITCH_FIELD(key, member) TC_FIELD(key, member, OPTIONAL_BOOL, .flags = 0)
static const TcEnum kind_names = {.names = edit_kinds, .count = TC_COUNT(edit_kinds)};
const TcEnum tc_edit_scopes = {.names = scopes, .count = TC_COUNT(scopes)};
static const TcField fields[] = {
    ENUM_FIELD("kind", kind, &kind_names),
    ID_FIELD("npcId", npc_id),
    ID_FIELD("variantId", variant_id),
    ID_FIELD("blockId", block_id),
    ID_FIELD("routineId", routine_id),
    ID_FIELD("locationId", location_id),
    ENUM_FIELD("scope", scope, &tc_edit_scopes),
    ENUM_FIELD("onlyOn", only_on, &tc_weekdays),
    INT_FIELD("start", start, minute_range),
    INT_FIELD("end", end, minute_range),
    INT_FIELD("at", split_at, minute_range),
    INT_FIELD("priority", priority, tc_any_int),
    SWITCH_FIELD("arriveBy", arrive_by),
    SWITCH_FIELD("teleport", teleports),
    SWITCH_FIELD("ignoreWeather", ignores_weather),
    SWITCH_FIELD("absent", is_absent),
    ID_FIELD("activity", activity),
    TC_FIELD("days", days, SET, .choices = &tc_weekdays),
    TC_FIELD("name", name, NOTE, .flags = 0),
    TC_FIELD("places", places, NAMED_IDS, .flags = 0),
    ID_FIELD("copyOf", copy_of),
    ID_FIELD("ownerNpcId", owner),
    ID_FIELD("area", area),
    ID_FIELD("from", from),
    ID_FIELD("to", to),
    ID_FIELD("id", id),
    ENUM_FIELD("bindingType", binding_type, &tc_binding_types),
    SWITCH_FIELD("indoor", indoor),
    INT_FIELD("minutes", minutes, route_minutes_range),
    SWITCH_FIELD("oneWay", one_way),
    TC_FIELD("position", position, POINT, .flags = 0),
    ENUM_FIELD("of", id_kind, &tc_id_kinds),
    TC_FIELD("file", file, TEXT, .flags = 0),
    TC_FIELD("sheet", sheet, TEXT, .flags = 0),
    INT_FIELD("line", line, tc_count_range),
    INT_FIELD("column", column, tc_count_range),
};
static const TcRecordType edit_type = TC_RECORD_TYPE("an edit", fields, NULL);
#undef RECORD

enum { MOST_REQUIRED = 5 };
static const char *const required_keys[][MOST_REQUIRED] = {
    [TC_SET_BLOCK] = {"npcId", "blockId"},
    [TC_COPY_BLOCK] = {"npcId", "blockId"},
    [TC_SPLIT_BLOCK] = {"npcId", "blockId", "at"},
    [TC_REMOVE_BLOCK] = {"npcId", "blockId"},
    [TC_ADD_BLOCK] = {"npcId", "start", "end", "activity", "locationId"},
    [TC_ADD_NPC] = {"npcId"},
    [TC_ADD_PLACE] = {"locationId", "bindingType"},
    [TC_ADD_ROUTE] = {"from", "to"},
    [TC_MOVE_PLACE] = {"locationId", "position"},
    [TC_RENAME] = {"of", "id", "to"},
};

static void require(TcReader *reader, const TcEdit *edit, const char *key) {
  if (!tc_field_is_given(reader, (const char *)edit + tc_field_named(&edit_type, key)->offset))
    tc_report(reader->issues, TC_MISSING_FIELD, edit->record.at, NULL, "\"%s\" is missing, and this needs it.", key);
}

/* The contract gives only the weekdays, which no edit changes. Its symbols would not outlast the reading. */
static bool open_argument(TcDraft *draft, TcInput input, TcExtraDocument *document) {
  bool is_json =
      tc_open_extra_document(document, &draft->call->arena, &draft->call->issues, draft->contract, input, "argument");
  document->reader.symbols->parent = NULL;
  return is_json;
}

static void read_edit(TcReader *reader, const TcJson *value, TcEdit *edit) {
  if (!tc_read_record(reader, &edit_type, value, edit)) return;
  require(reader, edit, "kind");
  for (int i = 0; edit->kind != TC_NONE && i < MOST_REQUIRED && required_keys[edit->kind][i]; i++)
    require(reader, edit, required_keys[edit->kind][i]);
  edit->has_days = edit->days.at || tc_json_member(value, "days").type == TC_JSON_NULL;
  if (edit->days.at && !edit->days.members && !tc_field_is_faulty(reader, &edit->days))
    tc_report(reader->issues, TC_INVALID_VALUE, edit->days.at, NULL, "A block needs at least one day.");
}

bool tc_read_edits(TcDraft *draft, TcInput input, TcEdits *edits) {
  TcExtraDocument document;
  if (!open_argument(draft, input, &document)) return false;
  draft->edit_at = document.root.at;
  if (document.root.type != TC_JSON_ARRAY) return TC_REFUSE(draft, TC_INVALID_VALUE, "The edits must be a list.");
  if (tc_json_count(&document.root) > TC_MAX_EDITS)
    return TC_REFUSE(draft, TC_LIMIT_EXCEEDED, "There are more than the limit of 2,000 edits.");
  TC_JSON_EACH (value, &document.root) {
    TcEdit *edit = TC_PUSH(&draft->call->arena, *edits);
    *edit = (TcEdit){0};
    read_edit(&document.reader, &value, edit);
  }
  return !tc_is_refused(draft);
}

bool tc_read_id_query(TcDraft *draft, TcInput input, TcEdit *query) {
  TcExtraDocument document;
  if (!open_argument(draft, input, &document)) return false;
  /* An issue or a span will do as a position, so other keys are passed over. */
  TcJson known = document.root;
  if (known.type == TC_JSON_OBJECT) {
    known = tc_new_object(&draft->call->arena, known.at);
    TC_JSON_EACH (member, &document.root) {
      if (tc_field_spelt(&edit_type, member.key)) tc_json_add(&draft->call->arena, &known, member.key, member);
    }
  }
  if (!tc_read_record(&document.reader, &edit_type, &known, query)) return false;
  require(&document.reader, query, query->id.symbol ? "of" : "line");
  if (!query->id.symbol) require(&document.reader, query, "column");
  return !tc_is_refused(draft);
}

const TcNpc *tc_edited_npc(TcDraft *draft, const char *id) {
  const TcSymbol *symbol = tc_draft_symbol(draft, id);
  if (symbol && symbol->npc != TC_NONE) return &draft->contract->npcs.items[symbol->npc];
  tc_report_refusal(draft, TC_UNKNOWN_REFERENCE, "There is no NPC %s.", TC_QUOTE(id));
  return NULL;
}

static const TcRoutine *find_routine(const TcContract *contract, const TcSymbol *id) {
  TC_EACH (const TcRoutine, routine, contract->routines) {
    if (id && routine->id.symbol == id) return routine;
  }
  return NULL;
}

const TcRoutine *tc_edited_routine(TcDraft *draft, const char *id) {
  const TcRoutine *routine = find_routine(draft->contract, tc_draft_symbol(draft, id));
  if (!routine) tc_report_refusal(draft, TC_UNKNOWN_REFERENCE, "There is no routine %s.", TC_QUOTE(id));
  return routine;
}

const TcRoutine *tc_routine_of(const TcContract *contract, const TcNpc *npc) {
  return find_routine(contract, npc->schedule.routine_id.symbol);
}

bool tc_is_routines_variant(const TcRoutine *routine, const TcVariant *variant) {
  for (int i = 0; routine && i < routine->variants.count; i++)
    if (routine->variants.items[i].record.at == variant->record.at) return true;
  return false;
}
