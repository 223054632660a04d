#include "contract/read.h"

#include "json/encoding.h"

static bool parse(TcDocument *document, TcArena *text_arena, TcArena *json_arena, TcIssues *issues, TcSource *source,
                  TcInput input) {
  return tc_decode_source(text_arena, issues, source, input) && tc_parse_document(document, json_arena, issues, source);
}

/* What a member at the top is read into, or NULL. */
static const void *target_of(const TcContract *contract, const TcJson *member) {
  TcTimeUnit unit;
  int index = tc_match_key(&tc_contract_type, member->key, 0, &unit);
  return index == TC_NONE ? NULL : (const char *)contract + tc_contract_type.fields[index].offset;
}

static void report_other_json(TcIssues *issues, const TcJson *root, const TcGuess *guess) {
  if (root->type == TC_JSON_STRING)
    tc_report(issues, TC_NOT_A_CONTRACT, root->at, NULL, "A contract is a JSON object, but this is %s.",
              TC_QUOTE(root->string));
  else
    tc_suggest(issues,
               tc_report(issues, TC_NOT_A_CONTRACT, root->at, NULL,
                         "This is not a contract, which is a JSON object with \"npcs\", or with the \"schedule\" or "
                         "\"entity\" of one NPC."),
               guess);
}

/* What must hold before anything is read: nothing else is worth saying about some other file, or a later format. */
static bool is_readable(TcReader *reader, const TcContract *contract) {
  const TcJson *root = &reader->document->root;
  bool has_cast = false;
  TcGuess guess = {0};
  TcJson member;
  for (TcJsonWalk walk = tc_json_walk(root); root->type == TC_JSON_OBJECT && tc_json_next(&walk, &member);) {
    double version;
    if (tc_is_blank(&member)) continue;
    const void *target = target_of(contract, &member);
    if (target == &contract->format_version && tc_to_number(&member, &version) && version >= TC_FORMAT_VERSION + 1)
      return tc_read_number(reader, &tc_contract_type.fields[0], &member, &tc_version_range, &version);
    bool is_npcs = target == &contract->npcs;
    if (is_npcs && member.type == TC_JSON_ARRAY && tc_json_count(&member) > TC_MAX_NPCS)
      return !tc_report(reader->issues, TC_LIMIT_EXCEEDED, tc_key_of(member.at), NULL,
                        "There are %d NPCs, and the limit is 100,000. Split the town into several contracts.",
                        tc_json_count(&member));
    has_cast |= is_npcs || target == &contract->top_level_npc.schedule || target == &contract->top_level_npc.entity;
    if (has_cast || guess.best) continue;
    guess.word = member.key;
    tc_guess_consider(&guess, "npcs");
    tc_guess_consider(&guess, "schedule");
  }
  if (!has_cast) report_other_json(reader->issues, root, &guess);
  return has_cast;
}

static void set_built_ins(TcContract *contract) {
  TcCalendar *calendar = &contract->calendar;
  calendar->weekday_count = tc_weekdays.count;
  calendar->season_count = tc_seasons.count;
  memcpy(calendar->weekdays, tc_weekdays.names, sizeof(const char *) * (size_t)tc_weekdays.count);
  memcpy(calendar->seasons, tc_seasons.names, sizeof(const char *) * (size_t)tc_seasons.count);
  for (int i = 0; i < tc_built_in_activities.count; i++) tc_add_activity(contract, tc_built_in_activities.names[i]);
}

static void adopt_only_npc(TcReader *reader, TcContract *contract) {
  TcNpc *npc = &contract->top_level_npc;
  if (contract->npcs.at) {
    TcSourceOffset stray = npc->schedule.record.at ? npc->schedule.record.at : npc->registry.record.at;
    if (stray)
      tc_report(reader->issues, TC_UNKNOWN_KEY, tc_key_of(stray), NULL,
                "Beside \"npcs\", this belongs to no NPC and has no effect. Move it into one of them.");
    return;
  }
  npc->record.at = contract->record.at;
  npc->id = contract->request.npc_id;
  tc_name_npc(reader, npc, reader->first_npc_issue ? reader->first_npc_issue - 1 : INT32_MAX);
  if (!npc->id.symbol && npc->schedule.record.at && !tc_top_field_is_faulty(contract, &contract->request.npc_id))
    tc_report(reader->issues, TC_MISSING_FIELD, npc->schedule.record.at, NULL,
              "\"npcId\" is missing: the NPC needs one, in its schedule or beside it.");
  contract->npcs.items = npc;
  contract->npcs.count = 1;
}

TcContract *tc_read_contract(TcArena *arena, TcIssues *issues, TcInput input, const char *document_name) {
  TcContract *contract = TC_NEW(arena, TcContract, 1);
  contract->source.document = document_name;
  contract->symbols.arena = contract->activity_by_word.arena = contract->own_locations.arena = arena;
  TcArena *json_arena = tc_arena_child(issues->arena);
  TcDocument document;
  TcReader reader = {.arena = arena,
                     .scratch = tc_arena_child(json_arena),
                     .symbols = &contract->symbols,
                     .issues = issues,
                     .document = &document,
                     .contract = contract};
  if (!parse(&document, arena, json_arena, issues, &contract->source, input) || !is_readable(&reader, contract))
    return NULL;

  set_built_ins(contract);
  tc_read_record(&reader, &tc_contract_type, &document.root, contract);
  contract->faulty_fields = reader.faulty_fields;
  adopt_only_npc(&reader, contract);
  tc_resolve_contract(&reader, contract);
  tc_arena_free(json_arena);
  return contract;
}

bool tc_open_extra_document(TcExtraDocument *extra, TcArena *arena, TcIssues *issues, const TcContract *contract,
                            TcInput input, const char *document_name) {
  TcSource *source = TC_NEW(issues->arena, TcSource, 1);
  source->document = document_name;
  TcSymbols *symbols = TC_NEW(arena, TcSymbols, 1);
  *symbols = (TcSymbols){.arena = arena, .parent = &contract->symbols};
  extra->reader = (TcReader){.arena = arena,
                             .scratch = tc_arena_child(issues->arena),
                             .symbols = symbols,
                             .issues = issues,
                             .document = &extra->document,
                             .contract = contract};
  return parse(&extra->document, issues->arena, issues->arena, issues, source, input);
}

static const TcScenario *find_scenario(TcReader *reader, const TcJson *id) {
  const TcContract *contract = reader->contract;
  TcText known = {.arena = reader->scratch};
  TcGuess guess = {.word = id->string};
  int listed = 0;
  TC_EACH (const TcScenario, scenario, contract->scenarios) {
    if (!scenario->id.symbol) continue;
    if (!strcmp(scenario->id.symbol->text, id->string)) return scenario;
    tc_guess_consider(&guess, scenario->id.symbol->text);
    if (listed++ < 20) tc_format(&known, listed > 1 ? ", %s" : "%s", TC_QUOTE_ID(scenario->id.symbol));
  }
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE,
                             contract->scenarios.at ? tc_key_of(contract->scenarios.at) : contract->record.at, NULL,
                             guess.best ? "There is no scenario %s." : "There is no scenario %s. The contract has %s.",
                             TC_QUOTE(id->string), listed ? tc_text_string(&known) : "none");
  tc_suggest(reader->issues, issue, &guess);
  return NULL;
}

const TcScenario *tc_read_scenario(TcArena *arena, TcIssues *issues, const TcContract *contract, TcInput input) {
  TcScenario *scenario = TC_NEW(arena, TcScenario, 1);
  TcExtraDocument extra;
  const TcJson *root = &extra.document.root;
  if (input.bytes && !tc_open_extra_document(&extra, arena, issues, contract, input, "scenario")) return NULL;
  if (!input.bytes || root->type == TC_JSON_NULL) {
    *scenario = tc_plain_day();
    return scenario;
  }
  if (root->type == TC_JSON_STRING) {
    const TcScenario *named = find_scenario(&extra.reader, root);
    return named && !named->record.is_invalid ? named : NULL;
  }
  tc_read_record(&extra.reader, &tc_scenario_type, root, scenario);
  tc_resolve_scenario(&extra.reader, scenario);
  return scenario->record.is_invalid ? NULL : scenario;
}
