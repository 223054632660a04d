#include "contract/resolve_expectations.h"

#include "base/phrases.h"
#include "contract/references.h"
#include "contract/story.h"

static bool resolve_tag(TcReader *reader, TcName tag) {
  TC_EACH (const TcNpc, npc, reader->contract->npcs) {
    if (tc_has_tag(npc, tag.symbol)) return true;
  }
  if (reader->contract->has_nameless_npc) return false;
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, tag.at, NULL, "No NPC has %s among its \"tags\".",
                             TC_QUOTE_ID(tag.symbol));
  if (!tc_should_suggest(reader->issues)) return false;
  TcGuess guess = {.word = tag.symbol->text};
  TC_EACH (const TcNpc, npc, reader->contract->npcs) {
    TC_EACH (const TcName, known, npc->tags) tc_guess_consider(&guess, known->symbol->text);
  }
  tc_suggest(reader->issues, issue, &guess);
  return false;
}

static bool resolve_area(TcReader *reader, TcName area) {
  TC_EACH (const TcPlace, place, reader->contract->places) {
    if (place->location && place->location->area.symbol == area.symbol) return true;
  }
  if (reader->contract->has_unreadable_place) return false;
  TcIssue *issue = tc_report(reader->issues, TC_UNKNOWN_REFERENCE, area.at, NULL, "No location has the \"area\" %s.",
                             TC_QUOTE_ID(area.symbol));
  if (!tc_should_suggest(reader->issues)) return false;
  TcGuess guess = {.word = area.symbol->text};
  TC_EACH (const TcPlace, place, reader->contract->places) {
    if (place->location) tc_guess_consider(&guess, tc_text_of(place->location->area.symbol));
  }
  tc_suggest(reader->issues, issue, &guess);
  return false;
}

/* A name such as @home need only be some NPC's. */
static bool resolve_location(TcReader *reader, TcName id) {
  if (!tc_is_own_place_name(id.symbol)) return tc_resolve_place(reader, id, false);
  TC_EACH (const TcNpc, npc, reader->contract->npcs) {
    if (tc_find_location(reader->contract, npc, id.symbol)) return true;
  }
  if (!reader->contract->has_unreadable_place)
    tc_report(reader->issues, TC_UNKNOWN_REFERENCE, id.at, NULL,
              "%s means nothing to any NPC. Give it under their \"places\".", TC_QUOTE_ID(id.symbol));
  return false;
}

void tc_resolve_expectations(TcReader *reader, TcContract *contract, TcNameTally *flag_uses) {
  TC_EACH (TcExpectation, expectation, contract->expectations) {
    TcNames locations = tc_expected_locations(expectation), npcs = tc_expected_npcs(expectation);
    bool is_known = tc_resolve_when(reader, flag_uses, &expectation->when);
    TC_EACH (const TcName, location, locations) is_known &= resolve_location(reader, *location);
    TC_EACH (const TcName, npc, npcs) is_known &= tc_resolve_npc(reader->issues, contract, *npc) != NULL;
    if (expectation->npc_tag.symbol) is_known &= resolve_tag(reader, expectation->npc_tag);
    if (expectation->area.symbol) is_known &= resolve_area(reader, expectation->area);
    expectation->record.is_invalid |= !is_known;
  }
}
