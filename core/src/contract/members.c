#include "contract/members.h"

#include "contract/scalars.h"
#include "json/writer.h"

static void report_duplicate_key(TcReader *reader, const TcField *field, const TcJson *first, const TcJson *second) {
  TcSourceOffset at = tc_key_of(second->at);
  TcIssue *issue;
  if (!strcmp(first->key, second->key))
    issue = tc_report(reader->issues, TC_DUPLICATE_KEY, at, NULL,
                      "The key %s is written twice, and programs disagree on which counts. Keep one.",
                      TC_QUOTE(first->key));
  else
    issue = tc_report(reader->issues, TC_DUPLICATE_KEY, at, NULL, "%s and %s both give \"%s\". Keep one of them.",
                      TC_QUOTE(first->key), TC_QUOTE(second->key), field->key);
  tc_relate(reader->issues, issue, tc_key_of(first->at), "The first is here.");
}

static void keep_note(TcReader *reader, const TcRecordType *type, const TcJson *object, const TcJson *note) {
  TcNotes *notes = reader->notes;
  int index = tc_map_add(&notes->index_by_record, tc_notes_key(type, object->at), notes->texts.count);
  if (index == TC_NONE) {
    index = notes->texts.count;
    *TC_PUSH(reader->arena, notes->texts) = (TcText){.arena = reader->arena};
  }
  tc_put_value(&notes->texts.items[index], note->key, note);
}

static void pass_over(TcReader *reader, const TcRecordType *type, const TcJson *object, const TcJson *member) {
  if (!tc_is_note_key(member->key))
    tc_report_unknown_key(reader, type, member);
  else if (tc_points_to_file(member->key))
    tc_report(
        reader->issues, TC_UNKNOWN_KEY, tc_key_of(member->at), NULL,
        "%s is only a note, so no file is read for it. List the file under \"include\", at the top of the contract.",
        TC_QUOTE(member->key));
  else if (reader->notes && strcmp(member->key, "$schema") != 0)
    keep_note(reader, type, object, member);
}

static bool is_minute_of_hour(const TcMember *member) {
  double minutes;
  return member->unit == TC_AS_MINUTES &&
         (tc_is_blank(&member->value) || (tc_to_number(&member->value, &minutes) && minutes < 60));
}

/* Settles which of two members gives a field. Returns whether the second's slot is still in use. */
static bool settle(TcReader *reader, const TcField *field, TcMember *first, TcMember *second) {
  bool second_leads = first->is_weak || (second->unit == TC_AS_HOURS && is_minute_of_hour(first));
  if (second_leads && !second->is_weak) {
    TcMember leader = *second;
    *second = *first;
    *first = leader;
  }
  if (first->unit == TC_AS_HOURS && !first->minutes && is_minute_of_hour(second)) {
    first->minutes = second;
    return true;
  }
  if (second->is_weak)
    tc_report(reader->issues, TC_UNKNOWN_KEY, tc_key_of(second->value.at), NULL, "%s has no effect beside %s.",
              TC_QUOTE(second->value.key), TC_QUOTE(first->value.key));
  else if (field->kind != TC_KIND_NOTE)
    report_duplicate_key(reader, field, &first->value, &second->value);
  return false;
}

void tc_match_members(TcReader *reader, const TcRecordType *type, const TcJson *object, TcMembers *members) {
  members->present = 0;
  TcMember *member = members->in_order;
  for (TcJsonWalk walk = tc_json_walk(object); tc_json_next(&walk, &member->value);) {
    int index = tc_match_key(type, member->value.key, &member->unit);
    member->is_weak = index == TC_NONE;
    member->minutes = NULL;
    if (member->is_weak) index = tc_match_weak_key(type, member->value.key);
    if (index != TC_NONE && type->fields[index].if_values)
      index = (int)(tc_field_for_value(type, &type->fields[index], &member->value) - type->fields);
    if (index == TC_NONE) {
      pass_over(reader, type, object, &member->value);
    } else if (!(members->present >> index & 1)) {
      members->present |= (TcFieldMask)1 << index;
      members->by_field[index] = member++;
    } else if (settle(reader, &type->fields[index], members->by_field[index], member)) {
      member++;
    }
    TC_ASSERT(member < members->in_order + TC_MAX_FIELDS);
  }
}
