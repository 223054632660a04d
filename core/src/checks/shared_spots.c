#include "checks/shared_spots.h"

#include "checks/imported.h"
#include "checks/when_phrase.h"

#include <math.h>

/* One NPC's part in a meeting. */
typedef struct {
  const TcVisit *visit;
  const TcSegment *segment;
} Stay;

typedef struct {
  TcIssues *issues;
  const TcContract *contract;
  const TcCompiledScenario *compiled;
  int place;
} Check;

TcIssueKey tc_shared_spot_key(int place, const TcActor *actor, const TcBlock *block, const TcActor *other) {
  uint64_t entry = tc_mix(tc_entry_key(block), tc_pair_key(place, other->npc->index));
  return tc_issue_key(TC_OVER_CAPACITY, tc_actor_id(actor), entry);
}

/* As in: Mira (under "spring"). */
static const char *name_with_key(TcArena *arena, Stay stay) {
  const TcBlock *block = stay.segment->decision.place_block;
  const char *key = block && block->imported_from ? block->imported_from->key : NULL;
  return tc_arena_format(arena, key ? "%s (under %s)" : "%s", TC_ID(tc_actor_id(stay.visit->actor)), TC_QUOTE(key));
}

static void report_meeting(const Check *check, Stay own, Stay other) {
  TcIssues *issues = check->issues;
  const TcBlock *block = own.segment->decision.place_block, *other_block = other.segment->decision.place_block;
  TcIssueKey key = tc_shared_spot_key(check->place, own.visit->actor, block, other.visit->actor);
  if (tc_is_external(block) || tc_is_unseen(block) || tc_is_unseen(other_block) || tc_was_seen(issues, key)) return;
  const TcSymbol *npc = tc_actor_id(own.visit->actor), *other_npc = tc_actor_id(other.visit->actor);
  const TcLocation *location = check->contract->places.items[check->place].location;
  int start = tc_max(own.segment->start, other.segment->start), end = tc_min(own.visit->end, other.visit->end);
  bool is_first = own.visit < other.visit;
  bool arrives_last = own.visit->start == other.visit->start ? !is_first : own.visit->start > other.visit->start;
  TcIssue *issue = tc_report_once(
      issues, key, TC_OVER_CAPACITY, location->id.at, arrives_last ? npc : other_npc,
      "Both %s and %s stand at %s %s Move %s by a tile, or change a time.", name_with_key(issues->arena, own),
      name_with_key(issues->arena, other), TC_QUOTE_ID(location->id.symbol),
      tc_describe_when(issues->arena, &check->contract->calendar, check->compiled, start, end, 1),
      tc_is_external(other_block) ? TC_ID(npc) : "one of them");
  issue->location = location->id.symbol;
  TcPoint tile = location->position;
  if (location->area.symbol && tile.at && fabs(tile.x) + fabs(tile.y) < INT32_MAX)
    tc_mark_tile(issues, issue, location->area.symbol->text, (int)tile.x, (int)tile.y);
  issue->minute = start;
  issue->duration = end - start;
  tc_involve(issues, issue, is_first ? npc : other_npc);
  tc_involve(issues, issue, is_first ? other_npc : npc);
  tc_relate_imported(issues, issue, check->contract, npc, block);
  tc_relate_imported(issues, issue, check->contract, other_npc, other_block);
}

static void check_visits(const Check *check, const TcVisit *own, const TcVisit *other) {
  int end = tc_min(own->end, other->end);
  const TcSegment *a = own->first, *b = other->first;
  for (int minute = tc_max(own->start, other->start); minute < end; minute = tc_min(a->end, b->end)) {
    while (a->end <= minute) a++;
    while (b->end <= minute) b++;
    report_meeting(check, (Stay){own, a}, (Stay){other, b});
  }
}

void tc_check_shared_spot(TcIssues *issues, const TcContract *contract, const TcCompiledScenario *compiled,
                          const TcPlaceOccupancy *place) {
  Check check = {.issues = issues, .contract = contract, .compiled = compiled, .place = place->place};
  TC_EACH (const TcVisit, own, place->visits)
    TC_EACH (const TcVisit, other, place->visits)
      if (own != other) check_visits(&check, own, other);
}
