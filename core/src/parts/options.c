#include "parts/options.h"

#include "contract/contract_records.h"
#include "contract/keys.h"

/* Whether a record of this type, or any inside it, has the key. Until one does, `guess` gets the nearest. */
static bool is_key_within(const TcRecordType *type, TcGuess *guess) {
  if (tc_field_spelt(type, guess->word)) return true;
  for (const TcField *field = type->fields; field < type->fields + type->field_count; field++) {
    tc_guess_consider(guess, field->key);
    if (field->record_type && field->record_type != type && is_key_within(field->record_type, guess)) return true;
  }
  return false;
}

static void check_our_keys(TcReader *reader, const TcJson *object) {
  TC_JSON_EACH (member, object) {
    TcGuess guess = {.word = member.key};
    if (tc_is_note_key(member.key) || is_key_within(&tc_contract_type, &guess)) continue;
    TcIssue *issue = tc_report(
        reader->issues, TC_UNKNOWN_KEY, tc_key_of(member.at), NULL,
        "No record has the key %s, so it has no effect. This takes our own keys, such as \"locationId\", and no dots.",
        TC_QUOTE(member.key));
    tc_suggest(reader->issues, issue, &guess);
  }
}

static void check_members(TcReader *reader, const TcJson *object, TcJsonType type, const char *expected) {
  TC_JSON_EACH (member, object) {
    if (member.type != type && member.type != TC_JSON_NULL && !tc_is_note_key(member.key))
      tc_report_invalid(reader, member.key, &member, expected);
  }
}

const TcReadingOptions *tc_chain_options(TcReader *reader, TcReadingOptions *options, const TcReadingOptions *outer) {
  if (!options->field_names.at && !options->value_names.at && !options->defaults.at && options->dialect == TC_NONE)
    return outer;
  check_members(reader, &options->field_names, TC_JSON_STRING, "one of our keys, or null to pass it over");
  check_members(reader, &options->value_names, TC_JSON_OBJECT, "an object from their values to ours");
  check_our_keys(reader, &options->value_names);
  check_our_keys(reader, &options->defaults);
  options->outer = outer;
  return options;
}
