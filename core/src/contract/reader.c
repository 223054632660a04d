#include "contract/reader.h"

bool tc_field_is_faulty(const TcReader *reader, const void *member) {
  return tc_mask_has_member(reader->last.faulty_fields, reader->last.type, reader->last.record, member);
}

bool tc_field_is_given(const TcReader *reader, const void *member) {
  return tc_mask_has_member(reader->last.given_fields, reader->last.type, reader->last.record, member);
}

static const char *describe_value(TcPhrase *phrase, const TcJson *value) {
  switch (value->type) {
  case TC_JSON_STRING: return tc_quote(phrase, value->string);
  case TC_JSON_NUMBER: return isfinite(value->number) ? tc_number_phrase(phrase, value->number) : "too large a number";
  case TC_JSON_BOOLEAN: return value->number != 0 ? "true" : "false";
  case TC_JSON_ARRAY: return "a list";
  case TC_JSON_OBJECT: return "an object";
  default: return "null";
  }
}

TcIssue *tc_report_invalid(TcReader *reader, const char *key, const TcJson *value, const char *expected) {
  bool is_item_of_list = key && !value->key;
  return tc_report(reader->issues, TC_INVALID_VALUE, value->at, NULL, "%s must be %s, but %s is %s.",
                   key ? TC_QUOTE(key) : "This", expected, is_item_of_list ? "this" : "it",
                   describe_value(&(TcPhrase){0}, value));
}

void tc_finish_npc_part(TcReader *reader, void *record) {
  (void)record;
  if (reader->has_npc_part) return;
  reader->has_npc_part = true;
  reader->first_npc_issue = reader->last.first_issue;
}

void tc_name_npc(TcReader *reader, TcNpc *npc, int first_issue) {
  if (!npc->id.symbol) npc->id = npc->schedule.npc_id.symbol ? npc->schedule.npc_id : npc->registry.npc_id;
  for (int i = first_issue; i < reader->issues->list.count; i++) reader->issues->list.items[i]->npc = npc->id.symbol;
  reader->has_npc_part = false;
}
