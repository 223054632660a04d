#include "contract/variables.h"

#include "base/phrases.h"
#include "contract/contract_records.h"
#include "contract/references.h"

#include <math.h>

static bool has_values_in_place_of_declarations(const TcContract *contract) {
  return contract->request.variables.count && !contract->variables.at && !contract->has_unread_part;
}

void tc_define_variables(TcReader *reader, TcContract *contract) {
  if (has_values_in_place_of_declarations(contract))
    tc_report(
        reader->issues, TC_UNKNOWN_REFERENCE, contract->request.variables.at, NULL,
        "This gives variables a value each, but none is declared. List all the values of each under \"variables\", as "
        "in { \"quest\": [0, 10] }. Beside that, a request's values go under \"variableValues\".");
  TC_CHECK_UNIQUE_IDS(reader, contract->variables, "variable");
  for (int i = 0; i < contract->variables.count; i++)
    if (contract->variables.items[i].id.symbol)
      tc_map_add(&contract->variable_by_id, tc_address_key(contract->variables.items[i].id.symbol), i);
}

const TcVariable *tc_find_variable(const TcContract *contract, const TcSymbol *id) {
  int index = tc_map_get(&contract->variable_by_id, tc_address_key(id));
  return index == TC_NONE ? NULL : &contract->variables.items[index];
}

/* A name is matched as an enum's is, so an exact match comes first. */
static const TcValue *find_value(const TcVariable *variable, const TcValue *wanted) {
  const TcValue *found = NULL;
  TC_EACH (const TcValue, value, variable->values) {
    if (value->name.symbol == wanted->name.symbol) return value;
    bool are_names = isnan(value->number) && isnan(wanted->number);
    if (!found && are_names && tc_same_word(value->name.symbol->text, wanted->name.symbol->text)) found = value;
  }
  return found;
}

static void report_unknown_variable(TcReader *reader, TcName id) {
  const TcContract *contract = reader->contract;
  if (contract->has_unread_part || tc_top_field_is_faulty(contract, &contract->variables) ||
      has_values_in_place_of_declarations(contract))
    return;
  TcGuess guess = {.word = id.symbol->text};
  TC_EACH (const TcVariable, variable, contract->variables) {
    if (!variable->id.symbol) return; /* It may be the one that is meant. */
    if (tc_should_suggest(reader->issues)) tc_guess_consider(&guess, variable->id.symbol->text);
  }
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, id.at, NULL,
                             "The contract's \"variables\" do not declare %s.", TC_QUOTE_ID(id.symbol));
  tc_suggest(reader->issues, issue, &guess);
}

static void report_unknown_value(TcReader *reader, const TcVariable *variable, const TcValue *wanted) {
  enum { MOST_LISTED = 12 };
  if (variable->record.is_invalid) return;
  TcText listed = {.arena = reader->issues->arena};
  TcGuess guess = {.word = wanted->name.symbol->text};
  for (int i = 0; i < variable->values.count && (i < MOST_LISTED || tc_should_suggest(reader->issues)); i++) {
    const TcValue *value = &variable->values.items[i];
    if (isnan(value->number)) tc_guess_consider(&guess, value->name.symbol->text);
    if (i >= MOST_LISTED) continue;
    tc_append_separator(&listed, i, variable->values.count, "and");
    tc_append(&listed, TC_ID(value->name.symbol));
  }
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, wanted->name.at, NULL,
                             "The variable %s has no value %s. It has %s%s.", TC_QUOTE_ID(variable->id.symbol),
                             TC_QUOTE_ID(wanted->name.symbol), tc_text_string(&listed),
                             variable->values.count > MOST_LISTED ? " and others" : "");
  tc_relate(reader->issues, issue, variable->values.at, "Its values are listed here.");
  tc_suggest(reader->issues, issue, &guess);
}

static void check_can_pass(TcReader *reader, const TcVariable *variable, const TcVariableTest *test) {
  TC_EACH (const TcValue, value, variable->values) {
    if (tc_passes_test(test, value)) return;
  }
  TcIssue *issue = tc_report(reader->issues, TC_EMPTY_CONDITION, test->values.at, NULL,
                             "This allows no value of %s, so it never holds.", TC_QUOTE_ID(variable->id.symbol));
  tc_relate(reader->issues, issue, variable->values.at, "Its values are listed here.");
}

bool tc_resolve_variable_test(TcReader *reader, TcVariableTest *test) {
  const TcVariable *variable = tc_find_variable(reader->contract, test->key.symbol);
  if (!variable) report_unknown_variable(reader, test->key);
  if (!variable || variable->record.is_invalid) return false;
  bool is_valid = true;
  TC_EACH (TcValue, value, test->values) {
    const TcValue *declared = find_value(variable, value);
    if (declared)
      value->name.symbol = declared->name.symbol;
    else
      report_unknown_value(reader, variable, value);
    is_valid &= declared != NULL;
  }
  test->variable = (int)(variable - reader->contract->variables.items);
  if (is_valid) check_can_pass(reader, variable, test);
  return is_valid;
}

void tc_match_assignment(const TcContract *contract, TcAssignment *assignment) {
  const TcVariable *variable = tc_find_variable(contract, assignment->key.symbol);
  assignment->variable = variable ? (int)(variable - contract->variables.items) : TC_NONE;
  assignment->declared = variable ? find_value(variable, &assignment->value) : NULL;
}

void tc_resolve_assignments(TcReader *reader, TcAssignments assignments) {
  TC_EACH (TcAssignment, assignment, assignments) {
    tc_match_assignment(reader->contract, assignment);
    if (assignment->variable == TC_NONE)
      report_unknown_variable(reader, assignment->key);
    else if (!assignment->declared)
      report_unknown_value(reader, &reader->contract->variables.items[assignment->variable], &assignment->value);
  }
}
