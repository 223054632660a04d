#include "contract/references.h"

static TcName id_at(const TcName *first_id, size_t stride, int index) {
  return *(const TcName *)((const char *)first_id + (size_t)index * stride);
}

void tc_check_unique_ids(TcReader *reader, const TcName *first_id, int count, size_t stride, const char *noun) {
  TcArenaMark mark = tc_arena_mark(reader->scratch);
  bool is_plain_list = stride <= sizeof(TcValue); /* Of ids or values, and not of records. */
  TcMap index_by_id = {.arena = reader->scratch};
  for (int i = 0; i < count; i++) {
    TcName id = id_at(first_id, stride, i);
    int earlier = id.symbol ? tc_map_add(&index_by_id, tc_address_key(id.symbol), i) : TC_NONE;
    if (earlier == TC_NONE) continue;
    TcIssue *issue = tc_report(reader->issues, TC_DUPLICATE_ID, id.at, NULL,
                               is_plain_list ? "The %s %s is in this list twice. Keep one."
                                             : "Another %s in this list has the id %s. Give each its own.",
                               noun, TC_QUOTE_ID(id.symbol));
    tc_relate(reader->issues, issue, id_at(first_id, stride, earlier).at, "The first is here.");
  }
  tc_arena_rewind(reader->scratch, mark);
}

const TcNpc *tc_resolve_npc(TcIssues *issues, const TcContract *contract, TcName name) {
  if (!name.symbol) return NULL;
  if (name.symbol->npc != TC_NONE) return &contract->npcs.items[name.symbol->npc];
  if (contract->has_nameless_npc) return NULL;
  TcIssue *issue =
      tc_report(issues, TC_UNKNOWN_REFERENCE, name.at, NULL, "There is no NPC %s.", TC_QUOTE_ID(name.symbol));
  if (!tc_should_suggest(issues)) return NULL;
  TcGuess guess = {.word = name.symbol->text};
  TC_EACH (const TcNpc, npc, contract->npcs) tc_guess_consider(&guess, tc_text_of(npc->id.symbol));
  tc_suggest(issues, issue, &guess);
  return NULL;
}

void tc_suggest_place(TcIssues *issues, TcIssue *issue, const TcContract *contract, const TcSymbol *id,
                      bool or_waypoint) {
  if (!tc_should_suggest(issues)) return;
  TcGuess guess = {.word = id->text};
  TC_EACH (const TcPlace, place, contract->places) {
    if (place->location || (or_waypoint && place->waypoint)) tc_guess_consider(&guess, place->id->text);
  }
  tc_suggest(issues, issue, &guess);
}

bool tc_resolve_place(TcReader *reader, TcName name, bool or_waypoint) {
  const TcContract *contract = reader->contract;
  int place = tc_defined_place(contract, name.symbol);
  if (place != TC_NONE && (or_waypoint || contract->places.items[place].location)) return true;
  if (!name.symbol || contract->has_unreadable_place) return false;
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, name.at, NULL, "There is no location%s %s.",
                             or_waypoint ? " or waypoint" : "", TC_QUOTE_ID(name.symbol));
  tc_suggest_place(reader->issues, issue, contract, name.symbol, or_waypoint);
  return false;
}
