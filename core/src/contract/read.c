#include "contract/read.h"

#include "contract/contract_records.h"
#include "contract/inclusion_records.h"
#include "contract/keys.h"
#include "contract/letter_case.h"
#include "contract/record.h"
#include "contract/resolve.h"
#include "contract/resolve_scenario.h"
#include "contract/routines.h"
#include "contract/scalars.h"
#include "contract/scenario_records.h"
#include "json/encoding.h"

enum { MOST_SCENARIOS_LISTED = 20 };

bool tc_parse_source(TcJson *root, TcArena *text_arena, TcArena *json_arena, TcIssues *issues, TcSource *source,
                     TcInput input) {
  TcDocument document;
  if (!tc_decode_source(text_arena, issues, source, input) || !tc_parse_document(&document, json_arena, issues, source))
    return false;
  *root = document.root;
  return true;
}

/* The member of the contract that a top-level key is read into, or NULL. */
static const void *target_of(const TcContract *contract, const char *key) {
  const TcField *field = tc_field_spelt(&tc_contract_type, key);
  return field ? (const char *)contract + field->offset : NULL;
}

TcJson tc_first_inclusion(const TcJson *object) {
  TcJson member;
  for (TcJsonWalk walk = tc_json_walk(object); object->type == TC_JSON_OBJECT && tc_json_next(&walk, &member);)
    if (tc_field_spelt(&tc_inclusions_type, member.key)) return member;
  return (TcJson){0};
}

TcGuess tc_guess_contract_key(const TcJson *object) {
  static const char *const keys[] = {"npcs", "schedule", "blocks", "include"};
  TcGuess guess = {0};
  TC_JSON_EACH (member, object) {
    /* Other tools' files have an "exclude". */
    if (!member.key || !tc_is_container(&member) || tc_field_spelt(&tc_contract_type, member.key) ||
        !strcmp(member.key, "exclude"))
      continue;
    guess.word = member.key;
    for (int i = 0; i < TC_COUNT(keys); i++) tc_guess_consider(&guess, keys[i]);
    if (guess.best) break;
  }
  return guess;
}

void tc_report_not_a_contract(TcIssues *issues, const TcJson *root) {
  if (root->type == TC_JSON_STRING) {
    tc_report(issues, TC_NOT_A_CONTRACT, root->at, NULL, "A contract is a JSON object, but this is %s.",
              TC_QUOTE(root->string));
    return;
  }
  TcIssue *issue =
      tc_report(issues, TC_NOT_A_CONTRACT, root->at, NULL,
                "This is not a contract, which is a JSON object with \"npcs\", or with the \"schedule\" or "
                "\"entity\" of one NPC, or with an \"include\" of files that have those. A file in another shape can "
                "be included with \"into\" and \"fieldNames\".");
  TcGuess guess = root->type == TC_JSON_OBJECT ? tc_guess_contract_key(root) : (TcGuess){0};
  if (guess.best) tc_suggest_at(issues, issue, &guess, tc_key_of(tc_json_member(root, guess.word).at));
}

/* Refuses some other kind of file, a later format, and too many NPCs. Nothing else is worth saying about those. */
static bool check_top_level(TcReader *reader, const TcJson *root) {
  const TcContract *contract = reader->contract;
  bool has_npcs = false;
  TcJson member;
  for (TcJsonWalk walk = tc_json_walk(root); root->type == TC_JSON_OBJECT && tc_json_next(&walk, &member);) {
    if (tc_is_blank(&member)) continue;
    const void *target = target_of(contract, member.key);
    double version;
    if (target == &contract->format_version && tc_to_number(&member, &version) && version >= TC_FORMAT_VERSION + 1) {
      tc_report_later_version(reader, &member, TC_FORMAT_VERSION);
      return false;
    }
    if (target == &contract->npcs && tc_json_count(&member) > TC_MAX_NPCS) {
      tc_report(reader->issues, TC_LIMIT_EXCEEDED, tc_key_of(member.at), NULL,
                "There are %d NPCs, and the limit is 100,000. Split the town into several contracts.",
                tc_json_count(&member));
      return false;
    }
    has_npcs |= target == &contract->npcs || target == &contract->top_level_npc.schedule ||
                target == &contract->top_level_npc.entity;
  }
  if (has_npcs || contract->has_unread_part) return has_npcs;
  if (contract->is_joined && !tc_guess_contract_key(root).best)
    tc_report(reader->issues, TC_NOT_A_CONTRACT, root->at, NULL,
              "Nothing in this town gives an NPC. Include a file that does. If one has its NPCs in a shape of its own, "
              "give its include \"into\": \"npcs\", and \"fieldNames\" for its keys.");
  else
    tc_report_not_a_contract(reader->issues, root);
  return false;
}

static void set_built_ins(TcContract *contract) {
  TcCalendar *calendar = &contract->calendar;
  calendar->weekday_count = tc_weekdays.count;
  calendar->season_count = tc_seasons.count;
  memcpy(calendar->weekdays, tc_weekdays.names, sizeof(const char *) * (size_t)tc_weekdays.count);
  memcpy(calendar->seasons, tc_seasons.names, sizeof(const char *) * (size_t)tc_seasons.count);
  contract->weather_type_count = tc_weather_types_or_none.count;
  memcpy(contract->weather_names, tc_weather_types_or_none.names,
         sizeof(const char *) * (size_t)contract->weather_type_count);
  for (int i = 0; i < tc_built_in_activities.count; i++) tc_add_activity(contract, tc_built_in_activities.names[i]);
}

/* Of those at the top that only a lone NPC has. An entity there can be a request's. */
static TcSourceOffset first_field_of_npc(const TcNpc *npc, const TcJson *root) {
  const TcSourceOffset given[] = {npc->schedule.record.at,
                                  npc->registry.record.at,
                                  npc->places.at,
                                  npc->tags.at,
                                  npc->present_when ? npc->present_when->record.at : 0,
                                  tc_member_for(root, tc_field_named(&tc_contract_type, "speed")).at,
                                  tc_member_for(root, tc_field_named(&tc_contract_type, "data")).at};
  for (int i = 0; i < TC_COUNT(given); i++)
    if (given[i]) return given[i];
  return 0;
}

/* With no "npcs", the NPC whose fields are at the top becomes that list's one item. */
static void adopt_top_level_npc(TcReader *reader, TcContract *contract, const TcJson *root) {
  TcNpc *npc = &contract->top_level_npc;
  if (contract->npcs.at) {
    TcSourceOffset stray = first_field_of_npc(npc, root);
    if (stray)
      tc_report(reader->issues, TC_UNKNOWN_KEY, tc_key_of(stray), NULL,
                "Beside \"npcs\", this belongs to no NPC and has no effect. Move it into one of them.");
    return;
  }
  npc->record.at = contract->record.at;
  npc->id = contract->request.npc_id;
  tc_name_npc(reader, npc, reader->has_npc_part ? reader->first_npc_issue : reader->issues->list.count);
  if (!npc->id.symbol && npc->schedule.record.at && !tc_top_field_is_faulty(contract, &contract->request.npc_id))
    tc_report(reader->issues, TC_MISSING_FIELD, npc->schedule.record.at, NULL,
              "\"npcId\" is missing: the NPC needs one, in its schedule or beside it.");
  contract->npcs.items = npc;
  contract->npcs.count = 1;
}

TcReader tc_begin_contract(TcArena *arena, TcArena *json_arena, TcIssues *issues) {
  TcContract *contract = TC_NEW(arena, TcContract, 1);
  contract->symbols.arena = contract->activity_by_word.arena = arena;
  contract->later_definitions.arena = contract->own_place_by_name.arena = contract->variable_by_id.arena = arena;
  return (TcReader){.arena = arena,
                    .scratch = tc_arena_child(json_arena),
                    .symbols = &contract->symbols,
                    .issues = issues,
                    .contract = contract};
}

TcContract *tc_read_contract(TcReader *reader, const TcJson *root) {
  TcContract *contract = tc_contract_being_read(reader);
  if (!check_top_level(reader, root)) return NULL;
  for (int i = 0; i < reader->issues->sources.count; i++)
    *TC_PUSH(reader->arena, contract->sources) = reader->issues->sources.items[i];
  set_built_ins(contract);
  tc_read_record(reader, &tc_contract_type, root, contract);
  contract->faulty_fields = reader->last.faulty_fields;
  tc_unify_letter_case(reader, contract);
  adopt_top_level_npc(reader, contract, root);
  tc_apply_routines(reader, contract);
  tc_resolve_contract(reader, contract);
  return contract;
}

TcReader tc_extra_reader(TcArena *arena, TcIssues *issues, const TcContract *contract) {
  TcSymbols *symbols = TC_NEW(arena, TcSymbols, 1);
  *symbols = (TcSymbols){.arena = arena, .parent = &contract->symbols};
  return (TcReader){.arena = arena,
                    .scratch = tc_arena_child(issues->arena),
                    .symbols = symbols,
                    .issues = issues,
                    .contract = contract};
}

bool tc_open_extra_document(TcExtraDocument *extra, TcArena *arena, TcIssues *issues, const TcContract *contract,
                            TcInput input, const char *document_name) {
  TcSource *source = TC_NEW(issues->arena, TcSource, 1);
  source->document = document_name;
  extra->reader = tc_extra_reader(arena, issues, contract);
  return tc_parse_source(&extra->root, issues->arena, issues->arena, issues, source, input);
}

static void report_unknown_scenario(TcReader *reader, const char *id) {
  const TcContract *contract = reader->contract;
  TcText known = {.arena = reader->scratch};
  TcGuess guess = {.word = id};
  int count = 0;
  TC_EACH (const TcScenario, scenario, contract->scenarios) {
    if (!scenario->id.symbol) continue;
    tc_guess_consider(&guess, scenario->id.symbol->text);
    if (count < MOST_SCENARIOS_LISTED) tc_format(&known, "%s%s", count ? ", " : "", TC_QUOTE_ID(scenario->id.symbol));
    count++;
  }
  const char *hint = "";
  if (!guess.best)
    hint = tc_arena_format(reader->scratch, " The contract has %s.", count ? tc_text_string(&known) : "none");
  TcSourceOffset at = contract->scenarios.at ? tc_key_of(contract->scenarios.at) : contract->record.at;
  TcIssue *issue =
      tc_report(reader->issues, TC_UNKNOWN_REFERENCE, at, NULL, "There is no scenario %s.%s", TC_QUOTE(id), hint);
  tc_suggest_at(reader->issues, issue, &guess, 0);
}

/* NULL if there is none with the id, or if it is invalid. */
static const TcScenario *resolve_scenario_id(TcReader *reader, const char *id) {
  TC_EACH (const TcScenario, scenario, reader->contract->scenarios) {
    if (scenario->id.symbol && !strcmp(scenario->id.symbol->text, id))
      return scenario->record.is_invalid ? NULL : scenario;
  }
  report_unknown_scenario(reader, id);
  return NULL;
}

const TcScenario *tc_read_scenario(TcArena *arena, TcIssues *issues, const TcContract *contract, TcInput input) {
  TcScenario *scenario = TC_NEW(arena, TcScenario, 1);
  TcExtraDocument extra;
  if (input.bytes && !tc_open_extra_document(&extra, arena, issues, contract, input, "scenario")) return NULL;
  if (!input.bytes || extra.root.type == TC_JSON_NULL) {
    *scenario = tc_plain_day();
    return scenario;
  }
  if (extra.root.type == TC_JSON_STRING) return resolve_scenario_id(&extra.reader, extra.root.string);
  tc_read_record(&extra.reader, &tc_scenario_type, &extra.root, scenario);
  tc_resolve_scenario(&extra.reader, scenario);
  return scenario->record.is_invalid ? NULL : scenario;
}
